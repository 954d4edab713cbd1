/// HMAC-SHA-256, by RFC 2104.
enum HMAC {
    static func of(_ message: [UInt8], key: [UInt8]) -> [UInt8] {
        let short = key.count > SHA256.blockLength ? SHA256.of(key) : key
        let block = short + [UInt8](repeating: 0, count: SHA256.blockLength - short.count)
        return SHA256.of(block.map { $0 ^ 0x5C } + SHA256.of(block.map { $0 ^ 0x36 } + message))
    }
}
