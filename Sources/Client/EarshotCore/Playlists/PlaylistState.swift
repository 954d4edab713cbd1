import EarshotModel

/// What a device knows of a listener's playlists. Applying an operation to it does what the server will do.
struct PlaylistState: Equatable, Sendable {
    private struct Deleted: Equatable {
        let playlist: Playlist
        let successor: PlaylistID?
    }

    /// `nil` until they have been read.
    var playlists: [Playlist]?
    var favourites: [ItemID] = []
    /// The playlist whose page is shown.
    var open: PlaylistID?
    /// Those of `open`, once they have been read.
    var entries: [Entry]?
    private var deleted: [Deleted] = []

    func playlist(_ id: PlaylistID?) -> Playlist? {
        playlists?.first { $0.id == id }
    }

    /// What was read from the server may already include the operation.
    mutating func apply(_ pending: PendingOperation) {
        switch pending.operation.change {
        case .played, .reached, .rate, .setFavourite:
            break
        case .createPlaylist(let id, let name):
            create(id, named: name, at: pending.operation.madeAt)
        case .createSmartPlaylist(let id, let name, let rules):
            create(id, named: name, at: pending.operation.madeAt)
            update(id) { $0.rules = rules }
        case .setRules(let id, let rules):
            update(id) { $0.rules = rules }
        case .describePlaylist(let id, let comment):
            update(id) { $0.comment = comment.isEmpty ? nil : comment }
        case .renamePlaylist(let id, let name):
            update(id) { $0.name = name }
        case .movePlaylist(let id, let next):
            if let moved = playlists?.remove([id]).first { insert(moved, before: next) }
        case .deletePlaylist(let id):
            let successor = playlists?.id(after: id)
            deleted += (playlists?.remove([id]) ?? []).map { Deleted(playlist: $0, successor: successor) }
        case .restorePlaylist(let id):
            if let last = deleted.last(where: { $0.playlist.id == id }) {
                insert(last.playlist, before: last.successor)
            }
            deleted.removeAll { $0.playlist.id == id }
        case .addEntries(let slots, let id, let next):
            add(zip(slots, pending.items).map { Entry(id: $0.id, item: $1) }, to: id, before: next)
        case .moveEntry(let entry, let id, let next):
            if id == open { entries?.move([entry], before: next) }
        case .removeEntries(let ids, let id):
            let gone = Set(ids)
            if id == .favourites { favourites.removeAll { gone.contains($0.asFavourite) } }
            if id == open { entries?.remove(ids) }
            update(id) { $0.trackCount = max($0.trackCount, ids.count) - ids.count }
        }
        summariseOpenPlaylist()
    }

    private mutating func create(_ id: PlaylistID, named name: String, at time: Timestamp) {
        let new = Playlist(id: id, kind: .own, name: name, createdAt: time, changedAt: time)
        insert(new, before: playlists?.first { $0.kind == .own }?.id)
        if id == open, entries == nil { entries = [] }
    }

    /// Its count, its length and its cover follow its entries at once.
    private mutating func summariseOpenPlaylist() {
        guard let open, let entries else { return }
        update(open) { playlist in
            playlist.trackCount = 0
            playlist.duration = 0
            playlist.covers = []
            playlist.count(entries)
        }
    }

    /// The listener's own come before those from files.
    private mutating func insert(_ new: Playlist, before next: PlaylistID?) {
        guard playlist(new.id) == nil else { return }
        let next = playlist(next)?.id ?? playlists?.first { $0.kind == .file }?.id
        playlists?.insert([new], before: next)
    }

    private mutating func add(_ new: [Entry], to id: PlaylistID, before next: EntryID?) {
        if id == .favourites {
            let known = Set(favourites)
            let index = favourites.firstIndex { $0.asFavourite == next } ?? favourites.count
            favourites.insert(contentsOf: new.map { $0.item.id }.filter { !known.contains($0) }, at: index)
        }
        if id == open, let known = entries.map({ Set($0.map { $0.id }) }) {
            entries?.insert(new.filter { !known.contains($0.id) }, before: next)
        }
        update(id) { $0.count(new) }
    }

    private mutating func update(_ id: PlaylistID, _ change: (inout Playlist) -> Void) {
        guard let index = playlists?.index(of: id), var playlist = playlists?[index] else { return }
        change(&playlist)
        playlists?[index] = playlist
    }
}

extension Playlist {
    fileprivate mutating func count(_ entries: [Entry]) {
        trackCount = trackCount.clamped(to: 0...1_000_000) + entries.count
        duration = duration.clamped(to: 0...Item.longestDuration) + entries.length
        for entry in entries where covers.count < Self.coverLimit {
            if let cover = entry.item.artwork, !covers.contains(cover) { covers.append(cover) }
        }
    }
}
