import COpenSSL

/// Another's key for ES256 or RS256, which are the two that passkeys use.
public struct PublicKey: Sendable {
    private static let byteLimit = 1024
    private static let leastSecurityBits: Int32 = 112

    /// A SubjectPublicKeyInfo.
    public let der: [UInt8]

    /// `nil` unless it is a key of those kinds, and long enough.
    public init?(der: [UInt8]) {
        self.der = der
        let isUsable = withHandle { key in
            [EVP_PKEY_EC, EVP_PKEY_RSA].contains(EVP_PKEY_get_base_id(key))
                && EVP_PKEY_get_security_bits(key) >= Self.leastSecurityBits
        }
        guard isUsable else { return nil }
    }

    /// An ES256 signature is in DER.
    public func hasSigned(_ message: [UInt8], with signature: [UInt8]) -> Bool {
        withHandle { key in
            let context = EVP_MD_CTX_new()
            defer { EVP_MD_CTX_free(context) }
            return EVP_DigestVerifyInit(context, nil, EVP_sha256(), nil, key) == 1
                && EVP_DigestVerify(context, signature, signature.count, message, message.count) == 1
        }
    }

    /// False if the bytes are no key.
    private func withHandle(_ check: (OpaquePointer) -> Bool) -> Bool {
        guard der.count <= Self.byteLimit, let key = P256Key.decode(der[...], with: d2i_PUBKEY) else {
            return false
        }
        defer { EVP_PKEY_free(key) }
        return check(key)
    }
}
