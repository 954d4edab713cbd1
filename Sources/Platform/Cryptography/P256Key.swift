import COpenSSL

/// OpenSSL refused, which it does for a key that is not one.
public struct CryptographyError: Error, CustomStringConvertible {
    public let description: String

    static func require(_ hasWorked: Bool, to action: String) throws(CryptographyError) {
        guard hasWorked else { throw CryptographyError(description: "OpenSSL could not \(action)") }
    }
}

/// A private key on the P-256 curve, which is the one that browsers use.
public struct P256Key: Sendable {
    /// What comes before a point in a public key's DER.
    private static let publicKeyHeader: [UInt8] = [
        0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02, 0x01,
        0x06, 0x08, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x03, 0x01, 0x07, 0x03, 0x42, 0x00,
    ]
    private static let pointLength = 65
    private static let numberLength = 32

    /// The whole key, for storing.
    public let der: [UInt8]

    /// The uncompressed point, with which the DER ends.
    public var publicKey: [UInt8] { der.suffix(Self.pointLength) }

    public init(der: [UInt8]) {
        self.der = der
    }

    /// A new one.
    public init() throws(CryptographyError) {
        let key = try NativeKey(earshot_new_p256_key())
        var der = [UInt8](repeating: 0, count: Int(max(i2d_PrivateKey(key.pointer, nil), 0)))
        let length = der.withUnsafeMutableBufferPointer { buffer in
            var cursor = buffer.baseAddress
            return i2d_PrivateKey(key.pointer, &cursor)
        }
        try CryptographyError.require(length > Self.pointLength, to: "write a key")
        self.der = der
    }

    /// Whether these bytes are a point on the curve.
    public static func isPublicKey(_ point: [UInt8]) -> Bool {
        (try? handle(ofPublicKey: point)) != nil
    }

    /// Diffie-Hellman with another's public key.
    public func sharedSecret(with point: [UInt8]) throws(CryptographyError) -> [UInt8] {
        let own = try handle()
        let other = try Self.handle(ofPublicKey: point)
        let context = EVP_PKEY_CTX_new(own.pointer, nil)
        defer { withExtendedLifetime((own, other)) { EVP_PKEY_CTX_free(context) } }
        var secret = [UInt8](repeating: 0, count: Self.numberLength)
        var length = secret.count
        try CryptographyError.require(
            EVP_PKEY_derive_init(context) == 1 && EVP_PKEY_derive_set_peer(context, other.pointer) == 1
                && EVP_PKEY_derive(context, &secret, &length) == 1, to: "agree on a secret")
        return secret
    }

    /// ES256, as JSON Web Tokens have it: the two numbers, one after the other.
    public func sign(_ message: [UInt8]) throws(CryptographyError) -> [UInt8] {
        let key = try handle()
        let context = EVP_MD_CTX_new()
        defer { withExtendedLifetime(key) { EVP_MD_CTX_free(context) } }
        var encoded = [UInt8](repeating: 0, count: Int(EVP_PKEY_get_size(key.pointer)))
        var length = encoded.count
        try CryptographyError.require(
            EVP_DigestSignInit(context, nil, EVP_sha256(), nil, key.pointer) == 1
                && EVP_DigestSign(context, &encoded, &length, message, message.count) == 1, to: "sign")

        let signature = Self.decode(encoded.prefix(length), with: d2i_ECDSA_SIG)
        defer { ECDSA_SIG_free(signature) }
        try CryptographyError.require(signature != nil, to: "read its signature")
        return [ECDSA_SIG_get0_r(signature), ECDSA_SIG_get0_s(signature)].flatMap { number in
            var bytes = [UInt8](repeating: 0, count: Self.numberLength)
            BN_bn2binpad(number, &bytes, Int32(Self.numberLength))
            return bytes
        }
    }

    private func handle() throws(CryptographyError) -> NativeKey {
        try NativeKey(Self.decode(der[...], with: d2i_AutoPrivateKey))
    }

    private static func handle(ofPublicKey point: [UInt8]) throws(CryptographyError) -> NativeKey {
        try NativeKey(
            point.count == pointLength ? decode((publicKeyHeader + point)[...], with: d2i_PUBKEY) : nil)
    }

    typealias Decoder = (
        UnsafeMutablePointer<OpaquePointer?>?, UnsafeMutablePointer<UnsafePointer<UInt8>?>?, Int
    ) -> OpaquePointer?

    static func decode(_ der: ArraySlice<UInt8>, with decoder: Decoder) -> OpaquePointer? {
        der.withUnsafeBufferPointer { buffer in
            var cursor = buffer.baseAddress
            return decoder(nil, &cursor, buffer.count)
        }
    }

    /// OpenSSL's form of a key.
    private final class NativeKey {
        let pointer: OpaquePointer

        init(_ pointer: OpaquePointer?) throws(CryptographyError) {
            guard let pointer else { throw CryptographyError(description: "this is not a P-256 key") }
            self.pointer = pointer
        }

        deinit {
            EVP_PKEY_free(pointer)
        }
    }
}
