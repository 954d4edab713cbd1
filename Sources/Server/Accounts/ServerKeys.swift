import Cryptography
import EarshotAPI
import EarshotModel

/// Lets a device check that it is talking to this server before it sends a token.
///
/// Each secret is derived from its id, so nothing is stored, and no device can answer for the server to another.
public struct ServerKeys: Sendable {
    let signingKey: [UInt8]

    /// `nil` unless the query has both a key and a challenge.
    public func proof(for query: HealthQuery) -> String? {
        guard let id = query.key, let challenge = query.challenge else { return nil }
        return SHA256Digest.mac(of: Array(challenge.utf8), key: Array(key(id).secret.utf8)).hex
    }

    func issue() -> ServerKey {
        key([UInt8].random(count: 12).hex)
    }

    private func key(_ id: String) -> ServerKey {
        ServerKey(id: id, secret: Digest.of("server key:\(id)".utf8, key: signingKey).hex)
    }
}
