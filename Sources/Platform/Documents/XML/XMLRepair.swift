import CXML

/// Mends what hand-made XML usually has wrong. libxml2 recovers too, but drops every `&amp;` after the first fault.
enum XMLRepair {
    /// libxml2's work on a tag grows with the square of its attributes.
    private static let tagLengthLimit = 32 * 1024
    private static let entityLengthLimit = 32
    private static let sections = [("<![CDATA[", "]]>"), ("<!--", "-->")].map {
        (Array($0.utf8), Array($1.utf8))
    }

    /// An entity of the document's own stays as text, so none is ever expanded. `nil` if a tag has no end in sight.
    static func repaired(_ text: String) -> [UInt8]? {
        // PHP prints its warnings before the document.
        let declaration = text.utf8.prefix(4096).firstRange(of: "<?xml ".utf8)
        let start = text.utf8[(declaration?.lowerBound ?? text.startIndex)...].drop {
            $0 != UInt8(ascii: "<")
        }
        var rest = start.filter { $0 >= 0x20 || $0 == 0x09 || $0 == 0x0A || $0 == 0x0D }[...]
        var output: [UInt8] = []
        output.reserveCapacity(rest.count)
        var tag: (start: Int, quote: UInt8?)?

        while let byte = rest.first {
            if byte == UInt8(ascii: "<"), let length = lengthOfSection(at: rest) {
                output += rest.prefix(length)
                rest = rest.dropFirst(length)
                continue
            }
            rest = rest.dropFirst()
            switch Unicode.Scalar(byte) {
            case "&":
                output += reference(takenFrom: &rest)
                continue
            case "<" where tag?.quote != nil || !(rest.first.map(canStartTag) ?? false):
                output += "&lt;".utf8
                continue
            case "<": tag = (output.count, nil)
            case "\"" where tag?.quote ?? byte == byte, "'" where tag?.quote ?? byte == byte:
                let isOpening = tag?.quote == nil
                tag?.quote = isOpening ? byte : nil
            case ">" where tag?.quote == nil: tag = nil
            default: break
            }
            if let tag, output.count - tag.start > tagLengthLimit { return nil }
            output.append(byte)
        }
        return output
    }

    private static func canStartTag(_ byte: UInt8) -> Bool {
        byte >= UInt8(ascii: "A") || "/?!".utf8.contains(byte)
    }

    /// Of the comment or the literal text that starts there, if one does.
    private static func lengthOfSection(at bytes: ArraySlice<UInt8>) -> Int? {
        guard bytes.dropFirst().first == UInt8(ascii: "!"),
            let (_, close) = sections.first(where: { bytes.starts(with: $0.0) })
        else { return nil }
        let end = bytes.indices.first { bytes[$0] == close[0] && bytes[$0...].starts(with: close) }
        return end.map { $0 + close.count - bytes.startIndex } ?? bytes.count
    }

    /// What an ampersand that stands before these bytes should have been.
    private static func reference(takenFrom rest: inout ArraySlice<UInt8>) -> String.UTF8View {
        guard let end = rest.prefix(entityLengthLimit).firstIndex(of: UInt8(ascii: ";")),
            let value = value(ofEntity: String(decoding: rest[..<end], as: UTF8.self))
        else { return "&amp;".utf8 }
        rest = rest[(end + 1)...]
        let isAllowed =
            (value >= 0x20 || value == 0x0A) && Unicode.Scalar(value) != nil && value & ~1 != 0xFFFE
        return (isAllowed ? "&#\(value);" : " ").utf8
    }

    private static func value(ofEntity name: String) -> UInt32? {
        if name.lowercased().hasPrefix("#x") { return UInt32(name.dropFirst(2), radix: 16) }
        if name.hasPrefix("#") { return UInt32(name.dropFirst()) }
        return htmlEntityLookup(name)?.pointee.value
    }
}
