/// A file's tags as they were written: in order, with repeats, under upper-case names such as `ALBUMARTIST`.
public struct Tags: Equatable, Sendable {
    /// A longer value is left out.
    public static let valueByteLimit = 256 * 1024
    /// Tags past this total are left out.
    public static let totalByteLimit = 1024 * 1024

    /// Each name and each value, followed by a zero byte. This is also the stored form.
    public private(set) var bytes: [UInt8]

    public init(bytes: [UInt8] = []) {
        self.bytes = bytes
    }

    public mutating func append(_ name: String, _ value: String) {
        let size = name.utf8.count + value.utf8.count
        guard size <= Self.valueByteLimit, bytes.count + size <= Self.totalByteLimit else { return }
        bytes.appendField(name)
        bytes.appendField(value)
    }

    /// Adds the values of the names that it lacks.
    mutating func fillGaps(from other: Tags) {
        let own = byName
        for (name, values) in other.byName.sorted(by: { $0.key < $1.key }) where own[name] == nil {
            for value in values { append(name, value) }
        }
    }

    /// Every value, by name.
    public var byName: [String: [String]] {
        var reader = FieldReader(bytes[...])
        var values: [String: [String]] = [:]
        while let name = reader.next(), let value = reader.next() {
            values[name, default: []].append(value)
        }
        return values
    }
}

extension Tags: ExpressibleByDictionaryLiteral {
    public init(dictionaryLiteral pairs: (String, String)...) {
        self.init()
        for (name, value) in pairs { append(name, value) }
    }
}

/// Reads pieces of text that each end in a zero byte.
struct FieldReader {
    private(set) var rest: ArraySlice<UInt8>

    init(_ bytes: ArraySlice<UInt8>) {
        rest = bytes
    }

    mutating func next() -> String? {
        guard let end = rest.firstIndex(of: 0) else { return nil }
        defer { rest = rest[(end + 1)...] }
        return String(decoding: rest[..<end], as: UTF8.self)
    }

    mutating func nextNumber() -> Int? {
        next().flatMap { Int($0) }
    }
}

extension [UInt8] {
    mutating func appendField(_ text: String) {
        var text = text
        text.withUTF8 { append(contentsOf: $0.prefix { $0 != 0 }) }
        append(0)
    }
}
