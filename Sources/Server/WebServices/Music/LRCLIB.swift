import EarshotAPI
import EarshotModel
import Networking
import Text

/// The open collection of timed lyrics.
public struct LRCLIB: ServiceClient {
    public static let service = OutsideService.lrclib

    private let api: ServiceEndpoints

    public init(_ setup: ServiceSetup, http: HTTPClient) throws {
        api = try ServiceEndpoints(
            setup, usually: "https://lrclib.net", onePer: .milliseconds(200), http: http)
    }

    /// A miss is a 404, which any site can give, so this is a search.
    public func test() async throws {
        let _: LenientList<Reply> = try await api.http.search(
            api.name, api.fetch("api/search", ["q": "Auld Lang Syne"]))
    }

    /// As LRC if it has times, or else as plain text. The length must be right within two seconds.
    public func lyrics(
        titled title: String, by artist: String, on album: String?, lasting length: Milliseconds
    ) async throws -> String? {
        let fetch = api.fetch(
            "api/get",
            [
                "track_name": title, "artist_name": artist, "album_name": album ?? "",
                "duration": "\((length + 500) / 1000)",
            ])
        let reply: Reply? = try await api.http.consult(api.name, fetch.unhurried)
        return reply?.syncedLyrics?.nonEmpty ?? reply?.plainLyrics?.nonEmpty
    }

    private struct Reply: Decodable {
        /// It tells a reply from other JSON.
        let id: Int64
        let syncedLyrics: String?
        let plainLyrics: String?
    }
}
