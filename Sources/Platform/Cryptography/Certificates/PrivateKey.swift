import COpenSSL

/// The key of a certificate.
struct PrivateKey: Sendable {
    let handle: OpenSSLObject

    /// A new one, on the P-256 curve.
    init() throws(CertificateError) {
        guard let handle = OpenSSLObject(earshot_new_p256_key(), free: EVP_PKEY_free) else {
            throw CertificateError("OpenSSL could not make a key")
        }
        self.handle = handle
    }

    /// The first in the text, of any kind. `nil` if there is none, or it is damaged or encrypted.
    init?(pem: [UInt8]) {
        let key = PEM.read(pem) { PEM_read_bio_PrivateKey($0, nil, PEM.noPassphrase, nil) }
        guard let handle = OpenSSLObject(key, free: EVP_PKEY_free) else { return nil }
        self.handle = handle
    }

    func pem() throws(CertificateError) -> [UInt8] {
        try PEM.write { stream in handle.use { PEM_write_bio_PrivateKey(stream, $0, nil, nil, 0, nil, nil) } }
    }

    func belongs(to certificate: Certificate) -> Bool {
        defer { ERR_clear_error() }
        return handle.use { key in certificate.handle.use { X509_check_private_key($0, key) == 1 } }
    }
}
