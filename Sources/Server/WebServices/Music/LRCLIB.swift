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

    /// A miss is a 404, which any site can give, so a search comes first.
    public func test() async throws {
        let _: LenientList<Reply> = try await api.http.search(
            api.name, api.fetch("api/search", ["q": "Auld Lang Syne"]))
        let _: Reply? = try await api.http.consult(
            api.name, request(titled: "Auld Lang Syne", by: "Traditional", lasting: 180_000))
    }

    /// As LRC if it has times, or else as plain text. The length must be right within two seconds.
    public func lyrics(
        titled title: String, by artist: String, on album: String?, lasting length: Milliseconds
    ) async throws -> String? {
        let anyAlbum = request(titled: title, by: artist, lasting: length).unhurried
        var reply: Reply?
        if let album {
            var onAlbum = anyAlbum
            onAlbum.address = anyAlbum.address.adding(["album_name": album])
            reply = try await api.http.consult(api.name, onAlbum)
        }
        // An album that is given must match, and the same song is on many.
        if reply == nil { reply = try await api.http.consult(api.name, anyAlbum) }
        return reply?.syncedLyrics?.nonEmpty ?? reply?.plainLyrics?.nonEmpty
    }

    private func request(titled title: String, by artist: String, lasting length: Milliseconds) -> Fetch {
        api.fetch(
            "api/get", ["track_name": title, "artist_name": artist, "duration": "\((length + 500) / 1000)"])
    }

    private struct Reply: Decodable {
        /// It tells a reply from other JSON.
        let id: Int64
        let syncedLyrics: String?
        let plainLyrics: String?
    }
}
