import EarshotAPI
import EarshotModel
import Networking

/// Spotify's catalog, which has names and no audio.
public struct Spotify: ReleaseSource {
    public static let service = OutsideService.spotify
    private static let releaseLimit = 100
    private static let trackLimit = 500

    private let api: ServiceEndpoints
    private let token: SpotifyToken

    public init(_ setup: ServiceSetup, http: HTTPClient) throws {
        api = try ServiceEndpoints(
            setup, usually: "https://api.spotify.com", onePer: .milliseconds(50), http: http)
        token = try SpotifyToken(setup, http: http)
    }

    public func test() async throws {
        if let first = try await search(offset: 0, isUrgent: true).items.all.first, first.id.isPlainKey {
            let _: Album = try await call(api.fetch("v1/albums/\(first.id)"))
        }
    }

    public func newReleases() async throws -> [ListedAlbum] {
        let albums: [Album]
        do {
            albums = try await Self.pages(upTo: Self.releaseLimit) { offset in
                let fetch = api.fetch("v1/browse/new-releases", ["limit": "50", "offset": "\(offset)"])
                return try await (call(fetch.unhurried) as Albums).albums
            }
        } catch let error as APIError where [.serviceRefused, .notFound].contains(error.code) {
            // That list is closed to apps made since February 2026.
            albums = try await Self.pages(upTo: Self.releaseLimit) {
                try await search(offset: $0, isUrgent: false)
            }
        }
        return albums.map(listing)
    }

    /// With its tracks.
    public func album(_ key: String) async throws -> ListedAlbum {
        guard key.isPlainKey else { throw APIError(.notAtService(service: api.name)) }
        let album: Album = try await call(api.fetch("v1/albums/\(key)"))
        let tracks = try await Self.pages(upTo: Self.trackLimit) { offset in
            if offset == 0, let first = album.tracks { return first }
            return try await call(
                api.fetch("v1/albums/\(key)/tracks", ["limit": "50", "offset": "\(offset)"]))
        }
        var listed = listing(of: album)
        listed.tracks = tracks.map {
            ListedSong(
                key: $0.id ?? "", title: $0.name, artists: $0.artists.map(\.name), duration: $0.duration)
        }
        return listed
    }

    /// New apps get ten results at a time.
    private func search(offset: Int, isUrgent: Bool) async throws -> Paging<Album> {
        let fetch = api.fetch(
            "v1/search", ["q": "tag:new", "type": "album", "limit": "10", "offset": "\(offset)"])
        return try await (call(isUrgent ? fetch : fetch.unhurried) as Albums).albums
    }

    /// The address of the next page is not followed, because the token would go with it.
    private static func pages<Element>(
        upTo limit: Int, _ page: (_ offset: Int) async throws -> Paging<Element>
    ) async throws -> [Element] {
        var elements: [Element] = []
        var offset = 0
        while offset < limit {
            let next = try await page(offset)
            elements += next.items.all
            guard next.next != nil, !next.items.all.isEmpty else { break }
            offset += min(max(next.limit ?? 0, next.items.all.count), limit)
        }
        return elements
    }

    private func call<Reply: Decodable>(_ request: Fetch) async throws -> Reply {
        func send(_ bearer: String) async throws -> Fetched {
            var fetch = request
            fetch.headers["Authorization"] = "Bearer \(bearer)"
            return try await api.http.ask(api.name, fetch)
        }
        var bearer = try await token.current()
        var answer = try await send(bearer)
        if answer.status == 401 {
            bearer = try await token.current(insteadOf: bearer)
            answer = try await send(bearer)
        }
        guard let reply: Reply = try answer.reply(from: api.name, hiding: bearer) else {
            throw APIError(.notAtService(service: api.name))
        }
        return reply
    }

    private func listing(of album: Album) -> ListedAlbum {
        let names = album.artists.map(\.name)
        var listed = ListedAlbum(
            key: album.id, title: album.name, credit: names.joined(separator: ", "), artists: names)
        listed.cover = api.link(album.images?.max { $0.width ?? 0 < $1.width ?? 0 }?.url)
        listed.date = album.date
        return listed
    }
}

extension Spotify {
    private struct Paging<Element: Decodable>: Decodable {
        let items: LenientList<Element>
        let limit: Int?
        let next: String?
    }

    private struct Albums: Decodable {
        let albums: Paging<Album>
    }

    private struct Artist: Decodable {
        let name: String
    }

    private struct Album: Decodable {
        struct Image: Decodable {
            let url: String
            let width: Int?
        }

        enum CodingKeys: String, CodingKey {
            case id, name, artists, images, tracks
            case date = "release_date"
        }

        let id: String
        let name: String
        let artists: [Artist]
        let images: [Image]?
        let date: String?
        let tracks: Paging<Track>?
    }

    private struct Track: Decodable {
        enum CodingKeys: String, CodingKey {
            case id, name, artists
            case duration = "duration_ms"
        }

        let id: String?
        let name: String
        let artists: [Artist]
        let duration: Milliseconds?
    }
}
