import EarshotAPI
import Networking

/// The client of a service that the owner can switch on. Every call throws an `APIError`.
public protocol ServiceClient: Sendable {
    static var service: OutsideService { get }

    /// Throws if the setup lacks something.
    init(_ setup: ServiceSetup, http: HTTPClient) throws

    /// Asks for something small, and throws what is wrong.
    func test() async throws
}

/// A service that knows what has just come out.
public protocol ReleaseSource: ServiceClient {
    /// It may take a minute, so no page should wait for its end.
    func newReleases() async throws -> [ListedAlbum]
}

extension OutsideService {
    public var client: any ServiceClient.Type {
        switch self {
        case .spotify: Spotify.self
        case .listenBrainz: ListenBrainz.self
        case .lastFM: LastFM.self
        case .netEase: NetEase.self
        case .radioBrowser: RadioBrowser.self
        case .lrclib: LRCLIB.self
        }
    }
}

/// Where a service is, and the manners with which it is asked.
struct ServiceEndpoints: Sendable {
    /// How long a page may wait for a service, retries included.
    static let waitLimit = Duration.seconds(6)

    let name: String
    let site: WebAddress
    let http: HTTPClient
    private let rateLimit: RateLimit

    init(_ setup: ServiceSetup, usually usual: String?, onePer interval: Duration, http: HTTPClient) throws {
        guard let site = (setup.address ?? usual).flatMap({ WebAddress($0) }) else {
            throw APIError(.gatewayNeeded(service: setup.service.name))
        }
        name = setup.service.name
        self.site = site
        self.http = http
        rateLimit = RateLimit(onePer: interval, longestWait: .seconds(3))
    }

    func fetch(_ path: String, _ query: KeyValuePairs<String, String> = [:]) -> Fetch {
        var fetch = Fetch(site.appending(path, query: query), chosenBy: .owner)
        fetch.rateLimit = rateLimit
        fetch.attempts = Fetch.attemptLimit
        fetch.waitLimit = Self.waitLimit
        return fetch
    }

    /// An address in a reply is untrusted, unless it leads back to the service.
    func link(_ text: String?) -> Link? {
        text.flatMap { $0.contains("://") ? WebAddress($0) : nil }.map {
            Link(address: $0, origin: $0.origin == site.origin ? .owner : .user)
        }
    }
}

extension Fetch {
    /// For a request that no page waits for.
    var unhurried: Fetch {
        var fetch = self
        fetch.waitLimit = .seconds(60)
        fetch.byteLimit = 64 << 20
        return fetch
    }
}
