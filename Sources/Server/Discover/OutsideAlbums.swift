import Accounts
import EarshotAPI
import EarshotModel
import Items
import Library
import ServerCore
import Synchronization
import SystemSupport
import Text
import WebServices

/// New releases, and the pages of albums in outside catalogs.
public final class OutsideAlbums: Sendable {
    /// Its raw value starts an album's id.
    private enum Origin: String {
        case spotify
        case musicBrainz = "musicbrainz"
        case netEase = "netease"
    }

    /// One answer about what is new.
    private struct ReleaseList {
        let service: OutsideService
        let albums: [(album: ListedAlbum, artistKeys: [String])]
        let time = ContinuousClock.now
    }

    private struct State {
        var last: ReleaseList?
        var gathering: Task<ReleaseList, any Error>?
    }

    private static let freshness = Duration.seconds(6 * 3600)
    private static let waitLimit = Duration.seconds(6)
    private static let releaseLimit = 120

    private let context: DiscoverContext
    private let metadata: MetadataServices
    private let songs: OutsideSongs
    private let state = Mutex(State())

    init(context: DiscoverContext, metadata: MetadataServices, songs: OutsideSongs) {
        self.context = context
        self.metadata = metadata
        self.songs = songs
    }

    // MARK: New releases

    /// An old answer is given at once, while a new one is fetched. An event says when that has come.
    public func newReleases(for viewer: Viewer) async throws -> NewReleases {
        let (last, gathering) = state.withLock { state in
            let isFresh =
                state.last.map {
                    .now < $0.time + ($0.albums.isEmpty ? Self.freshness / 100 : Self.freshness)
                } ?? false
            if !isFresh, state.gathering == nil { state.gathering = Task(operation: gather) }
            return (state.last, state.gathering)
        }
        let found = last == nil ? try await gathering?.value(within: Self.waitLimit) : last
        guard let releases = found else {
            throw APIError(.newReleasesLoading)
        }
        let known = try await context.musicLibrary.read(for: viewer) {
            try $0.artists(knownAs: releases.albums.flatMap(\.artistKeys))
        }
        let isKnown = releases.albums.map { $0.artistKeys.contains { known[$0] != nil } }
        let order = isKnown.indices.filter { isKnown[$0] } + isKnown.indices.filter { !isKnown[$0] }
        let chosen = order.prefix(Self.releaseLimit).map { releases.albums[$0].album }
        let origin: Origin = releases.service == .spotify ? .spotify : .musicBrainz
        return NewReleases(
            service: releases.service, albums: try await present(chosen, from: origin, to: viewer))
    }

    func forgetReleases() {
        state.withLock { state in
            state.gathering?.cancel()
            state = State()
        }
    }

    @Sendable private func gather() async throws -> ReleaseList {
        let outcome = await Result(awaiting: fetchReleases)
        // The setup has changed meanwhile.
        guard !Task.isCancelled else { throw APIError(.newReleasesLoading) }
        state.withLock { $0 = State(last: (try? outcome.get()) ?? $0.last) }
        let releases = try outcome.get()
        context.events.publish(ServerEvent(.discoveryChanged), to: .everyone)
        return releases
    }

    /// From Spotify, or failing that from ListenBrainz.
    private func fetchReleases() async throws -> ReleaseList {
        let sources: [(any ReleaseSource)?] = try await [
            context.clients.clientIfOn(Spotify.self), context.clients.clientIfOn(ListenBrainz.self),
        ]
        var failure: (any Error)?
        var empty: ReleaseList?
        for source in sources.compactMap(\.self) {
            do {
                let albums = try await source.newReleases().uniqued { [$0.title, $0.credit] }
                let releases = ReleaseList(
                    service: type(of: source).service, albums: albums.map { ($0, $0.artistKeys) })
                guard albums.isEmpty else { return releases }
                empty = empty ?? releases
            } catch {
                failure = failure ?? error
            }
        }
        if let empty { return empty }
        throw failure
            ?? APIError(.newReleasesNotSetUp)
    }

    // MARK: Albums

    public func albums(
        matching text: String, _ page: PageRequest, for viewer: Viewer
    ) async throws -> Page<OutsideAlbum> {
        let service = try await context.clients.client(NetEase.self)
        let text = try text.checkedAsQuery()
        let (albums, total) = text.isEmpty ? ([], 0) : try await service.albums(matching: text, page)
        return Page(
            found: try await present(Array(albums.prefix(page.limit)), from: .netEase, to: viewer), at: page,
            total: total)
    }

    public func contents(of id: OutsideAlbumID, for viewer: Viewer) async throws -> OutsideAlbumContents {
        let parts = id.rawValue.split(separator: "-", maxSplits: 1).map(String.init)
        let origin = try (parts.count == 2 ? Origin(rawValue: parts[0]) : nil).orNotFound(.album)
        let (album, link) = try await read(parts[1], from: origin)

        let playable = origin == .netEase ? try await songs.items(for: album.tracks, viewer: viewer) : []
        let owned = try await context.musicLibrary.read(for: viewer) { try album.ownCopies(in: $0) }
        let tracks = zip(album.tracks, owned).map { song, own in
            OutsideTrack(
                title: song.title.asName ?? "…", artist: song.credit.asName ?? "", duration: song.duration,
                item: own ?? playable.first { $0.id == song.id }, isOwned: own != nil)
        }
        return OutsideAlbumContents(
            album: try await present([album], from: origin, to: viewer)[0], link: link, tracks: tracks)
    }

    private func read(_ key: String, from origin: Origin) async throws -> (ListedAlbum, link: String) {
        switch origin {
        case .spotify:
            return (
                try await context.clients.client(Spotify.self).album(key),
                "https://open.spotify.com/album/\(key)"
            )
        case .netEase:
            return (
                try await context.clients.client(NetEase.self).album(key),
                "https://music.163.com/album?id=\(key)"
            )
        case .musicBrainz:
            // ListenBrainz names a release, and leaves its tracks to MusicBrainz.
            _ = try await context.clients.client(ListenBrainz.self)
            let found = try await metadata.musicBrainz().album(key)
            let listed = state.withLock { $0.last?.albums.first { $0.album.key == key }?.album }
            var album = listed ?? found
            album.tracks = found.tracks
            if listed == nil {
                album.cover = try await metadata.archive().cover(ofRelease: key, picture: nil)
            }
            return (album, "https://musicbrainz.org/release/\(key)")
        }
    }

    private func present(
        _ albums: [ListedAlbum], from origin: Origin, to viewer: Viewer
    ) async throws -> [OutsideAlbum] {
        let archive = try await metadata.archive()
        return try await context.musicLibrary.write(for: viewer) { editor in
            let known = try editor.library.artists(knownAs: albums.flatMap(\.artistKeys))
            return try albums.map { album in
                let archived = album.archivedCover.flatMap {
                    archive.cover(ofRelease: $0.release, picture: $0.picture)
                }
                return OutsideAlbum(
                    id: OutsideAlbumID(rawValue: "\(origin.rawValue)-\(album.key)"),
                    title: album.title.asName ?? "…",
                    artist: album.credit.asName ?? "",
                    artwork: try OutsideItemTable(db: editor.db).artwork(
                        at: album.cover ?? archived, shownTo: viewer.user.id),
                    date: album.date.map { String($0.prefix(10)) },
                    artistID: album.artistKeys.lazy.compactMap { known[$0] }.first)
            }
        }
    }
}

extension ListedAlbum {
    var artistKeys: [String] { artists.compactMap(\.asName?.artistKey) }
}
