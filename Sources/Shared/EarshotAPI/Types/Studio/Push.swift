import EarshotModel

/// What a listener can be notified of. Each has its own switch.
public enum PushTopic: String, NamedCases, Codable {
    public static let typeName = "PushTopic"

    case ready
    case review
    case failed
}

/// A browser's subscription to Web Push. It belongs to one sign-in, and ends with it.
public struct PushSubscription: Codable, Equatable, Sendable {
    public var endpoint: String
    /// In Base64 for URLs, as is the next.
    public var p256dh: String
    public var auth: String
    /// That of the notifications' words.
    public var language: Language
    /// With none, the subscription is forgotten.
    public var topics: [PushTopic]

    public init(endpoint: String, p256dh: String, auth: String, language: Language, topics: [PushTopic]) {
        self.endpoint = endpoint
        self.p256dh = p256dh
        self.auth = auth
        self.language = language
        self.topics = topics
    }
}

/// What this sign-in is notified of.
public struct PushStatus: Codable, Equatable, Sendable {
    /// The `applicationServerKey` to subscribe with.
    public let serverKey: String
    public let topics: [PushTopic]

    public init(serverKey: String, topics: [PushTopic]) {
        self.serverKey = serverKey
        self.topics = topics
    }
}
