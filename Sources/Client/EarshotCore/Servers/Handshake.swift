import EarshotModel

/// One call of `/healthz`, which carries no credential, and what its answer means.
public struct Handshake: Equatable, Sendable {
    /// What a shell found.
    public enum Answer: Equatable, Sendable {
        case silence
        /// Something is there, and no secure connection could be made to it.
        case distrust
        /// Something answered, and not with the handshake's JSON.
        case other(status: Int?)
        case health(app: String, id: String, proof: String?)
    }

    private static let appName = "Earshot"
    /// How a reverse proxy says that the server behind it is down.
    private static let gatewayFailures = 502...504

    public let address: ServerAddress
    /// Random, and never used again.
    public let challenge: String
    let key: ServerKey?

    public var url: String {
        "\(address.url)healthz"
            + (key.map { "?key=\($0.id.percentEncoded)&challenge=\(challenge.percentEncoded)" } ?? "")
    }

    /// The id of the server that has answered.
    func judge(_ answer: Answer) -> Result<String, ConnectionProblem> {
        switch answer {
        case .silence: return .failure(.unreachable)
        case .distrust: return .failure(.certificate)
        case .other(let status):
            return .failure(Self.gatewayFailures.contains(status ?? 0) ? .unreachable : .notEarshot)
        case .health(let app, let id, let proof):
            guard app == Self.appName, Self.isPlain(id) else { return .failure(.notEarshot) }
            guard let key else { return .success(id) }
            let expected = HMAC.of(Array(challenge.utf8), key: Array(key.secret.utf8)).hex
            return proof == expected ? .success(id) : .failure(.anotherServer)
        }
    }

    /// An id is joined to other text, in passkeys' challenges and in the names of storage, and must end where it ends.
    private static func isPlain(_ id: String) -> Bool {
        (1...64).contains(id.utf8.count) && id.utf8.allSatisfy { $0.isInNames }
    }
}

/// Why an address cannot be used. Each says more than those before it.
public enum ConnectionProblem: String, NamedCases, Error {
    public static let typeName = "ConnectionProblem"

    case unreachable
    case notEarshot
    case certificate
    /// An Earshot server is there, and not the one that is meant.
    case anotherServer

    var weight: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
