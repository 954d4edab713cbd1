import EarshotAPI
import EarshotModel
import ServerCore

/// Changes to a `TrackList`. They count and touch only the entries that it shows, and the others keep their places.
public struct TrackListEdit: Sendable {
    public var name: String?
    public var comment: String?
    /// Indexes into the list as it was before the edit.
    public var removing: [Int] = []
    public var appending: [ItemID] = []

    public init() {}
}

extension LibraryEditor {
    public func createTrackList(named name: String, holding tracks: [ItemID]) throws -> PlaylistID {
        let id = PlaylistID.unique()
        try createPlaylist(id, named: name)
        try setTracks(tracks, of: id)
        return id
    }

    public func apply(_ edit: TrackListEdit, to id: PlaylistID) throws {
        let list = try presentPlaylist(id)
        if !edit.removing.isEmpty { try list.checkHasEntries() }
        let shown = try shownEntries(of: list)
        guard edit.removing.allSatisfy(shown.indices.contains) else {
            throw APIError(.badRequest, "The playlist has no track at that index. Reload the playlist.")
        }

        if let name = edit.name { try list.rename(to: name, at: ChangeTime(db.now())) }
        if let comment = edit.comment { try list.setComment(comment, at: ChangeTime(db.now())) }
        try list.remove(Set(edit.removing).map { shown[$0].slot.id })
        guard !edit.appending.isEmpty else { return }
        try list.add(checked(edit.appending).map { Slot(id: .unique(), item: $0) }, before: nil)
    }

    /// A track that stays keeps its entry, so that another device's waiting edit still finds it.
    public func setTracks(_ tracks: [ItemID], of id: PlaylistID) throws {
        let list = try presentPlaylist(id)
        let shown = try shownEntries(of: list)
        var unused = Dictionary(grouping: shown.map(\.slot).reversed(), by: \.item)
        let slots = try checked(tracks).map { unused[$0]?.popLast() ?? Slot(id: .unique(), item: $0) }
        try list.remove(shown.map(\.slot.id))
        try list.insert(slots.prefix(shown.count), at: shown.map(\.place))
        try list.add(Array(slots.dropFirst(shown.count)), before: nil)
    }

    public func deletePlaylist(_ id: PlaylistID) throws {
        try presentPlaylist(id).setDeleted(true)
    }

    private func presentPlaylist(_ id: PlaylistID) throws -> OwnPlaylist {
        try playlist(library.playlist(id).id)
    }

    private func checked(_ tracks: [ItemID]) throws -> [ItemID] {
        guard tracks.count <= Entry.countLimit else { throw APIError.playlistIsFull }
        return try library.currentIDs(ofTracks: tracks)
    }

    private func shownEntries(of list: OwnPlaylist) throws -> [(slot: Slot, place: Int)] {
        try db.all(
            """
            SELECT entry.id, item, place FROM playlist_entry AS entry CROSS JOIN \(library.everyTrack)
            AND entry.playlist = \(list.number) AND track.id = entry.item AND lost IS NULL ORDER BY place
            """
        ) { try (Slot(id: $0["id"], item: $0["item"]), $0["place"]) }
    }
}
