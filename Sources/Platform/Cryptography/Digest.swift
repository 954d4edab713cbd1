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
public enum SHA256Digest {
    public static func digest(of bytes: [UInt8]) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_hash_sha256(&digest, bytes, UInt64(bytes.count))
        return digest
    }

    public static func hex(of bytes: [UInt8]) -> String {
        digest(of: bytes).hex
    }

    /// HMAC.
    public static func mac(of bytes: [UInt8], key: [UInt8]) -> [UInt8] {
        var state = crypto_auth_hmacsha256_state()
        var mac = [UInt8](repeating: 0, count: 32)
        crypto_auth_hmacsha256_init(&state, key, key.count)
        crypto_auth_hmacsha256_update(&state, bytes, UInt64(bytes.count))
        crypto_auth_hmacsha256_final(&state, &mac)
        return mac
    }
}
