import EarshotModel

/// Some tracks: either those that are listed, or all of an album's.
public struct TrackSet: Codable, Equatable, Sendable {
    public static let countLimit = 5000

    public var items: [ItemID]?
    public var album: AlbumID?

    public init(_ items: [ItemID]) {
        self.items = items
    }

    public init(_ album: AlbumID) {
        self.album = album
    }
}

/// What some tracks' tags are now.
public struct TagSheet: Codable, Equatable, Sendable {
    public struct SharedTag: Codable, Equatable, Sendable {
        public let field: TagField
        /// None if they have none, or differ.
        public let value: String?
        public let isMixed: Bool
        /// Whether an edit lies over the tag of any of the files.
        public let isEdited: Bool

        public init(field: TagField, value: String?, isMixed: Bool, isEdited: Bool) {
            self.field = field
            self.value = value
            self.isMixed = isMixed
            self.isEdited = isEdited
        }
    }

    public let trackCount: Int
    /// One for each field.
    public let tags: [SharedTag]

    public init(trackCount: Int, tags: [SharedTag]) {
        self.trackCount = trackCount
        self.tags = tags
    }
}

/// New values for some tags. Those that it does not name stay as they are.
public struct TagEdit: Codable, Sendable {
    public struct TagChange: Codable, Sendable {
        public let field: TagField
        /// Empty for no value, which a title may not have. Left out, the file's own tag counts again.
        public let value: String?
    }

    public let tracks: TrackSet
    public let changes: [TagChange]

    public init(_ tracks: TrackSet, _ values: KeyValuePairs<TagField, String?>) {
        self.tracks = tracks
        changes = values.map { TagChange(field: $0.key, value: $0.value) }
    }
}
