import EarshotAPI
import Networking
import ServerCore

/// The catalogs that are asked on demand, as the owner has them set just now, and the rate limits that outlast any setting.
public struct MetadataServices: Sendable {
    private let settings: Settings
    public let http: HTTPClient
    private let musicBrainzLimit = RateLimit(onePer: MusicBrainz.interval)
    private let acoustIDLimit = RateLimit(onePer: AcoustID.interval)

    public init(settings: Settings, http: HTTPClient) {
        self.settings = settings
        self.http = http
    }

    public func musicBrainz() async throws -> MusicBrainz {
        let site = try Self.site(await settings.catalogs().musicBrainz ?? MusicBrainz.usualAddress)
        return MusicBrainz(at: site, http: http, rateLimit: musicBrainzLimit)
    }

    public func archive() async throws -> CoverArtArchive {
        CoverArtArchive(at: try await archiveSite(), http: http)
    }

    public func acoustID() async throws -> AcoustID {
        let chosen = try await settings.catalogs()
        guard let key = chosen.acoustIDKey else {
            throw APIError(.acoustIDKeyNeeded)
        }
        let site = try Self.site(chosen.acoustID ?? AcoustID.usualAddress)
        return AcoustID(at: site, key: key, http: http, rateLimit: acoustIDLimit)
    }

    public func searxng() async throws -> SearXNG {
        guard let address = try await settings.studio().searxng else {
            throw APIError(.searxngNeeded)
        }
        return SearXNG(at: try Self.site(address), http: http)
    }

    /// A picture's address is untrusted, unless it is on one of the owner's own services.
    public func fetch(of address: WebAddress) async throws -> Fetch {
        let own = try await [archiveSite(), settings.studio().searxng.map(Self.site)]
        return Fetch(address, chosenBy: own.contains { $0?.origin == address.origin } ? .owner : .user)
    }

    private func archiveSite() async throws -> WebAddress {
        try Self.site(await settings.catalogs().coverArtArchive ?? CoverArtArchive.usualAddress)
    }

    private static func site(_ address: String) throws -> WebAddress {
        guard let site = WebAddress(address) else {
            throw APIError(.savedAddressInvalid(address: address))
        }
        return site
    }
}
