import Glibc

/// The bytes of a statement. Its connection looks it up at each use, which a `String` would make slower than running it.
struct SQLText: Hashable, Sendable {
    private(set) var bytes: [UInt8] = []

    init(capacity: Int) {
        bytes.reserveCapacity(capacity)
    }

    static func += (text: inout SQLText, literal: StaticString) {
        literal.withUTF8Buffer { text.bytes += $0 }
    }

    static func += (text: inout SQLText, more: SQLText) {
        text.bytes += more.bytes
    }

    func hash(into hasher: inout Hasher) {
        bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
    }

    static func == (left: SQLText, right: SQLText) -> Bool {
        left.bytes.count == right.bytes.count && memcmp(left.bytes, right.bytes, left.bytes.count) == 0
    }
}
