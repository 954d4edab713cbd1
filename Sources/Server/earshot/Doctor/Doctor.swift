import Cryptography
import Foundation
import Library
import Routes
import SystemSupport

/// `earshot doctor`. It changes nothing, so a server may be running.
struct Doctor: Sendable {
    static let day: TimeInterval = 86_400

    let options: DoctorOptions
    let terminal: Terminal

    /// Returns whether nothing is broken.
    func run() async throws -> Bool {
        let local = try await BlockingPool(name: "doctor", threads: 1).run {
            musicFolders + data + [webApp, tls] + programs
        }
        for finding in local { terminal.print(finding.description) }
        let models = await models()
        for finding in models { terminal.print(finding.description) }
        return !(local + models).contains { $0.verdict == .broken }
    }

    /// Without `--music`, those that the library has music in.
    private var musicFolders: [Finding] {
        // The database has a check of its own.
        let paths =
            options.music.isEmpty
            ? (try? MusicFolders.inUse(inDataFolder: options.data)) ?? [] : options.music
        guard !paths.isEmpty else {
            return [Finding(.lacking, "Music", "no folder is set. Specify one with --music DIR.")]
        }
        return paths.map { path in
            Finding("Music") {
                _ = try MusicFolders.Checked([path] + paths.filter { $0.exists && path.isInside($0) })
                return try path.entries().isEmpty
                    ? (.broken, "\(path) is empty. Check that its drive is mounted.")
                    : (.fine, "\(path) can be read.")
            }
        }
    }

    private var webApp: Finding {
        Finding("Web app", advice: "Specify its folder with --web.") {
            let folder = try options.web ?? WebApp.usualFolder()
            _ = try WebApp(folder: folder)
            return (.fine, "it is in \(folder).")
        }
    }

    private var tls: Finding {
        let own = options.data / "tls/authority.pem"
        switch options.connecting.tls {
        case .files(let chain, let key):
            return Finding("TLS", advice: "Check --tls-cert and --tls-key.") {
                Self.judge(try TLSIdentity.read(chain: chain, key: key, validAt: .now), advice: "Renew it.")
            }
        case .auto(let names) where own.exists:
            let advice =
                "To create a new authority, delete \(own.parent) and restart. Each device must then trust it again."
            return Finding("TLS", advice: advice) {
                let identity = try TLSIdentity.read(chain: own, key: own, validAt: .now)
                guard let name = try names.first(where: { try !identity.maySign(for: $0) }) else {
                    return Self.judge(identity, advice: advice)
                }
                return (.broken, "the authority was made without \(name), and cannot sign for it. \(advice)")
            }
        case .auto:
            return Finding(.fine, "TLS", "a certificate authority is created at the first start.")
        case .off where options.connecting.trustedProxies.isEmpty:
            return Finding(
                .lacking, "TLS",
                "it is off, and offline play, passkeys and push need it. Serve with --tls auto.")
        case .off:
            return Finding(.fine, "TLS", "it is handled by the proxy.")
        }
    }

    private static func judge(_ identity: TLSIdentity, advice: String) -> (Finding.Verdict, String) {
        let end = identity.certificate.end
        let text = "the certificate is valid until \(end.formatted(.iso8601))."
        return end.timeIntervalSinceNow < 14 * day ? (.lacking, "\(text) \(advice)") : (.fine, text)
    }
}
