import EarshotModel

/// Names an artist.
public struct ArtistPath: Codable, Sendable {
    public let artist: ArtistID
}

/// Names an album.
public struct AlbumPath: Codable, Sendable {
    public let album: AlbumID
}

/// Names a playlist.
public struct PlaylistPath: Codable, Sendable {
    public let playlist: PlaylistID
}

/// Names an app password.
public struct AppPasswordPath: Codable, Sendable {
    public let appPassword: AppPasswordID
}

/// What has been typed.
public struct SearchQuery: Codable, Sendable {
    public let q: String
}

/// What to search for, and where: everywhere by default.
public struct ScopedSearchQuery: Codable, Sendable {
    public let q: String
    public let scope: SearchScope?
}

/// Names an item.
public struct ItemPath: Codable, Sendable {
    public let item: ItemID
}

/// Names one form of one version of an item's audio.
public struct RenditionPath: Codable, Sendable {
    public let item: ItemID
    public let version: AudioVersion
    public let profile: Profile
}

/// Names the seconds of an item that follow a position.
public struct FadePath: Decodable, Sendable {
    public let item: ItemID
    public let version: AudioVersion
    private let start: Position

    public var position: Milliseconds { Milliseconds(start.value) }

    private struct Position: BoundedParameter {
        static let bounds: ClosedRange<Int64> = 0...2_000_000_000
        let value: Int
    }
}

/// Narrows a list of albums.
public struct AlbumFilter: Codable, Sendable {
    public let genre: String?
}

/// Names a folder or, with none, the top.
public struct FolderQuery: Codable, Sendable {
    public let folder: FolderID?
}

/// How much of a queue's history to include: by default all.
public struct QueueQuery: Decodable, Sendable {
    private let history: Count?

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
}

/// Names one size of a cover.
public struct ArtworkPath: Codable, Sendable {
    public let artwork: ArtworkID
    public let size: ArtworkSize
}

/// Names a job.
public struct JobPath: Codable, Sendable {
    public let job: JobID
}
