import EarshotModel

/// Every endpoint of the server.
public enum API {
    public static let appName = "Earshot"
    public static let version = "0.1.0"
    /// The query parameter that carries a media token.
    public static let mediaTokenParameter = "token"

    public static let all: [any AnyEndpoint] =
        [
            health, openAPI, events, networkAddresses,
            library, artists, artist, artistAlbums, albums, album, albumTracks, genres, folder,
            track, item, lyrics, artwork,
            suggest, search, mostPlayed,
            fileArtist, startScan, fetchArtistAliases, skippedFiles, jobs, cancelJob, dataHealth,
        ] + accounts + sound + listening + offline + podcasts + making + tidying + discovering + radio
        + subscribing + lists + importing

    // MARK: The server

    public static let health = Endpoint<HealthQuery, Nothing, Health>(
        "health", .get, "/healthz", access: .anyone,
        summary:
            "Identifies this Earshot server. Given a key and a challenge, it proves its identity."
    )

    public static let networkAddresses = Endpoint<Nothing, Nothing, [String]>(
        "networkAddresses", .get, "/api/v1/network-addresses", access: .listener,
        summary: "This machine's addresses on its networks, most likely first, for connecting a phone.")

    public static let openAPI = Endpoint<Nothing, Nothing, DocumentReply>(
        "openAPI", .get, "/api/v1/openapi.json", access: .anyone,
        summary: "This document. It is the same on every server of one version.")

    public static let events = Endpoint<Nothing, Nothing, EventsReply<ServerEvent>>(
        "events", .get, "/api/v1/events", access: .media,
        summary: "A stream of change events. Events are not replayed, so reload after connecting.")

    // MARK: The library

    public static let library = Endpoint<Nothing, Nothing, LibrarySummary>(
        "library", .get, "/api/v1/library", access: .listener,
        summary: "The size of the library.")

    public static let artists = Endpoint<PageRequest, Nothing, Page<Artist>>(
        "artists", .get, "/api/v1/artists", access: .listener,
        summary: "The artists who have albums, by romanised name.")

    public static let artist = Endpoint<ArtistPath, Nothing, Artist>(
        "artist", .get, "/api/v1/artists/{artist}", access: .listener,
        summary: "One artist. A merged ID resolves to its successor.", errors: [.notFound])

    public static let artistAlbums = Endpoint<Paged<ArtistPath>, Nothing, Page<Album>>(
        "artistAlbums", .get, "/api/v1/artists/{artist}/albums", access: .listener,
        summary: "An artist's albums, newest first, and then those that they appear on.", errors: [.notFound])

    public static let albums = Endpoint<Paged<AlbumFilter>, Nothing, Page<Album>>(
        "albums", .get, "/api/v1/albums", access: .listener,
        summary: "Every album, or those of one genre, by romanised title.")

    public static let album = Endpoint<AlbumPath, Nothing, Album>(
        "album", .get, "/api/v1/albums/{album}", access: .listener,
        summary: "One album. A merged ID resolves to its successor.", errors: [.notFound])

    public static let albumTracks = Endpoint<Paged<AlbumPath>, Nothing, Page<Track>>(
        "albumTracks", .get, "/api/v1/albums/{album}/tracks", access: .listener,
        summary: "An album's tracks, in playing order.", errors: [.notFound])

    public static let genres = Endpoint<Nothing, Nothing, [Genre]>(
        "genres", .get, "/api/v1/genres", access: .listener,
        summary: "Every genre, by name.")

    public static let folder = Endpoint<FolderQuery, Nothing, FolderContents>(
        "folder", .get, "/api/v1/folders", access: .listener,
        summary: "A folder's contents. With no folder: the music folders, or the contents of the only one.",
        errors: [.notFound])

    public static let track = Endpoint<ItemPath, Nothing, Track>(
        "track", .get, "/api/v1/tracks/{item}", access: .listener,
        summary: "One track. A merged ID resolves to its successor.", errors: [.notFound])

    public static let lyrics = Endpoint<ItemPath, Nothing, [Lyrics]>(
        "lyrics", .get, "/api/v1/items/{item}/lyrics", access: .listener,
        summary: "All versions of an item's lyrics, synced lyrics first.", errors: [.notFound])

    public static let item = Endpoint<ItemPath, Nothing, Item>(
        "item", .get, "/api/v1/items/{item}", access: .listener,
        summary: "One item, with the audio version that its file has now.",
        errors: [.fileMissing] + relayErrors)

    public static let artwork = Endpoint<ArtworkPath, Nothing, PictureReply>(
        "artwork", .get, "/api/v1/artwork/{artwork}/{size}", access: .media,
        summary: "A cover whose bytes never change.",
        errors: [.notFound, .fileMissing, .cannotConvert, .privateAddress, .deadAddress])

    // MARK: Searching

    public static let suggest = Endpoint<SearchQuery, Nothing, SearchResults>(
        "suggest", .get, "/api/v1/search/next", access: .listener,
        summary: "The best few matches for a partial query, and the characters that can follow.")

    public static let search = Endpoint<Paged<ScopedSearchQuery>, Nothing, SearchResults>(
        "search", .get, "/api/v1/search", access: .listener,
        summary: "Every match, the best first.")

    public static let mostPlayed = Endpoint<Nothing, Nothing, [SearchHit]>(
        "mostPlayed", .get, "/api/v1/search/most-played", access: .listener,
        summary: "The ten tracks that this server's listeners have played most in the last 30 days.")

    // MARK: The owner's tools

    public static let fileArtist = Endpoint<ArtistPath, Filing, Artist>(
        "fileArtist", .post, "/api/v1/artists/{artist}/filing", access: .editor,
        summary: "Corrects an artist's region and sort name. Omitted values are derived from the music.",
        errors: [.notFound])

    public static let startScan = Endpoint<Nothing, Nothing, Job>(
        "startScan", .post, "/api/v1/library/scan", access: .owner,
        summary: "Scans the music folders for changes. At most one scan is queued behind the running one.")

    public static let fetchArtistAliases = Endpoint<Nothing, Nothing, Job>(
        "fetchArtistAliases", .post, "/api/v1/library/artist-aliases", access: .owner,
        summary:
            "Fetches aliases for artists with MusicBrainz IDs, so that search finds them.")

    public static let skippedFiles = Endpoint<PageRequest, Nothing, Page<SkippedFile>>(
        "skippedFiles", .get, "/api/v1/library/skipped", access: .editor,
        summary: "The files and folders that the last scan could not read.")

    public static let jobs = Endpoint<PageRequest, Nothing, Page<Job>>(
        "jobs", .get, "/api/v1/jobs", access: .owner,
        summary: "Recent background work, newest first.")

    public static let cancelJob = Endpoint<JobPath, Nothing, Job>(
        "cancelJob", .post, "/api/v1/jobs/{job}/cancel", access: .owner,
        summary: "Cancels a job. Finished work is kept.", errors: [.notFound])

    public static let dataHealth = Endpoint<Nothing, Nothing, DataHealth>(
        "dataHealth", .get, "/api/v1/data-health", access: .owner,
        summary: "The health of the database, the nightly backups and the disk.")
}
