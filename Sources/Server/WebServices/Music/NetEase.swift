import EarshotAPI
import EarshotModel
import Foundation
import Networking
import SystemSupport

/// NetEase Cloud Music, through a gateway that the owner runs. What it withholds is taken as withheld.
public struct NetEase: ServiceClient {
    /// What may be heard of a song, and where, for a while.
    public struct Playable: Sendable {
        public let link: Link
        public let format: AudioFormat
        public let size: Int64?
        public let life: Duration
        public let isClip: Bool
        public let clipLength: Milliseconds?
        /// Of the audio, if it is given.
        public let digest: String?
    }

    public static let service = OutsideService.netEase
    public static let pageLimit = 100
    private static let latestTime: Timestamp = 1 << 44

    private let api: ServiceEndpoints
    private let cookie: String?

    public init(_ setup: ServiceSetup, http: HTTPClient) throws {
        api = try ServiceEndpoints(setup, usually: nil, onePer: .milliseconds(50), http: http)
        cookie = setup.secret.map { $0.contains("=") ? $0 : "MUSIC_U=\($0)" }
    }

    /// NetEase gives its hot searches even to a gateway that it refuses all else.
    public func test() async throws {
        let found = try await songs(matching: "music", PageRequest(limit: 1)).songs
        guard let song = found.first else {
            throw APIError(.serviceDown(service: api.name, cause: .noSearchResults))
        }
        _ = try await playables([song.key])
    }

    public func hotSearches() async throws -> [String] {
        struct Reply: Decodable {
            struct Entry: Decodable { let searchWord: String }
            let data: LenientList<Entry>
        }
        return try await (call(api.fetch("search/hot/detail")) as Reply).data.all.map(\.searchWord)
    }

    public func suggestions(for text: String) async throws -> [String] {
        struct Found: Decodable {
            struct Match: Decodable { let keyword: String }
            let allMatch: LenientList<Match>?
            let songs: LenientList<Song>?
        }
        let reply: Result<Found> = try await call(
            api.fetch("search/suggest", ["keywords": text, "type": "mobile"]))
        return reply.result?.allMatch?.all.map(\.keyword) ?? reply.result?.songs?.all.map(\.name) ?? []
    }

    public func songs(
        matching text: String, _ page: PageRequest
    ) async throws -> (songs: [ListedSong], total: Int) {
        struct Found: Decodable {
            let songs: LenientList<Song>?
            let songCount: Int?
        }
        let found: Found? = try await search(text, type: 1, page)
        return (found?.songs?.all.map(listing) ?? [], found?.songCount ?? 0)
    }

    public func albums(
        matching text: String, _ page: PageRequest
    ) async throws -> (albums: [ListedAlbum], total: Int) {
        struct Found: Decodable {
            let albums: LenientList<Album>?
            let albumCount: Int?
        }
        let found: Found? = try await search(text, type: 10, page)
        return (found?.albums?.all.map(listing) ?? [], found?.albumCount ?? 0)
    }

    /// With its tracks.
    public func album(_ key: String) async throws -> ListedAlbum {
        struct Reply: Decodable {
            let album: Album
            let songs: LenientList<Song>?
        }
        guard key.isPlainKey else { throw APIError(.notAtService(service: api.name)) }
        let reply: Reply = try await call(api.fetch("album", ["id": key]))
        var album = listing(of: reply.album)
        album.tracks = ((reply.songs ?? reply.album.songs)?.all ?? []).map { song in
            var track = listing(of: song)
            track.cover = track.cover ?? album.cover
            return track
        }
        return album
    }

    /// With its songs in order.
    public func playlist(_ key: String) async throws -> (name: String, summary: String?, songs: [ListedSong])
    {
        struct Reply: Decodable {
            struct Details: Decodable {
                struct Entry: Decodable { let id: UInt64 }
                let name: String
                let description: String?
                let trackIds: LenientList<Entry>
            }
            let playlist: Details
        }
        guard key.isPlainKey else { throw APIError(.notAtService(service: api.name)) }
        let playlist = try await (call(api.fetch("playlist/detail", ["id": key]).unhurried) as Reply).playlist
        var listed: [ListedSong] = []
        for entries in playlist.trackIds.all.prefix(Entry.countLimit).batches(of: Self.pageLimit) {
            let keys = entries.map { "\($0.id)" }
            let found = Dictionary(try await songs(keys).map { ($0.key, $0) }) { first, _ in first }
            listed += keys.compactMap { found[$0] }
        }
        return (playlist.name, playlist.description, listed)
    }

