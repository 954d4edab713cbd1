import Foundation

/// The rows of a table in UTF-8, as RFC 4180 and spreadsheets write them. A row with nothing in it is left out.
public struct CSVRows: Sequence, IteratorProtocol {
    public struct Row: Equatable, Sendable {
        /// Where it starts, from 1.
        public let line: Int
        /// Without the space around each.
        public let fields: [String]

        public subscript(column: Int?) -> String? {
            column.flatMap { fields.indices.contains($0) && !fields[$0].isEmpty ? fields[$0] : nil }
        }
    }

    /// What spreadsheets put between fields, depending on their language.
    public static let separators: [Unicode.Scalar] = [",", ";", "\t", "|"]
    /// Further fields of a row are dropped.
    private static let fieldLimit = 200
    private static let quote = UInt8(ascii: "\"")
    private static let lineFeed = UInt8(ascii: "\n")
    private static let carriageReturn = UInt8(ascii: "\r")

    private let text: Data
    private let separator: UInt8
    private var place = 0
    private var line = 1

    public init(_ text: Data, separator: Unicode.Scalar) {
        self.text = text
        self.separator = UInt8(ascii: separator)
    }

    public mutating func next() -> Row? {
        let text = text
        return text.withUnsafeBytes { bytes in
            while place < bytes.count {
                let row = Row(line: line, fields: readRow(in: bytes))
                if row.fields.contains(where: { !$0.isEmpty }) { return row }
            }
            return nil
        }
    }

    private mutating func readRow(in bytes: UnsafeRawBufferPointer) -> [String] {
        var fields: [String] = []
        while true {
            let field = readField(in: bytes)
            if fields.count < Self.fieldLimit { fields.append(field) }
            guard place < bytes.count else { return fields }
            let end = bytes[place]
            place += 1
            guard end != separator else { continue }
            if end == Self.carriageReturn, bytes[place...].first == Self.lineFeed { place += 1 }
            line += 1
            return fields
        }
    }

    private mutating func readField(in bytes: UnsafeRawBufferPointer) -> String {
        while bytes[place...].first == UInt8(ascii: " ") { place += 1 }
        let quoted = bytes[place...].first == Self.quote ? readQuoted(in: bytes) : nil
        let rest = bytes[place...].prefix { !endsField($0) }
        place = rest.endIndex
        let field = quoted ?? String(decoding: rest, as: UTF8.self)
        let isPadded = field.utf8.first == UInt8(ascii: " ") || field.utf8.last == UInt8(ascii: " ")
        return isPadded ? field.trimmingCharacters(in: .whitespaces) : field
    }

    /// `nil` if the quotation mark only starts the text, as in `"Heroes" (Live)` from a program that escapes nothing.
    private mutating func readQuoted(in bytes: UnsafeRawBufferPointer) -> String? {
        var content: [UInt8] = []
        var start = place + 1
        while let end = bytes[start...].firstIndex(of: Self.quote) {
            content += bytes[start..<end]
            let following = bytes[(end + 1)...]
            guard following.first == Self.quote else {
                guard following.first(where: { $0 != UInt8(ascii: " ") }).map(endsField) ?? true else {
                    break
                }
                place = end + 1
                line += content.count { $0 == Self.lineFeed }
                return String(decoding: content, as: UTF8.self)
            }
            content.append(Self.quote)
            start = end + 2
        }
        return nil
    }

    private func endsField(_ byte: UInt8) -> Bool {
        byte == separator || byte == Self.lineFeed || byte == Self.carriageReturn
    }
}
