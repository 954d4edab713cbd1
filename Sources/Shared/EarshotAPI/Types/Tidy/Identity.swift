import EarshotModel

/// What a track is, according to MusicBrainz.
public struct Identity: Codable, Equatable, Sendable {
    public let recordingID: String
    public let title: String
    public let credit: ArtistCredit?
    public let duration: Milliseconds?
    /// With none, the track stays on its album.
    public var release: Release?
    /// Its place on that release.
    public var disc: Int?
    public var number: Int?

    public init(recordingID: String, title: String, credit: ArtistCredit?, duration: Milliseconds?) {
        self.recordingID = recordingID
        self.title = title
        self.credit = credit
        self.duration = duration
    }
}

/// Who made a recording or a release.
public struct ArtistCredit: Codable, Equatable, Sendable {
    public struct CreditedArtist: Codable, Equatable, Sendable {
        public let id: String
        public let name: String
        public let sortName: String?

        public init(id: String, name: String, sortName: String?) {
            self.id = id
            self.name = name
            self.sortName = sortName
        }
    }

    /// As it is written, such as "Ann feat. Bob".
    public let text: String
    public let artists: [CreditedArtist]

    public init(text: String, artists: [CreditedArtist]) {
        self.text = text
        self.artists = artists
    }
}

/// One edition of an album.
public struct Release: Codable, Equatable, Sendable {
    public let id: String
    public let title: String
    public var credit: ArtistCredit?
    public var year: Int?
    /// Where it came out, as a two-letter code.
    public var country: String?
    /// Such as "CD".
    public var format: String?
    public var trackCount: Int?

    public init(id: String, title: String) {
        self.id = id
        self.title = title
    }
}

/// Something that a track may be.
public struct RecordingMatch: Codable, Equatable, Sendable {
    public let identity: Identity
    /// How much longer the recording is than the track.
    public let lengthDifference: Milliseconds?

    public init(identity: Identity, lengthDifference: Milliseconds?) {
        self.identity = identity
        self.lengthDifference = lengthDifference
    }
}

/// What to search for. At least one name is needed. The album only helps to rank.
public struct RecordingQuery: Codable, Sendable {
    public let item: ItemID
    public let title: String?
    public let artist: String?
    public let album: String?

    public init(item: ItemID, title: String? = nil, artist: String? = nil, album: String? = nil) {
        self.item = item
        self.title = title
        self.artist = artist
        self.album = album
    }
}

/// What to search for. At least one name is needed.
public struct ReleaseQuery: Codable, Sendable {
    public let album: AlbumID
    public let title: String?
    public let artist: String?

    public init(album: AlbumID, title: String? = nil, artist: String? = nil) {
        self.album = album
        self.title = title
        self.artist = artist
    }
}

/// Names an album, and a release by its MusicBrainz id.
public struct ReleasePath: Codable, Sendable {
    public let album: AlbumID
    public let release: String

    public init(album: AlbumID, release: String) {
        self.album = album
        self.release = release
    }
}

/// An album's tracks beside a release's.
public struct ReleasePairing: Codable, Equatable, Sendable {
    public struct TrackPair: Codable, Equatable, Sendable {
        public let item: Item
        /// A place in `identities`. None if no track of the release fits.
        public let identity: Int?

        public init(item: Item, identity: Int?) {
            self.item = item
            self.identity = identity
        }
    }

    /// The release's tracks, in order.
    public let identities: [Identity]
    /// The album's tracks, in order.
    public let pairs: [TrackPair]

    public init(identities: [Identity], pairs: [TrackPair]) {
        self.identities = identities
        self.pairs = pairs
    }
}

/// What the owner says that some tracks are.
public struct Identification: Codable, Sendable {
    public struct Binding: Codable, Sendable {
        public let item: ItemID
        public let identity: Identity
    }

    public let bindings: [Binding]
    /// When a whole album is matched. Its other tracks then go along to the release, under their own titles.
    public let album: AlbumID?
    /// Changes nothing.
    public let isPreview: Bool?

    public init(bindings: [Binding], album: AlbumID? = nil, isPreview: Bool? = nil) {
        self.bindings = bindings
        self.album = album
        self.isPreview = isPreview
    }
}

/// What the library itself can tell about a track.
public struct Recognition: Codable, Equatable, Sendable {
    public let offer: IdentityOffer?

    public init(offer: IdentityOffer?) {
        self.offer = offer
    }
}

/// The names that the owner gave to another copy of the same recording, which may have gone since.
public struct IdentityOffer: Codable, Equatable, Sendable {
    public let source: ItemID
    public let title: String
    public let artist: String?
    public let album: String

    public init(source: ItemID, title: String, artist: String?, album: String) {
        self.source = source
        self.title = title
        self.artist = artist
        self.album = album
    }
}

/// Takes up an `IdentityOffer`.
public struct Adoption: Codable, Sendable {
    public let source: ItemID
    /// Changes nothing.
    public let isPreview: Bool?

    public init(source: ItemID, isPreview: Bool? = nil) {
        self.source = source
        self.isPreview = isPreview
    }
}

/// The owner's choices of outside catalogs. What is left out has its default.
public struct CatalogSettings: Codable, Equatable, Sendable {
    public var musicBrainz: String?
    public var coverArtArchive: String?
    public var acoustID: String?
    /// It is never sent back. Left out, the stored one stays as long as the address does; empty, it is forgotten.
    public var acoustIDKey: String?
    /// Only in replies.
    public var hasAcoustIDKey: Bool?

    public init() {}
}
