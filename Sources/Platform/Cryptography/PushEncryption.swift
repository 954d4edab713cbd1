import COpenSSL
import CSodium

/// Encrypts a Web Push message so that only one browser can read it, as RFC 8291 lays down.
public struct PushEncryption: Sendable {
    private let browserKey: [UInt8]
    private let secret: [UInt8]

    /// From a subscription's `p256dh` and `auth`. `nil` if they are not what they should be.
    public init?(browserKey: [UInt8], secret: [UInt8]) {
        guard P256Key.isPublicKey(browserKey), secret.count == 16 else { return nil }
        self.browserKey = browserKey
        self.secret = secret
    }

    /// A whole body in the `aes128gcm` coding, under a key that is used once.
    public func encrypt(_ message: [UInt8]) throws(CryptographyError) -> [UInt8] {
        let key = try P256Key()
        let salt = [UInt8].random(count: 16)
        let context = Array("WebPush: info\0".utf8) + browserKey + key.publicKey
        let material = Self.derive(from: try key.sharedSecret(with: browserKey), salt: secret, for: context)
        let contentKey = Self.derive(
            from: material, salt: salt, for: Array("Content-Encoding: aes128gcm\0".utf8))
        let nonce = Self.derive(from: material, salt: salt, for: Array("Content-Encoding: nonce\0".utf8))

        let recordSize: [UInt8] = [0, 0, 0x10, 0]
        let lastRecordMark: UInt8 = 2
        let record = try Self.seal(
            message + [lastRecordMark], key: contentKey.prefix(16), nonce: nonce.prefix(12))
        return salt + recordSize + [UInt8(key.publicKey.count)] + key.publicKey + record
    }

    /// HKDF with SHA-256, for one block.
    private static func derive(from material: [UInt8], salt: [UInt8], for purpose: [UInt8]) -> [UInt8] {
        hmac(purpose + [1], key: hmac(material, key: salt))
    }

    private static func hmac(_ message: [UInt8], key: [UInt8]) -> [UInt8] {
        var state = crypto_auth_hmacsha256_state()
        var code = [UInt8](repeating: 0, count: 32)
        crypto_auth_hmacsha256_init(&state, key, key.count)
        crypto_auth_hmacsha256_update(&state, message, UInt64(message.count))
        crypto_auth_hmacsha256_final(&state, &code)
        return code
    }

    /// AES-128-GCM, with the tag at the end.
    private static func seal(
        _ plain: [UInt8], key: ArraySlice<UInt8>, nonce: ArraySlice<UInt8>
    ) throws(CryptographyError) -> [UInt8] {
        let context = EVP_CIPHER_CTX_new()
        defer { EVP_CIPHER_CTX_free(context) }
        var sealed = [UInt8](repeating: 0, count: plain.count)
        var tag = [UInt8](repeating: 0, count: 16)
        var length: Int32 = 0
        try CryptographyError.require(
            EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), nil, Array(key), Array(nonce)) == 1
                && EVP_EncryptUpdate(context, &sealed, &length, plain, Int32(plain.count)) == 1
                && EVP_EncryptFinal_ex(context, &tag, &length) == 1
                && EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, 16, &tag) == 1, to: "encrypt")
        return sealed + tag
    }
}
