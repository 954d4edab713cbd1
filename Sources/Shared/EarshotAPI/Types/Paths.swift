import EarshotModel

/// Names an artist.
public struct ArtistPath: Codable, Sendable {
    public let artist: ArtistID
}

/// Names an album.
public struct AlbumPath: Codable, Sendable {
    public let album: AlbumID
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

/// Names one size of a cover.
public struct ArtworkPath: Codable, Sendable {
    public let artwork: ArtworkID
    public let size: ArtworkSize
}

/// Names a job.
public struct JobPath: Codable, Sendable {
    public let job: JobID
}
