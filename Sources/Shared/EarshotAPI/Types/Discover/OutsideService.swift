import EarshotModel

/// A service that the owner can switch on.
public enum OutsideService: String, NamedCases, Codable {
    public static let typeName = "OutsideService"

    case spotify
    case listenBrainz
    case lastFM
    case netEase
    case radioBrowser
    case lrclib

    public var name: String {
        switch self {
        case .spotify: "Spotify"
        case .listenBrainz: "ListenBrainz"
        case .lastFM: "Last.fm"
        case .netEase: "NetEase"
        case .radioBrowser: "radio-browser"
        case .lrclib: "LRCLIB"
        }
    }
}

/// What a listener may know of the services.
public struct Discovery: Codable, Equatable, Sendable {
    /// Those that are on.
    public let services: [OutsideService]

    public init(services: [OutsideService]) {
        self.services = services
    }
}

/// The owner's choices for one service.
public struct ServiceSetup: Codable, Equatable, Sendable {
    public let service: OutsideService
    public var isOn = false
    /// For NetEase, that of the owner's gateway. For the others, a mirror's.
    public var address: String?
    /// Spotify's client ID, or Last.fm's API key.
    public var clientID: String?
    /// Spotify's client secret, Last.fm's shared secret, or the cookie of the owner's NetEase account. It only
    /// ever goes to the server.
    public var secret: String?
    /// What the server says in its place.
    public var hasSecret: Bool?

    public init(_ service: OutsideService) {
        self.service = service
    }
}

/// How outside services can reach the owner. MusicBrainz, ListenBrainz and Wikipedia ask for it.
public struct OwnerContact: Codable, Equatable, Sendable {
    /// An e-mail address or a web address.
    public var address: String?

    public init(address: String? = nil) {
        self.address = address
    }
}

/// Names a service.
public struct ServicePath: Codable, Sendable {
    public let service: OutsideService

    public init(service: OutsideService) {
        self.service = service
    }
}

/// How one listener's plays get to ListenBrainz, or to Last.fm.
public struct Scrobbling: Codable, Equatable, Sendable {
    /// Their name there, if they have connected.
    public var account: String?
    public var waitingCount = 0
    /// Whether their token is no longer accepted. Plays then wait for a new one.
    public var isRefused = false
    /// Why the service takes no plays although the token is right, in its own words. They are offered again now and then.
    public var pauseReason: String?
    /// The page on which they can allow access, while they are connecting to Last.fm.
    public var approvalAddress: String?

    public init() {}
}

/// A listener's own token for ListenBrainz.
public struct ScrobblingToken: Codable, Sendable {
    public let token: String

    public init(token: String) {
        self.token = token
    }
}
