import COpenSSL
import Foundation
import SystemSupport

/// An X.509 certificate.
public struct Certificate: Sendable {
    let handle: OpenSSLObject

    /// All that the text holds, in order. Empty if any of them is damaged.
    static func all(inPEM text: [UInt8]) -> [Certificate] {
        let found = PEM.read(text) { stream in
            var found: [Certificate] = []
            while let handle = OpenSSLObject(
                PEM_read_bio_X509(stream, nil, PEM.noPassphrase, nil), free: X509_free)
            {
                found.append(Certificate(handle: handle))
            }
            return found
        }
        let begun = String(decoding: text, as: UTF8.self).ranges(of: "-----BEGIN CERTIFICATE-----").count
        return found.count == begun ? found : []
    }

    public func pem() throws(CertificateError) -> [UInt8] {
        try PEM.write { stream in handle.use { PEM_write_bio_X509(stream, $0) } }
    }

    /// Its SHA-256 digest as devices show it: pairs of capital hex digits, with spaces between.
    public func fingerprint() throws(CertificateError) -> String {
        var digest = [UInt8](repeating: 0, count: 32)
        try CertificateError.require(
            handle.use { X509_digest($0, EVP_sha256(), &digest, nil) } == 1, to: "take a fingerprint")
        return digest.map { String(format: "%02X", $0) }.joined(separator: " ")
    }

    /// The name under which a device lists it.
    public var commonName: String {
        var text = [CChar](repeating: 0, count: 256)
        _ = handle.use { X509_NAME_get_text_by_NID(X509_get_subject_name($0), NID_commonName, &text, 256) }
        return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    public var start: Date { handle.use { Self.date(X509_get0_notBefore($0)) } ?? .distantFuture }
    public var end: Date { handle.use { Self.date(X509_get0_notAfter($0)) } ?? .distantPast }

    /// The host names and addresses that it is for.
    public var names: [ServerName] {
        guard let found = handle.use({ X509_get_ext_d2i($0, NID_subject_alt_name, nil, nil) }) else {
            return []
        }
        let list = OpaquePointer(found)
        defer { GENERAL_NAMES_free(list) }
        return (0..<OPENSSL_sk_num(list)).compactMap { index in
            var kind: Int32 = 0
            let entry = OPENSSL_sk_value(list, index)?.assumingMemoryBound(to: GENERAL_NAME.self)
            guard let value = GENERAL_NAME_get0_value(entry, &kind), kind == GEN_DNS || kind == GEN_IPADD
            else { return nil }
            let string = value.assumingMemoryBound(to: ASN1_STRING.self).pointee
            let bytes = Array(UnsafeBufferPointer(start: string.data, count: Int(string.length)))
            return kind == GEN_DNS
                ? ServerName(String(decoding: bytes, as: UTF8.self))
                : IPAddress(bytes: bytes).map { ServerName($0) }
        }
    }

    /// Whether a browser would accept it for that name or address. Unlike `names`, this knows wildcards.
    public func covers(_ name: ServerName) -> Bool {
        let text = name.description
        return handle.use {
            name.isAddress
                ? X509_check_ip_asc($0, text, 0) : X509_check_host($0, text, text.utf8.count, 0, nil)
        } == 1
    }

    /// Whether `authority` signed it, and was allowed to. Dates are not looked at.
    func isVouchedFor(by authority: Certificate) -> Bool {
        let store = X509_STORE_new()
        let context = X509_STORE_CTX_new()
        defer {
            X509_STORE_CTX_free(context)
            X509_STORE_free(store)
            ERR_clear_error()
        }
        return handle.use { certificate in
            authority.handle.use { X509_STORE_add_cert(store, $0) } == 1
                && X509_STORE_set_flags(store, UInt(X509_V_FLAG_NO_CHECK_TIME)) == 1
                && X509_STORE_CTX_init(context, store, certificate, nil) == 1
                && X509_verify_cert(context) == 1
        }
    }

    private static func date(_ time: UnsafePointer<ASN1_TIME>?) -> Date? {
        var parts = tm()
        guard let time, ASN1_TIME_to_tm(time, &parts) == 1 else { return nil }
        return Date(timeIntervalSince1970: TimeInterval(timegm(&parts)))
    }
}
