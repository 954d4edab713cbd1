import Foundation
import SystemSupport

/// A certificate with its key, and the certificates that lead from it towards an authority.
public struct TLSIdentity: Sendable {
    private static let fileByteLimit = 1024 * 1024

    public let certificate: Certificate
    var intermediates: [Certificate] = []
    let key: PrivateKey

    /// For an authority: whether its constraints let it sign for that name.
    public func maySign(for name: ServerName) throws(CertificateError) -> Bool {
        try CertificateAuthority(identity: self).permits(name)
    }

    public func chainPEM() throws(CertificateError) -> [UInt8] {
        var text = try certificate.pem()
        for intermediate in intermediates { text += try intermediate.pem() }
        return text
    }

    public func keyPEM() throws(CertificateError) -> [UInt8] {
        try key.pem()
    }

    /// Reads PEM files, which may be one and the same. Blocks.
    static func read(chain chainFile: FilePath, key keyFile: FilePath) throws -> TLSIdentity {
        let chain = Certificate.all(inPEM: try chainFile.contents(limit: fileByteLimit))
        guard let certificate = chain.first else {
            throw CertificateError("\(chainFile) does not contain a valid PEM certificate")
        }
        guard let key = PrivateKey(pem: try keyFile.contents(limit: fileByteLimit)) else {
            throw CertificateError("\(keyFile) does not contain a PEM private key without a passphrase")
        }
        guard key.belongs(to: certificate) else {
            throw CertificateError(
                "the key in \(keyFile) does not match the first certificate in \(chainFile)")
        }
        return TLSIdentity(certificate: certificate, intermediates: Array(chain.dropFirst()), key: key)
    }

    /// The same, for a certificate that has to be valid `now`.
    public static func read(chain: FilePath, key: FilePath, validAt now: Date) throws -> TLSIdentity {
        let identity = try read(chain: chain, key: key)
        let start = identity.certificate.start
        let end = identity.certificate.end
        guard now < end else {
            throw CertificateError("the certificate in \(chain) expired at \(end.formatted(.iso8601))")
        }
        guard start <= now else {
            throw CertificateError(
                "by this machine's clock, the certificate in \(chain) is not valid until \(start.formatted(.iso8601))"
            )
        }
        return identity
    }

    /// Key and certificate share a file, so that no crash can part them. Blocks.
    func save(to file: FilePath) throws {
        try file.replace(with: keyPEM() + chainPEM())
    }
}
