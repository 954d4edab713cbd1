import EarshotModel

/// What the listener lets this device fetch and keep.
public struct CacheSettings: Equatable, Sendable {
    public enum Allowance: String, NamedCases {
        public static let typeName = "Allowance"

        case never
        case wifi
        case always

        func allows(_ network: NetworkKind) -> Bool {
            self == .always || (self == .wifi && network == .wifi)
        }
    }

    /// A playlist that keeps itself downloaded.
    public struct StandingList: Equatable, Sendable {
        public let list: ListID
        public let quality: Quality
    }

    static let version = 1

    public var keepsPlayed = Allowance.wifi
    /// Whether the next half hour of the queue is fetched whole.
    public var fetchesAhead = Allowance.wifi
    public var wifiQuality = Quality.source
    public var mobileQuality = Quality.kbps192
    public var keptLimit: ByteCount = 5_000_000_000
    /// What to take the network for where the device cannot tell. With `nil`, the server is asked.
    public var assumedNetwork: NetworkKind?
    /// Whether the newest unheard episodes download by themselves, on Wi-Fi.
    // codec: default if missing
    public var downloadsNewEpisodes = true
    public var standingLists: [StandingList] = []

    public init() {}
}
