import EarshotModel

/// A genre, with how much of the library it covers.
public struct Genre: Codable, Equatable, Sendable {
    public let name: String
    public let albumCount: Int
    public let trackCount: Int
    /// Those of a few of its albums.
    public let covers: [ArtworkID]
    /// Whether it makes a track an audiobook.
    public var isAudiobook: Bool?

    public init(name: String, albumCount: Int, trackCount: Int, covers: [ArtworkID]) {
        self.name = name
        self.albumCount = albumCount
        self.trackCount = trackCount
        self.covers = covers
    }
}

/// A folder that has music in or below it. Its disc folders count as part of it.
public struct Folder: Codable, Equatable, Sendable {
    public let id: FolderID
    /// `nil` for a root.
    public let parent: FolderID?
    public let name: String
    /// In and below it.
    public let trackCount: Int
    /// The cover of a track that is directly in it.
    public let artwork: ArtworkID?

    public init(id: FolderID, parent: FolderID?, name: String, trackCount: Int, artwork: ArtworkID?) {
        self.id = id
        self.parent = parent
        self.name = name
        self.trackCount = trackCount
        self.artwork = artwork
    }
}

/// What is directly in a folder.
public struct FolderContents: Codable, Equatable, Sendable {
    /// `nil` above several music folders.
    public let folder: Folder?
    public let folders: [Folder]
    public let items: [Item]

    public init(folder: Folder?, folders: [Folder], items: [Item]) {
        self.folder = folder
        self.folders = folders
        self.items = items
    }
}
