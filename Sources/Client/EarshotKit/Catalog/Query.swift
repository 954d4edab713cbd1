/// Something to read from a server, of which a `Catalog` keeps the last answer.
public struct Query<Value: Codable & Sendable>: Sendable {
    /// Tells it from every other.
    public let key: String
    let fetch: @Sendable (Client) async throws -> Value

    public init(key: String, fetch: @escaping @Sendable (Client) async throws -> Value) {
        self.key = key
        self.fetch = fetch
    }
}

/// How the keys start of queries that go out of date together.
enum QueryPrefix {
    static let any = ""
    static let lyrics = "lyrics/"
    static let podcasts = "podcasts/"
}

extension Query<[Artist]> {
    /// By romanised name.
    public static var artists: Self { Self(key: "artists") { try await $0.all(API.artists) } }
}

extension Query<Artist> {
    public static func artist(_ artist: ArtistID) -> Self {
        Self(key: "artist/\(artist)") { try await $0.call(API.artist, ArtistPath(artist: artist)) }
    }
}

extension Query<Album> {
    public static func album(_ album: AlbumID) -> Self {
        Self(key: "album/\(album)") { try await $0.call(API.album, AlbumPath(album: album)) }
    }
}

extension Query<[Album]> {
    /// By romanised title.
    public static var allAlbums: Self { Self(key: "albums") { try await $0.all(API.albums, AlbumFilter()) } }

    /// The newest first, and then those that they appear on.
    public static func albums(of artist: ArtistID) -> Self {
        Self(key: "albums/\(artist)") { try await $0.all(API.artistAlbums, ArtistPath(artist: artist)) }
    }
}

extension Query<[Track]> {
    /// In playing order.
    public static func tracks(of album: AlbumID) -> Self {
        Self(key: "tracks/\(album)") { try await $0.all(API.albumTracks, AlbumPath(album: album)) }
    }
}

extension Query<[Entry]> {
    /// As the server has them. `Listening.playlistPage` also has the edits that are on their way.
    public static func entries(of playlist: PlaylistID) -> Self {
        Self(key: "entries/\(playlist)") {
            try await $0.all(API.playlistEntries, PlaylistPath(playlist: playlist))
        }
    }
}

extension Query<Transcript> {
    /// Its times fit this version of the audio.
    public static func transcript(of item: Item) -> Self {
        let query = TranscriptQuery(item: item.id, version: item.audioVersion)
        return Self(key: "transcript/\(item.id)/\(item.audioVersion)") {
            try await $0.call(API.transcript, query)
        }
    }
}

extension Query<[Lyrics]> {
    /// The timed ones first.
    public static func lyrics(of item: ItemID) -> Self {
        Self(key: "\(QueryPrefix.lyrics)\(item)") { try await $0.call(API.lyrics, ItemPath(item: item)) }
    }
}

extension Query<[Series]> {
    /// That with the newest episode first.
    public static var allSeries: Self {
        Self(key: "\(QueryPrefix.podcasts)series") { try await $0.call(API.allSeries) }
    }
}

extension Query<Episode> {
    public static func episode(_ item: ItemID) -> Self {
        Self(key: "\(QueryPrefix.podcasts)episode/\(item)") {
            try await $0.call(API.episode, ItemPath(item: item))
        }
    }
}

extension Query<ShowNotes> {
    /// Of a subscribed episode.
    public static func showNotes(of item: ItemID) -> Self {
        Self(key: "showNotes/\(item)") { try await $0.call(API.showNotes, ItemPath(item: item)) }
    }
}

// `Listening` reads the rest by itself.

extension Query<[Playlist]> {
    static var playlists: Self { Self(key: "playlists") { try await $0.all(API.playlists) } }
}

extension Query<[ItemID]> {
    static var favourites: Self { Self(key: "favourites") { try await $0.call(API.favourites) } }
}

extension Query<[Episode]> {
    static var episodes: Self { Self(key: "episodes") { try await $0.all(API.episodes, EpisodeFilter()) } }
}

extension Query<[ResumePoint]> {
    static var resumePoints: Self { Self(key: "resumePoints") { try await $0.call(API.resumePoints) } }
}

extension Query<SearchKeys> {
    static func searchKeys(of item: ItemID) -> Self {
        Self(key: "searchKeys/\(item)") { try await $0.call(API.searchKeys, ItemPath(item: item)) }
    }
}
