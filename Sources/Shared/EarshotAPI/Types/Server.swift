import EarshotModel

/// The handshake.
public struct Health: Codable, Equatable, Sendable {
    /// Always "Earshot".
    public let app: String
    public let version: String
    /// The same for as long as the data folder lasts, at whatever address.
    public let id: String
    /// For a query with a key and a challenge.
    public let proof: String?

    public init(id: String, proof: String? = nil) {
        self.app = API.appName
        self.version = API.version
        self.id = id
        self.proof = proof
    }
}

/// Asks a server to prove that it is the one which gave out a `ServerKey`.
public struct HealthQuery: Codable, Sendable {
    /// The key's id.
    public let key: String?
    /// Any text that the client has never used before.
    public let challenge: String?

    public init(key: String? = nil, challenge: String? = nil) {
        self.key = key
        self.challenge = challenge
    }
}

/// Long work, which goes on after a restart.
public struct Job: Codable, Equatable, Sendable {
    public enum Kind: String, NamedCases, Codable {
        public static let typeName = "JobKind"

        case scan
        case fingerprint
        case artistAliases
    }

    public enum State: String, NamedCases, Codable {
        public static let typeName = "JobState"

        case waiting
        case running
        case finished
        case failed
        case cancelled

        public var hasEnded: Bool { self != .waiting && self != .running }
    }

    public let id: JobID
    public let kind: Kind
    public var state: State
    public var progress: JobProgress
    /// Why it failed, in English.
    public var failure: String?
    /// The same for translating, if it is known.
    public var failureCause: FailureCause?

    public init(
        id: JobID, kind: Kind, state: State, progress: JobProgress, failure: String?,
        failureCause: FailureCause? = nil
    ) {
        self.id = id
        self.kind = kind
        self.state = state
        self.progress = progress
        self.failure = failure
        self.failureCause = failureCause
    }
}

/// How far a job is. The total may grow as the job finds more to do.
public struct JobProgress: Codable, Equatable, Sendable {
    public var done: Int
    public var total: Int

    public init(done: Int = 0, total: Int = 0) {
        self.done = done
        self.total = total
    }
}

/// One message of the event stream. A client must ignore a kind that it does not know.
public struct ServerEvent: Codable, Equatable, Sendable {
    public typealias Kind = ServerEventKind

    public let kind: Kind
    /// With `jobChanged`.
    public let job: Job?

    public init(_ kind: Kind, job: Job? = nil) {
        self.kind = kind
        self.job = job
    }

    public static let libraryChanged = ServerEvent(.libraryChanged)

    public static func jobChanged(_ job: Job) -> ServerEvent {
        ServerEvent(.jobChanged, job: job)
    }
}
