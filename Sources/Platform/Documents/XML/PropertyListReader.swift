import CXML
import Foundation

/// A value in one of Apple's XML property lists.
public enum PropertyListValue: Equatable, Sendable {
    /// A string, a number or a date, as it is written.
    case text(String)
    case flag(Bool)
    case list([PropertyListValue])
    case dictionary([String: PropertyListValue])

    public subscript(key: String) -> PropertyListValue? {
        if case .dictionary(let members) = self { members[key] } else { nil }
    }

    public var text: String? {
        if case .text(let text) = self { text } else { nil }
    }

    public var elements: [PropertyListValue] {
        if case .list(let values) = self { values } else { [] }
    }
}

/// Reads a property list in UTF-8 that is too large to hold as a tree. It keeps a thread busy.
///
/// No entity is expanded, and nothing that the document refers to is read. libxml2 stops at a depth of 256.
public final class PropertyListReader {
    /// Where it stops being a property list, or passes a limit.
    public struct Failure: Error, Equatable {
        public let line: Int
    }

    /// Takes the key of a member of the root, and its value or one of its members.
    public typealias Visit = (_ key: String, _ value: PropertyListValue) throws -> Void

    /// In one value that is visited.
    private static let nodeLimit = 5_000_000
    /// libxml2's work on a tag grows with the square of its attributes.
    private static let tagLengthLimit = 4096

    private var unread: Data
    private var openTag: (length: Int, quote: UInt8?)?
    private var reader: xmlTextReaderPtr?
    private var nodeCount = 0

    /// Visits each member of the root dictionary. For a list or a dictionary, it visits each of that one's members.
    public static func read(_ xml: Data, visit: Visit) throws {
        let list = PropertyListReader(xml)
        defer { xmlFreeTextReader(list.reader) }
        try list.readRoot(visit)
    }

    private init(_ xml: Data) {
        unread = xml
        guard MarkupNode.isParserStarted else { return }
        let options = [XML_PARSE_NONET, XML_PARSE_NOERROR, XML_PARSE_NOWARNING, XML_PARSE_IGNORE_ENC]
        let supply: xmlInputReadCallback = { context, buffer, length in
            guard let context else { return -1 }
            let list = Unmanaged<PropertyListReader>.fromOpaque(context).takeUnretainedValue()
            return list.fill(UnsafeMutableRawBufferPointer(start: buffer, count: Int(length)))
        }
        reader = xmlReaderForIO(
            supply, nil, Unmanaged.passUnretained(self).toOpaque(), nil, "UTF-8",
            options.reduce(0) { $0 | Int32($1.rawValue) })
    }

    /// iTunes writes the control characters of a tag as they are, which XML forbids. They become spaces.
    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int32 {
        let count = unread.prefix(buffer.count).copyBytes(to: buffer)
        unread = unread.dropFirst(count)
        var tag = openTag
        for (place, byte) in buffer[..<count].enumerated() {
            if byte < 0x20, byte != 0x09, byte != 0x0A, byte != 0x0D { buffer[place] = 0x20 }
            guard let open = tag else {
                if byte == UInt8(ascii: "<") { tag = (0, nil) }
                continue
            }
            guard open.length < Self.tagLengthLimit else { return -1 }
            tag?.length += 1
            switch byte {
            // A comment, a section or a declaration has no attributes.
            case UInt8(ascii: "!") where open.length == 0, UInt8(ascii: ">") where open.quote == nil:
                tag = nil
            case open.quote: tag?.quote = nil
            case UInt8(ascii: "\""), UInt8(ascii: "'"): tag?.quote = open.quote ?? byte
            default: break
            }
        }
        openTag = tag
        return Int32(count)
    }

    private var failure: Failure { Failure(line: Int(xmlTextReaderGetParserLineNumber(reader))) }

    private func readRoot(_ visit: Visit) throws {
        guard try nextChild() == "plist", try nextChild() == "dict" else { throw failure }
        try forEachMember { key, name in
            guard name == "dict" || name == "array" else { return try visit(key, value(named: name)) }
            try forEachMember { _, name in
                nodeCount = 0
                try visit(key, value(named: name))
            }
        }
    }

    /// Within a dictionary or a list. `visit` takes the key and the element's name, and must read that element.
    private func forEachMember(_ visit: (_ key: String, _ name: String) throws -> Void) throws {
        guard xmlTextReaderIsEmptyElement(reader) == 0 else { return }
        var key = ""
        while let name = try nextChild() {
            if name == "key" { key = try text() } else { try visit(key, name) }
        }
    }

    private func value(named name: String) throws -> PropertyListValue {
        nodeCount += 1
        guard nodeCount <= Self.nodeLimit else { throw failure }
        switch name {
        case "dict":
            var members: [String: PropertyListValue] = [:]
            try forEachMember { members[$0] = try value(named: $1) }
            return .dictionary(members)
        case "array":
            var values: [PropertyListValue] = []
            try forEachMember { values.append(try value(named: $1)) }
            return .list(values)
        case "true", "false":
            _ = try text()
            return .flag(name == "true")
        default:
            return .text(try text())
        }
    }

    /// The name of the next element. `nil` at the end of the one that it would be in.
    private func nextChild() throws -> String? {
        while true {
            switch try advance() {
            case XML_READER_TYPE_ELEMENT: return xmlTextReaderConstName(reader).map { String(cString: $0) }
            case XML_READER_TYPE_END_ELEMENT: return nil
            default: continue
            }
        }
    }

    /// Reads to the end of the current element.
    private func text() throws -> String {
        var text = ""
        guard xmlTextReaderIsEmptyElement(reader) == 0 else { return text }
        while true {
            switch try advance() {
            case XML_READER_TYPE_END_ELEMENT: return text
            case XML_READER_TYPE_ELEMENT: throw failure
            case XML_READER_TYPE_COMMENT, XML_READER_TYPE_ENTITY_REFERENCE: continue
            default: text += xmlTextReaderConstValue(reader).map { String(cString: $0) } ?? ""
            }
        }
    }

    private func advance() throws -> xmlReaderTypes {
        guard xmlTextReaderRead(reader) == 1 else { throw failure }
        return xmlReaderTypes(UInt32(xmlTextReaderNodeType(reader)))
    }
}
