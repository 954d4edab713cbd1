import Cryptography
import Foundation
import Networking
import Routes
import SystemSupport

/// Gives the server its certificate, and a new one whenever there is one.
struct HTTPS: Sendable {
    /// What the console says of it.
    struct Summary: Sendable {
        /// The first host name that the certificate is good for.
        var host: String?
        /// For the server's own authority.
        var authorityFingerprint: String?
    }

    private static let checkInterval = Duration.seconds(2)

    let credentials: TLSCredentials
    let summary: Summary
    let authority: CertificatePage.Authority?
    /// Where a sign-in over plain HTTP is led.
    let offer: PlainHTTPPolicy.HTTPS
    /// The certificate as it should be now. It blocks.
    private let latest: @Sendable () throws -> TLSIdentity

    /// `nil` without `--tls-cert`.
    static func withGivenCertificate(_ options: ServeOptions) async throws -> HTTPS? {
        guard case .files(let chain, let key) = options.connecting.tls else { return nil }
        do {
            return try await BlockingPool(name: "certificates", threads: 1).run {
                try HTTPS(authority: nil) { try TLSIdentity.read(chain: chain, key: key, validAt: .now) }
            }
        } catch {
            throw CommandFailure(description: "\(error). Check --tls-cert and --tls-key.")
        }
    }

    /// `nil` without `--tls auto`.
    static func withOwnAuthority(_ options: ServeOptions, data: FilePath, log: Log) async throws -> HTTPS? {
        guard case .auto(let asked) = options.connecting.tls else { return nil }
        let listened = [options.host].filter { $0 != "0.0.0.0" && $0 != "::" }
        return try await BlockingPool(name: "certificates", threads: 1).run {
            let own = try AutomaticCertificate(in: data / "tls", asked: asked, log: log) {
                ServerName.ofMachine(named: ServerName.hostName)
                    + (listened + NetworkAddress.reachable()).compactMap { ServerName($0) }
            }
            return try HTTPS(authority: own.authority) { try own.identity(now: .now) }
        }
    }

    private init(authority: Certificate?, latest: @escaping @Sendable () throws -> TLSIdentity) throws {
        let identity = try latest()
        let host = identity.certificate.names.first { !$0.isAddress }?.description
        self.credentials = try TLSCredentials(chain: identity.chainPEM(), key: identity.keyPEM())
        self.summary = Summary(host: host, authorityFingerprint: try authority?.fingerprint())
        self.authority = try authority.map {
            try CertificatePage.Authority(
                name: $0.commonName, fingerprint: $0.fingerprint(), hostName: host, pem: $0.pem())
        }
        let given = PlainHTTPPolicy.HTTPS.certificate(name: host) {
            ServerName($0).map(identity.certificate.covers) ?? false
        }
        self.offer = authority == nil ? given : .ownAuthority
        self.latest = latest
    }

    /// Runs until the task is cancelled.
    func keepRenewed(log: Log) async {
        let pool = BlockingPool(name: "certificates", threads: 1)
        var lastProblem: String?
        while case .success = await Result(awaiting: { try await Task.sleep(for: Self.checkInterval) }) {
            do {
                if let end = try await pool.run({ try renew() }) {
                    log.info("HTTPS has a new certificate, valid until \(end.formatted(.iso8601)).")
                }
                lastProblem = nil
            } catch {
                let problem = "\(error). HTTPS is still using the previous certificate."
                if problem != lastProblem { log.warning(problem) }
                lastProblem = problem
            }
        }
    }

    /// Returns the end of the new certificate, if there is one.
    private func renew() throws -> Date? {
        let identity = try latest()
        let isNew = try credentials.replace(chain: identity.chainPEM(), key: identity.keyPEM())
        return isNew ? identity.certificate.end : nil
    }
}
