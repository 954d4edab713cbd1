import Cryptography
import Foundation
import Synchronization
import SystemSupport

/// The certificate of `--tls auto`, which follows this machine's addresses. Every call blocks.
final class AutomaticCertificate: Sendable {
    var authority: Certificate { folder.authorityCertificate }

    private let path: FilePath
    private let folder: AuthorityFolder
    private let asked: [ServerName]
    private let machineNames: @Sendable () -> [ServerName]
    private let log: Log
    /// Whether the authority permits each name that has come up.
    private let verdicts = Mutex<[ServerName: Bool]>([:])

    /// A name in `asked` has to be permitted. One of the machine's that is not is left out, with a warning.
    init(
        in path: FilePath, asked: [ServerName], log: Log, machineNames: @escaping @Sendable () -> [ServerName]
    ) throws {
        do {
            folder = try AuthorityFolder(at: path, names: machineNames() + asked, now: .now)
        } catch let error as CertificateError {
            throw CommandFailure(description: "\(error). \(Self.wayOut(path))")
        }
        self.path = path
        self.asked = asked
        self.machineNames = machineNames
        self.log = log
        for name in asked where try !folder.permits(name) {
            throw CommandFailure(
                description: "\(Self.refusal(of: name)). Leave out that --tls-name. \(Self.wayOut(path))")
        }
    }

    /// Its names are in order of preference.
    func identity(now: Date) throws -> TLSIdentity {
        var names: [ServerName] = []
        for name in asked + machineNames() where try !names.contains(name) && permits(name) {
            names.append(name)
        }
        return try folder.identity(for: names, now: now)
    }

    private func permits(_ name: ServerName) throws -> Bool {
        if let verdict = verdicts.withLock({ $0[name] }) { return verdict }
        let verdict = try folder.permits(name)
        verdicts.withLock { $0[name] = verdict }
        if !verdict {
            log.warning("\(Self.refusal(of: name)), so HTTPS does not work there. \(Self.wayOut(path))")
        }
        return verdict
    }

    private static func refusal(of name: ServerName) -> String {
        "this server's certificate authority was made without \(name), and cannot sign for it"
    }

    private static func wayOut(_ path: FilePath) -> String {
        "To create a new authority, delete \(path) and restart. Each device must then trust it again."
    }
}
