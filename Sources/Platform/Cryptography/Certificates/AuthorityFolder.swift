import Foundation
import Synchronization
import SystemSupport

/// Keeps a private authority, and the server's certificate that it has signed. Every call blocks.
public final class AuthorityFolder: Sendable {
    private static let renewalMargin = 30 * CertificateAuthority.day

    /// What a device has to trust.
    public var authorityCertificate: Certificate { authority.identity.certificate }

    private let authority: CertificateAuthority
    private let serverFile: FilePath
    /// One that a full disk had no room for.
    private let unsaved = Mutex<TLSIdentity?>(nil)

    /// Makes an authority for `names`, unless the folder has one. It never replaces one, since devices trust it.
    public init(at folder: FilePath, names: [ServerName], now: Date) throws {
        let file = folder / "authority.pem"
        if file.exists {
            authority = CertificateAuthority(identity: try TLSIdentity.read(chain: file, key: file))
        } else {
            authority = try CertificateAuthority(for: names, now: now)
            try folder.createFolder()
            try authority.identity.save(to: file)
        }
        serverFile = folder / "server.pem"
        let certificate = authority.identity.certificate
        guard now < certificate.end else {
            throw CertificateError(
                "the authority in \(file) expired at \(certificate.end.formatted(.iso8601))")
        }
        let copy = folder / "earshot-ca.crt"
        if try !copy.exists || copy.contents(limit: .max) != certificate.pem() {
            try copy.replace(with: certificate.pem())
        }
    }

    public func permits(_ name: ServerName) throws(CertificateError) -> Bool {
        try authority.permits(name)
    }

    /// The stored certificate if it is for just these names and has a month left, or else a new one.
    public func identity(for names: [ServerName], now: Date) throws -> TLSIdentity {
        // Whatever is wrong with the stored one, a new one mends it.
        let latest = unsaved.withLock { $0 } ?? (try? TLSIdentity.read(chain: serverFile, key: serverFile))
        if let stored = latest, stored.certificate.start <= now,
            Set(stored.certificate.names) == Set(names), now + Self.renewalMargin < stored.certificate.end,
            stored.certificate.isVouchedFor(by: authorityCertificate)
        {
            return stored
        }
        let issued = try authority.issue(for: names, now: now)
        do {
            try issued.save(to: serverFile)
            unsaved.withLock { $0 = nil }
        } catch let error as FileError where error.code.obstacle == .diskFull {
            unsaved.withLock { $0 = issued }
        }
        return issued
    }
}
