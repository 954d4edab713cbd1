import EarshotModel
import Library
import ServerCore
import Text

/// Finds the listener's playlist that an imported one already is. Each is found only once, since two may have one name.
struct PlaylistFinder {
    private let library: LibraryReader
    private let byID: [PlaylistID: Playlist]
    private let byName: [String: [Playlist]]
    private let importedByName: [String: [ExtraTable.ImportedPlaylist]]
    private let importedByID: [PlaylistID: [ExtraTable.ImportedPlaylist]]
    private var taken: Set<String>
    private var room: Int

    init(in library: LibraryReader, taken: [String]) throws {
        let playlists = try library.storedPlaylists(
            Selection(orderBy: "playlist.user_id IS NULL, playlist.place")
        )
        .filter { $0.kind != .favourites }
        let imported = try ExtraTable(db: library.db).importedPlaylists(of: library.viewer.user.id)
        self.library = library
        self.taken = Set(taken)
        byID = Dictionary(playlists.map { ($0.id, $0) }) { first, _ in first }
        byName = Dictionary(grouping: playlists, by: \.name.identityKey)
        importedByName = Dictionary(grouping: imported, by: \.name)
        importedByID = Dictionary(grouping: imported, by: \.id)
        room = Playlist.countLimit - playlists.count { $0.kind == .own }
    }

    /// `items` are those of its entries that the library has.
    mutating func find(_ playlist: StoredExtra<SourcePlaylist>, holding items: [String]) throws -> Playlist? {
        let source = playlist.record
        let earlier =
            [playlist.target.map(PlaylistID.init)].compactMap(\.self)
            + (importedByName[source.name] ?? []).map(\.id)
        let candidates = earlier.compactMap { byID[$0] } + (byName[source.name.identityKey] ?? [])
        let found = try candidates.first { candidate in
            guard !taken.contains(candidate.id.rawValue) else { return false }
            guard candidate.kind == .file else { return (candidate.rules == nil) == (source.rules == nil) }
            return try source.followsFile
                || (!items.isEmpty && Set(library.storedItems(of: candidate.id)).isSuperset(of: items))
        }
        if let found { taken.insert(found.id.rawValue) }
        return found
    }

    /// An id for a new playlist. `nil` if the listener may have no more.
    mutating func makeRoom() -> PlaylistID? {
        room -= 1
        return room >= 0 ? .unique() : nil
    }

    func songKeys(addedTo id: PlaylistID) -> [String] {
        (importedByID[id] ?? []).flatMap(\.addedSongKeys)
    }
}
