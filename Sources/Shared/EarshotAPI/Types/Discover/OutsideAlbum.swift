import EarshotModel

/// An album in an outside catalog.
public struct OutsideAlbum: Codable, Equatable, Sendable {
    public let id: OutsideAlbumID
    public let title: String
    public let artist: String
    public let artwork: ArtworkID?
    /// As much of YYYY-MM-DD as is known.
    public let date: String?
    /// The first of its artists whom the library has.
    public let artistID: ArtistID?

    public init(
        id: OutsideAlbumID, title: String, artist: String, artwork: ArtworkID?, date: String?,
        artistID: ArtistID?
    ) {
        self.id = id
        self.title = title
        self.artist = artist
        self.artwork = artwork
        self.date = date
        self.artistID = artistID
    }
}

/// What has just come out, and who says so.
public struct NewReleases: Codable, Equatable, Sendable {
    public let service: OutsideService
    public let albums: [OutsideAlbum]

    public init(service: OutsideService, albums: [OutsideAlbum]) {
        self.service = service
        self.albums = albums
    }
}

/// An outside album, with its tracks in order.
public struct OutsideAlbumContents: Codable, Equatable, Sendable {
    public let album: OutsideAlbum
    /// Its page at its service.
    public let link: String
    public let tracks: [OutsideTrack]

    public init(album: OutsideAlbum, link: String, tracks: [OutsideTrack]) {
        self.album = album
        self.link = link
        self.tracks = tracks
    }
}

/// One track of an outside album.
public struct OutsideTrack: Codable, Equatable, Sendable {
    public let title: String
    public let artist: String
    public let duration: Milliseconds?
    /// What plays for it: the library's copy, or else the service's own if it has audio.
    public let item: Item?
    /// Whether that is the library's.
    public let isOwned: Bool

    public init(title: String, artist: String, duration: Milliseconds?, item: Item?, isOwned: Bool) {
        self.title = title
        self.artist = artist
        self.duration = duration
        self.item = item
        self.isOwned = isOwned
    }
}

/// Names an outside album.
public struct OutsideAlbumPath: Codable, Sendable {
    public let album: OutsideAlbumID

    public init(album: OutsideAlbumID) {
        self.album = album
    }
}
