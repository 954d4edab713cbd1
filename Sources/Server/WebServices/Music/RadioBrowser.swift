import EarshotAPI
import Networking
import Text

/// The open directory of radio stations.
public struct RadioBrowser: ServiceClient {
    public struct Station: Sendable {
        public let key: String
        public let name: String
        /// Of a stream, or of a playlist.
        public let address: WebAddress
        public let logo: Link?
        /// Its country and a few of its tags.
        public let detail: String?
    }

    public static let service = OutsideService.radioBrowser
    public static let pageLimit = 100

    private let api: ServiceEndpoints

    /// The usual name leads, through DNS, to every server that is up.
    public init(_ setup: ServiceSetup, http: HTTPClient) throws {
        api = try ServiceEndpoints(
            setup, usually: "https://all.api.radio-browser.info", onePer: .milliseconds(100), http: http)
    }

    public func test() async throws {
        _ = try await stations(named: "", PageRequest(limit: 1))
    }

    /// The most popular first.
    public func stations(named name: String, _ page: PageRequest) async throws -> [Station] {
        let fetch = api.fetch(
            "json/stations/search",
            [
                "name": name, "order": "clickcount", "reverse": "true", "hidebroken": "true",
                "offset": "\(page.offset)", "limit": "\(min(page.limit, Self.pageLimit))",
            ])
        return try await (api.http.search(api.name, fetch) as LenientList<Entry>).all.compactMap(station)
    }

    /// Counts a play, as the directory asks, and returns where the station is now.
    public func click(_ key: String) async throws -> WebAddress? {
        struct Reply: Decodable { let url: String? }
        guard key.isPlainKey else { return nil }
        var fetch = api.fetch("json/url/\(key)")
        fetch.waitLimit = .seconds(2)
        return api.link(try await (api.http.consult(api.name, fetch) as Reply?)?.url)?.address
    }

    private func station(_ entry: Entry) -> Station? {
        guard entry.stationuuid.isPlainKey, let link = api.link(entry.url) else { return nil }
        let tags = (entry.tags ?? "").split(separator: ",").prefix(3).joined(separator: ", ")
        let detail = [entry.countrycode ?? "", tags].filter { !$0.isEmpty }.joined(separator: " · ")
        return Station(
            key: entry.stationuuid, name: entry.name, address: link.address, logo: api.link(entry.favicon),
            detail: detail.nonEmpty)
    }

    private struct Entry: Decodable {
        let stationuuid: String
        let name: String
        let url: String
        let favicon: String?
        let tags: String?
        let countrycode: String?
    }
}
