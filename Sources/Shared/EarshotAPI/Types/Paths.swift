import EarshotModel

/// Names an artist.
public struct ArtistPath: Codable, Sendable {
    public let artist: ArtistID

    public init(artist: ArtistID) {
        self.artist = artist
    }
}

/// Names an album.
public struct AlbumPath: Codable, Sendable {
    public let album: AlbumID

    public init(album: AlbumID) {
        self.album = album
    }
}

/// Names a playlist.
public struct PlaylistPath: Codable, Sendable {
    public let playlist: PlaylistID

    public init(playlist: PlaylistID) {
        self.playlist = playlist
    }
}

/// Names an app password.
public struct AppPasswordPath: Codable, Sendable {
    public let appPassword: AppPasswordID

    public init(appPassword: AppPasswordID) {
        self.appPassword = appPassword
    }
}

/// What has been typed.
public struct SearchQuery: Codable, Sendable {
    public let q: String

    public init(q: String) {
        self.q = q
    }
}

/// What to search for, and where: everywhere by default.
public struct ScopedSearchQuery: Codable, Sendable {
    public let q: String
    public let scope: SearchScope?

    public init(q: String, scope: SearchScope? = nil) {
        self.q = q
        self.scope = scope
    }
}

/// Names an item.
public struct ItemPath: Codable, Sendable {
    public let item: ItemID

    public init(item: ItemID) {
        self.item = item
    }
}

/// Names one form of one version of an item's audio.
public struct RenditionPath: Codable, Sendable {
    public let item: ItemID
    public let version: AudioVersion
    public let profile: Profile

    public init(item: ItemID, version: AudioVersion, profile: Profile) {
        self.item = item
        self.version = version
        self.profile = profile
    }
}

/// Names the seconds of an item that follow a position.
public struct FadePath: Codable, Sendable {
    public let item: ItemID
    public let version: AudioVersion
    private let start: Position

    public init(item: ItemID, version: AudioVersion, position: Milliseconds) {
        self.item = item
        self.version = version
        start = Position(value: Int(position))
    }

    public var position: Milliseconds { Milliseconds(start.value) }

    private struct Position: BoundedParameter {
        static let bounds: ClosedRange<Int64> = 0...2_000_000_000
        let value: Int
    }
}

/// Narrows a list of albums.
public struct AlbumFilter: Codable, Sendable {
    public let genre: String?

    public init(genre: String? = nil) {
        self.genre = genre
    }
}

/// Names a folder or, with none, the top.
public struct FolderQuery: Codable, Sendable {
    public let folder: FolderID?

    public init(folder: FolderID? = nil) {
        self.folder = folder
    }
}

/// How much of a queue's history to include: by default all.
public struct QueueQuery: Codable, Sendable {
    private let history: Count?

    public init(historyLimit: Int? = nil) {
        history = historyLimit.map(Count.init)
    }

    public var historyLimit: Int? { history?.value }

    private struct Count: BoundedParameter {
        static let bounds = 0...Int64(Entry.countLimit)
        let value: Int
    }
}

/// Names a mix.
public struct MixQuery: Codable, Sendable {
    public let kind: Mix.Kind
    public let subject: String

    public init(kind: Mix.Kind, subject: String) {
        self.kind = kind
        self.subject = subject
    }
}

/// Names one size of a cover.
public struct ArtworkPath: Codable, Sendable {
    public let artwork: ArtworkID
    public let size: ArtworkSize

    public init(artwork: ArtworkID, size: ArtworkSize) {
        self.artwork = artwork
        self.size = size
    }
}

/// Names a job.
public struct JobPath: Codable, Sendable {
    public let job: JobID

    public init(job: JobID) {
        self.job = job
    }
}
