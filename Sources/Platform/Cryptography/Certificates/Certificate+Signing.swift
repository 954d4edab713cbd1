import COpenSSL
import Foundation

extension Certificate {
    /// An extension's name and value, as in OpenSSL's configuration files.
    typealias Extension = (name: String, value: String)

    /// A new certificate for `key`. With no issuer it signs itself.
    init(
        commonName: String, key: PrivateKey, validity: Range<Date>, extensions: [Extension],
        issuer: TLSIdentity?
    ) throws(CertificateError) {
        guard let handle = OpenSSLObject(X509_new(), free: X509_free) else {
            throw CertificateError("OpenSSL could not make a certificate")
        }
        let isSigned = handle.use { new in
            (issuer?.certificate.handle ?? handle).use { signer in
                X509_set_version(new, Int(X509_VERSION_3)) == 1
                    && ASN1_INTEGER_set_uint64(
                        X509_get_serialNumber(new), .random(in: (1 << 63)...UInt64.max))
                        == 1
                    && Self.set(X509_getm_notBefore(new), to: validity.lowerBound)
                    && Self.set(X509_getm_notAfter(new), to: validity.upperBound)
                    && Self.name(new, commonName)
                    && X509_set_issuer_name(new, X509_get_subject_name(signer)) == 1
                    && key.handle.use { X509_set_pubkey(new, $0) } == 1
                    && extensions.allSatisfy { Self.add($0, to: new, signer: signer) }
                    && (issuer?.key ?? key).handle.use { X509_sign(new, $0, EVP_sha256()) } > 0
            }
        }
        try CertificateError.require(isSigned, to: "sign a certificate")
        self.init(handle: handle)
    }

    private static func set(_ time: UnsafeMutablePointer<ASN1_TIME>?, to date: Date) -> Bool {
        ASN1_TIME_set(time, time_t(date.timeIntervalSince1970)) != nil
    }

    private static func name(_ certificate: OpaquePointer, _ commonName: String) -> Bool {
        let text = Array(commonName.utf8)
        return X509_NAME_add_entry_by_NID(
            X509_get_subject_name(certificate), NID_commonName, V_ASN1_UTF8STRING, text, Int32(text.count),
            -1,
            0) == 1
    }

    private static func add(_ entry: Extension, to certificate: OpaquePointer, signer: OpaquePointer) -> Bool
    {
        var context = X509V3_CTX()
        X509V3_set_ctx(&context, signer, certificate, nil, nil, 0)
        guard let made = X509V3_EXT_nconf(nil, &context, entry.name, entry.value) else { return false }
        defer { X509_EXTENSION_free(made) }
        return X509_add_ext(certificate, made, -1) == 1
    }
}
