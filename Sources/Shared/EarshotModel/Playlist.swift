/// A named list of items, apart from its entries.
public struct Playlist: Equatable, Sendable {
    public enum Kind: String, NamedCases {
        public static let typeName = "PlaylistKind"

        /// Each listener has one. It holds an item at most once, under the item's own id as the entry's.
        case favourites
        /// Made by the listener, and seen by nobody else.
        case own
        /// Read from a file among the music, and so not to be changed.
        case file
    }

    /// The most that one listener can make.
    public static let countLimit = 2000
    public static let nameLengthLimit = 200
    public static let coverLimit = 4
    public static let commentLengthLimit = 2000

    public let id: PlaylistID
    public let kind: Kind
    public var name: String
    /// The first few different covers of its entries.
    public var covers: [ArtworkID]
    public var trackCount: Int
    /// Further entries, whose music is not in the library now.
    public let absentCount: Int
    public var duration: Milliseconds
    public let createdAt: Timestamp
    public let changedAt: Timestamp
    /// Its description.
    public var comment: String?
    /// The picture that the listener has given it, to be shown in place of `covers`.
    public var cover: ArtworkID?
    /// These make it a smart playlist, whose entries cannot be edited.
    public var rules: LibraryQuery?
    /// What is wrong with its rules.
    public var problems: [QueryProblem]?

    public init(
        id: PlaylistID, kind: Kind, name: String, covers: [ArtworkID] = [], trackCount: Int = 0,
        absentCount: Int = 0, duration: Milliseconds = 0, createdAt: Timestamp, changedAt: Timestamp
    ) {
        self.id = id
        self.kind = kind
        self.name = name
        self.covers = covers
        self.trackCount = trackCount
        self.absentCount = absentCount
        self.duration = duration
        self.createdAt = createdAt
        self.changedAt = changedAt
    }
}

extension PlaylistID {
    /// The same for every listener.
    public static var favourites: PlaylistID { PlaylistID(rawValue: "favourites") }
}

extension ItemID {
    /// The id of its entry in Favourites.
    public var asFavourite: EntryID { EntryID(rawValue: rawValue) }
}

#if !hasFeature(Embedded)
    extension Playlist: Codable {}
    extension Playlist.Kind: Codable {}
#endif
