import CSodium

/// Starts libsodium, once.
enum Sodium {
    private static let isReady = sodium_init() >= 0

    static func start() {
        precondition(isReady, "libsodium found no source of random numbers")
    }
}

extension [UInt8] {
    /// Bytes from the system's secure generator.
    public static func random(count: Int) -> [UInt8] {
        Sodium.start()
        var bytes = [UInt8](repeating: 0, count: count)
        randombytes_buf(&bytes, count)
        return bytes
    }

    /// Lower-case hexadecimal.
    public var hex: String {
        var text = [CChar](repeating: 0, count: count * 2 + 1)
        sodium_bin2hex(&text, text.count, self, count)
        return String(terminated: text)
    }
}

extension String {
    /// Compares the bytes, in a time that does not tell where they differ.
    public func securelyEquals(_ other: String) -> Bool {
        let mine = Array(utf8)
        let theirs = Array(other.utf8)
        return mine.count == theirs.count && sodium_memcmp(mine, theirs, mine.count) == 0
    }

    init(terminated text: [CChar]) {
        self.init(decoding: text.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }
}
