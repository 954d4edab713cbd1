import COpenSSL

/// AES-128 in CBC mode with PKCS #7 padding, which is how HLS encrypts its segments.
public enum AESCBC {
    public static let blockLength = 16

    /// `nil` if the key does not fit.
    public static func decrypt(_ bytes: [UInt8], key: [UInt8], initialisationVector: [UInt8]) -> [UInt8]? {
        guard key.count == blockLength, initialisationVector.count == blockLength,
            let count = Int32(exactly: bytes.count)
        else { return nil }
        let context = EVP_CIPHER_CTX_new()
        defer {
            EVP_CIPHER_CTX_free(context)
            ERR_clear_error()
        }
        var body = [UInt8](repeating: 0, count: bytes.count + blockLength)
        var tail = [UInt8](repeating: 0, count: blockLength)
        var bodyLength: Int32 = 0
        var tailLength: Int32 = 0
        guard EVP_DecryptInit_ex(context, EVP_aes_128_cbc(), nil, key, initialisationVector) == 1,
            EVP_DecryptUpdate(context, &body, &bodyLength, bytes, count) == 1,
            EVP_DecryptFinal_ex(context, &tail, &tailLength) == 1
        else { return nil }
        return Array(body[..<Int(bodyLength)] + tail[..<Int(tailLength)])
    }
}
