/// One thing that a listener has done. The client makes its id, so sending it again changes nothing.
public struct ListenerOperation: Equatable, Sendable {
    /// The most in one request.
    public static let batchLimit = 500

    public let id: OperationID
    public let madeAt: Timestamp
    public let change: Change

    public init(id: OperationID, madeAt: Timestamp, change: Change) {
        self.id = id
        self.madeAt = madeAt
        self.change = change
    }
}

/// What an operation does. It names entries and never indexes, so it still makes sense after another device's.
///
/// A `before` that is `nil`, or no longer there, means the end.
public enum Change: Equatable, Sendable {
    case played(_ item: ItemID)
    /// Sets the `ResumePoint` of a spoken item, unless a later operation has done so.
    case reached(_ item: ItemID, position: Milliseconds, isHeard: Bool)
    /// Rates tracks, albums or artists, unless a later operation has done so. 0 takes a rating away.
    case rate(_ ids: [String], rating: Int)
    /// The same for making albums or artists favourites.
    case setFavourite(_ ids: [String], isFavourite: Bool)
    /// It goes before the listener's others.
    case createPlaylist(_ playlist: PlaylistID, name: String)
    case createSmartPlaylist(_ playlist: PlaylistID, name: String, rules: LibraryQuery)
    case setRules(_ playlist: PlaylistID, rules: LibraryQuery)
    case renamePlaylist(_ playlist: PlaylistID, name: String)
    case describePlaylist(_ playlist: PlaylistID, comment: String)
    case movePlaylist(_ playlist: PlaylistID, before: PlaylistID?)
    case deletePlaylist(_ playlist: PlaylistID)
    case restorePlaylist(_ playlist: PlaylistID)
    /// Entries that are already there stay where they are.
    // codec: to as playlist
    case addEntries(_ entries: [Slot], to: PlaylistID, before: EntryID?)
    // codec: in as playlist
    case moveEntry(_ entry: EntryID, in: PlaylistID, before: EntryID?)
    // codec: from as playlist
    case removeEntries(_ entries: [EntryID], from: PlaylistID)

    /// The playlist that it changes.
    public var playlist: PlaylistID? {
        switch self {
        case .played, .reached, .rate, .setFavourite:
            nil
        case .createPlaylist(let id, _), .renamePlaylist(let id, _), .movePlaylist(let id, _),
            .createSmartPlaylist(let id, _, _), .setRules(let id, _), .describePlaylist(let id, _),
            .deletePlaylist(let id), .restorePlaylist(let id), .addEntries(_, let id, _),
            .moveEntry(_, let id, _), .removeEntries(_, let id):
            id
        }
    }

    /// How many entries or ids it names, which is what its size and its cost grow with.
    public var entryCount: Int {
        switch self {
        case .addEntries(let slots, _, _): slots.count
        case .removeEntries(let entries, _): entries.count
        case .rate(let ids, _), .setFavourite(let ids, _): ids.count
        default: 0
        }
    }
}

#if !hasFeature(Embedded)
    extension ListenerOperation: Codable {}
    extension Change: DecodableUnion {}
#endif
