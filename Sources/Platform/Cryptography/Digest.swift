import CSodium

/// BLAKE2b, for naming content, storing tokens and, with a key, signing.
public enum Digest {
    /// 32 bytes. Any prefix of them is a shorter digest.
    public static func of(_ bytes: some Collection<UInt8>, key: [UInt8] = []) -> [UInt8] {
        Sodium.start()
        let message = Array(bytes)
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_generichash(&digest, digest.count, message, UInt64(message.count), key, key.count)
        return digest
    }

    /// A short name for `bytes`, safe in a URL or a file name.
    public static func name(of bytes: some Collection<UInt8>) -> String {
        Array(of(bytes).prefix(12)).hex
    }
}

/// The one hash that a browser can work out quickly.
public enum SHA256 {
    public static func hex(of bytes: [UInt8]) -> String {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_hash_sha256(&digest, bytes, UInt64(bytes.count))
        return digest.hex
    }
}
