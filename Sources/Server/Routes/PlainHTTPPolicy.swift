import EarshotAPI
import Networking

/// Decides what becomes of a sign-in that arrives without encryption.
public struct PlainHTTPPolicy: Sendable {
    /// The HTTPS that the server offers on its own port.
    public enum HTTPS: Sendable {
        case off
        /// Each device must first trust the server's own authority.
        case ownAuthority
        /// `covers` says whether the certificate is good for a host, and `name` is one that it is good for.
        case certificate(name: String?, covers: @Sendable (String) -> Bool)
    }

    private let https: HTTPS
    private let peer: @Sendable (Request) -> Peer

    public init(https: HTTPS, peer: @escaping @Sendable (Request) -> Peer = { $0.peer() }) {
        self.https = https
        self.peer = peer
    }

    /// Call it before a password is looked at, so that the refusal does not tell whether that was right.
    func requireSafeForPasswords(_ request: Request, otherwise alternative: String? = nil) throws {
        guard let advice = advice(for: request), advice.refusesPasswords else { return }
        var error = APIError(
            .httpsNeeded(secureAddress: advice.secureAddress, trustAddress: advice.trustAddress))
        if let alternative { error.message += " \(alternative)" }
        throw error
    }

    /// `nil` if this connection is as good as any other that the server has.
    func advice(for request: Request) -> PlainHTTPAdvice? {
        guard !request.isSecure else { return nil }
        let peer = peer(request)
        guard peer == .nearby || peer == .internet else { return nil }

        var secure: String?
        var guide: String?
        switch (https, HostAndPort(of: request)) {
        case (.ownAuthority, let asked?):
            secure = "https://\(asked.host):\(asked.port)/"
            guide = "http://\(asked.host):\(asked.port)/trust"
        case (.certificate(let name, let covers), let asked?):
            let host = covers(asked.host.filter { !"[]".contains($0) }) ? asked.host : name ?? asked.host
            secure = "https://\(host):\(asked.port)/"
        default:
            guard peer == .internet else { return nil }
        }
        return PlainHTTPAdvice(
            refusesPasswords: peer == .internet, secureAddress: secure, trustAddress: guide)
    }
}

/// What a plain request has asked for. HTTPS is on the same port.
private struct HostAndPort {
    let host: String
    let port: Substring

    init?(of request: Request) {
        let pattern = /(\[[0-9a-f:.]+\]|[0-9a-z._-]+)(?::([0-9]{1,5}))?/
        guard let match = request.host?.lowercased().wholeMatch(of: pattern) else { return nil }
        host = String(match.1)
        port = match.2 ?? "80"
    }
}