    public func songs(_ keys: [String]) async throws -> [ListedSong] {
        struct Reply: Decodable { let songs: LenientList<Song> }
        let fetch = api.fetch("song/detail", ["ids": keys.joined(separator: ",")])
        return try await (call(fetch) as Reply).songs.all.map(listing)
    }

    /// By key, with `nil` for a song that is withheld. One that the answer leaves out is left out.
    public func playables(_ keys: [String], waitLimit: Duration? = nil) async throws -> [String: Playable?] {
        struct Reply: Decodable { let data: LenientList<Address> }
        // Without a time in the request, the gateway repeats its last answer for two minutes.
        var fetch = api.fetch(
            "song/url/v1",
            [
                "id": keys.joined(separator: ","), "level": "exhigh",
                "timestamp": "\(Int64(Date.now.timeIntervalSince1970 * 1000))",
            ])
        fetch.waitLimit = waitLimit ?? fetch.waitLimit
        let addresses = try await (call(fetch) as Reply).data.all
        return Dictionary(addresses.map { ("\($0.id)", playable(at: $0)) }) { first, _ in first }
    }

    private func search<Found: Decodable>(
        _ text: String, type: Int, _ page: PageRequest
    ) async throws -> Found? {
        let limit = min(page.limit, Self.pageLimit)
        let fetch = api.fetch(
            "cloudsearch",
            ["keywords": text, "type": "\(type)", "limit": "\(limit)", "offset": "\(page.offset)"])
        return try await (call(fetch) as Result<Found>).result
    }

    /// Its errors are in the body, whatever the status is.
    private func call<Reply: Decodable>(_ request: Fetch) async throws -> Reply {
        var fetch = request
        fetch.headers["Cookie"] = cookie
        let answer = try await api.http.ask(api.name, fetch)
        switch (try? JSONDecoder().decode(Status.self, from: Data(answer.body)))?.code.map(\.magnitude) {
        case 301:
            throw APIError(.netEaseSignInNeeded)
        case 404: throw APIError(.notAtService(service: api.name))
        case 405, 406: throw APIError(.serviceBusy(service: api.name, serviceMessage: nil))
        case let code? where code != 200 && answer.status < 500 && answer.status != 429:
            let words = answer.explanation(hiding: cookie)
            let status = Int(clamping: code)
            var error = APIError(
                code == 460
                    ? .netEaseRegionBlocked(status: status, serviceMessage: words)
                    : .netEaseRefused(status: status, serviceMessage: words))
            error.serviceMessage = words
            throw error
        default:
            guard let reply: Reply = try answer.reply(from: api.name, hiding: cookie) else {
                throw APIError(.serviceDown(service: api.name, cause: answer.failureCause(hiding: cookie)))
            }
            return reply
        }
    }

    private func playable(at address: Address) -> Playable? {
        guard let link = api.link(address.url) else { return nil }
        let formats: [String: AudioFormat] = ["mp3": .mp3, "flac": .flac, "m4a": .aac]
        return Playable(
            link: link, format: formats[address.type?.lowercased() ?? "mp3"] ?? .other, size: address.size,
            life: .seconds(min(max(address.expi ?? 1200, 0), 86_400)),
            isClip: address.freeTrialInfo?.isClip == true,
            clipLength: address.freeTrialInfo?.length,
            digest: address.md5.flatMap { $0.isPlainKey ? $0 : nil })
    }

    private func listing(of song: Song) -> ListedSong {
        let album = song.al ?? song.album
        var listed = ListedSong(
            key: "\(song.id)", title: song.name, artists: (song.ar ?? song.artists ?? []).compactMap(\.name),
            duration: song.dt ?? song.duration)
        listed.album = album?.name
        listed.cover = cover(at: album?.picUrl)
        return listed
    }

    private func listing(of album: Album) -> ListedAlbum {
        let names = (album.artists ?? [album.artist].compactMap(\.self)).compactMap(\.name)
        var listed = ListedAlbum(
            key: "\(album.id)", title: album.name, credit: names.joined(separator: ", "), artists: names)
        listed.cover = cover(at: album.picUrl)
        if let time = album.publishTime, (1..<Self.latestTime).contains(time) {
            // It is midnight in Beijing.
            let day = Date(timeIntervalSince1970: Double(time / 1000)).addingTimeInterval(8 * 3600)
            listed.date = String(day.ISO8601Format().prefix(10))
        }
        return listed
    }

    /// The original can have tens of megabytes.
    private func cover(at text: String?) -> Link? {
        api.link(text).map { Link(address: $0.address.adding(["param": "1000y1000"]), origin: $0.origin) }
    }
}
