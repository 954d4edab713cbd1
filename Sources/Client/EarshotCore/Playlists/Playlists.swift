import EarshotModel

/// Turns what a listener does to playlists into operations, and shows their result before the server has them.
public struct Playlists: Sendable {
    /// What the shell has read from the server, or from its own copy of that.
    public enum Reading: Sendable {
        case list(_ playlists: [Playlist])
        case favourites(_ items: [ItemID])
        /// The playlist whose page is shown, if any, and its entries, if they have arrived.
        case page(_ playlist: PlaylistID?, entries: [Entry]?)
    }

    public enum Event: Sendable {
        case create(name: String, items: [Item])
        case createSmart(name: String, rules: LibraryQuery)
        case setRules(_ playlist: PlaylistID, rules: LibraryQuery)
        case describe(_ playlist: PlaylistID, comment: String)
        // codec: to as name
        case rename(_ playlist: PlaylistID, to: String)
        case delete(_ playlist: PlaylistID)
        /// Drops a playlist above the one that has this index now.
        case move(_ playlist: PlaylistID, above: Int)
        /// One place up (-1) or down (1).
        // codec: by as direction
        case step(_ playlist: PlaylistID, by: Int)
        /// `subject` is what the listener calls the items: a title, or an album's name.
        // codec: to as playlist
        case add(_ items: [Item], subject: String, to: PlaylistID)
        /// In the playlist whose page is shown, as are the next two.
        case moveEntry(_ entry: EntryID, above: Int)
        // codec: by as direction
        case stepEntry(_ entry: EntryID, by: Int)
        case removeEntry(_ entry: EntryID)
        case removeEntries(_ entries: [EntryID], subject: String)
        case toggleFavourite(_ item: Item)
        case unfavourite(_ items: [Item], subject: String)
    }

    enum Effect: Equatable, Sendable {
        case perform(PlannedChange)
        case remember(EditName, undo: [PlannedChange], redo: PlannedChange)
        case reject(RejectionReason)
    }

    /// What the server has.
    private var confirmed = PlaylistState()
    /// That, and the operations that are on their way.
    private var shown = PlaylistState()
    private var seed: SeededGenerator

    init(seed: Int64 = 0) {
        self.seed = SeededGenerator(seed)
    }

    public var list: [Playlist]? { shown.playlists }
    public var favourites: [ItemID] { shown.favourites }
    public var page: PlaylistPage { PlaylistPage(playlist: shown.open, entries: shown.entries) }

    mutating func take(_ reading: Reading, pending: [PendingOperation]) {
        switch reading {
        case .list(let playlists): confirmed.playlists = playlists
        case .favourites(let items): confirmed.favourites = items
        case .page(let id, let entries):
            confirmed.open = id
            confirmed.entries = entries
        }
        confirm([], pending: pending)
    }

    mutating func show(_ operation: PendingOperation) {
        if operation.operation.change.playlist != nil { shown.apply(operation) }
    }

    mutating func confirm(_ applied: [PendingOperation], pending: [PendingOperation]) {
        for operation in applied where operation.operation.change.playlist != nil {
            confirmed.apply(operation)
        }
        shown = confirmed
        for operation in pending { show(operation) }
    }

    mutating func handle(_ event: Event) -> [Effect] {
        switch event {
        case .create(let name, let items):
            return create(named: name.asPlaylistName, with: items.music)
        case .createSmart(let name, let rules):
            return create(named: name.asPlaylistName, with: [], rules: rules)
        case .setRules(let id, let rules):
            guard let playlist = own(id), let old = playlist.rules, old != rules else { return [] }
            return edit(.edit, playlist.name, .setRules(id, rules: rules), undo: .setRules(id, rules: old))
        case .describe(let id, let typed):
            let comment = String(typed.unicodeScalars.prefix(Playlist.commentLengthLimit))
            guard let playlist = own(id), case let old = playlist.comment ?? "", old != comment else {
                return []
            }
            return edit(
                .edit, playlist.name, .describePlaylist(id, comment: comment),
                undo: .describePlaylist(id, comment: old))
        case .rename(let id, let name):
            let name = name.asPlaylistName
            guard let old = own(id)?.name, !name.isEmpty, name != old else { return [] }
            return edit(.rename, old, .renamePlaylist(id, name: name), undo: .renamePlaylist(id, name: old))
        case .delete(let id):
            guard let name = own(id)?.name else { return [] }
            return edit(.delete, name, .deletePlaylist(id), undo: .restorePlaylist(id))
        case .move(let id, let index):
            return move(id, above: index)
        case .step(let id, let direction):
            return list?.index(of: id).map { move(id, above: $0 + (direction < 0 ? -1 : 2)) } ?? []
        case .stepEntry(let id, let direction):
            guard let index = shown.entries?.index(of: id) else { return [] }
            return handle(.moveEntry(id, above: index + (direction < 0 ? -1 : 2)))
        case .add(let items, let subject, let id):
            return add(items.music, called: subject, to: id)
        case .moveEntry(let id, let index):
            guard let (playlist, entry, successor) = locate(id) else { return [] }
            let next = shown.entries?[safe: max(index, 0)]?.id
            guard next != id, next != successor else { return [] }
            return edit(
                .move, entry.item.title, .moveEntry(id, in: playlist, before: next),
                undo: .moveEntry(id, in: playlist, before: successor))
        case .removeEntry(let id):
            return locate(id).map { handle(.removeEntries([id], subject: $0.1.item.title)) } ?? []
        case .removeEntries(let ids, let subject):
            guard let playlist = shown.open, hasOwnEntries(playlist) else { return [] }
            let gone = Set(ids)
            let entries = shown.entries ?? []
            return remove(
                entries.filter { gone.contains($0.id) }, from: playlist, inOrder: entries.map { $0.id },
                called: subject)
        case .unfavourite(let items, let subject):
            var known: [ItemID: Item] = [:]
            for item in items { known[item.id] = item }
            let order = favourites.map { $0.asFavourite }
            let entries = favourites.compactMap { known[$0] }.map { Entry(id: $0.id.asFavourite, item: $0) }
            return remove(entries, from: .favourites, inOrder: order, called: subject)
        case .toggleFavourite(let item):
            return favourites.contains(item.id)
                ? handle(.unfavourite([item], subject: item.title))
                : add([item].music, called: item.title, to: .favourites)
        }
    }

    private func own(_ id: PlaylistID?) -> Playlist? {
        shown.playlist(id).flatMap { $0.kind == .own ? $0 : nil }
    }

    /// Those of a file or a smart playlist cannot be edited.
    private func hasOwnEntries(_ id: PlaylistID) -> Bool {
        shown.playlist(id)?.kind != .file && shown.playlist(id)?.rules == nil
    }

    private func locate(_ id: EntryID) -> (PlaylistID, Entry, successor: EntryID?)? {
        guard let playlist = shown.open, hasOwnEntries(playlist), let entries = shown.entries,
            let index = entries.index(of: id)
        else { return nil }
        return (playlist, entries[index], entries[safe: index + 1]?.id)
    }

    private mutating func create(
        named name: String, with items: [Item], rules: LibraryQuery? = nil
    ) -> [Effect] {
        guard !name.isEmpty else { return [] }
        guard items.count <= Entry.countLimit else { return [.reject(.playlistFull)] }
        guard (list ?? []).count(where: { $0.kind == .own }) < Playlist.countLimit else {
            return [.reject(.tooManyPlaylists)]
        }
        let id: PlaylistID = seed.makeID()
        let entries = items.map { Entry(id: seed.makeID(), item: $0) }
        let change: Change =
            rules.map { .createSmartPlaylist(id, name: name, rules: $0) } ?? .createPlaylist(id, name: name)
        return edit(.create, name, change, undo: .deletePlaylist(id), redo: .restorePlaylist(id))
            + (entries.isEmpty ? [] : [.perform(.adding(entries, to: id, before: nil))])
    }

    private func move(_ id: PlaylistID, above index: Int) -> [Effect] {
        // Favourites stays first.
        let next = own(list?[safe: max(index, 1)]?.id)?.id
        let successor = own(list?.id(after: id))?.id
        guard let name = own(id)?.name, next != id, next != successor else { return [] }
        return edit(.move, name, .movePlaylist(id, before: next), undo: .movePlaylist(id, before: successor))
    }

    /// New favourites go first, and anything else last.
    private mutating func add(_ items: [Item], called subject: String, to id: PlaylistID) -> [Effect] {
        let isFavourites = id == .favourites
        guard isFavourites || (own(id) != nil && hasOwnEntries(id)) else { return [] }
        var known = Set(isFavourites ? favourites : [])
        let entries = items.filter { !isFavourites || known.insert($0.id).inserted }
            .map { Entry(id: isFavourites ? $0.id.asFavourite : seed.makeID(), item: $0) }
        guard !entries.isEmpty else { return [] }
        guard entries.count <= Entry.countLimit - max(shown.playlist(id)?.trackCount ?? 0, 0) else {
            return [.reject(.playlistFull)]
        }
        let next = isFavourites ? favourites.first?.asFavourite : nil
        let addition = PlannedChange.adding(entries, to: id, before: next)
        return [
            .perform(addition),
            .remember(
                EditName(isFavourites ? .favourite : .addToPlaylist, subject, to: own(id)?.name),
                undo: [PlannedChange(change: .removeEntries(entries.map { $0.id }, from: id))], redo: addition
            ),
        ]
    }

    /// Undo puts each run of them back before the entry that followed it.
    private func remove(
        _ entries: [Entry], from id: PlaylistID, inOrder all: [EntryID], called subject: String
    ) -> [Effect] {
        guard !entries.isEmpty else { return [] }
        var undo: [PlannedChange] = []
        var waiting = entries[...]
        var run: [Entry] = []
        for entry in all.map(Optional.some) + [nil] {
            if let first = waiting.first, first.id == entry {
                run.append(waiting.removeFirst())
            } else if !run.isEmpty {
                undo.append(.adding(run, to: id, before: entry))
                run = []
            }
        }
        let removal = PlannedChange(change: .removeEntries(entries.map { $0.id }, from: id))
        return [
            .perform(removal),
            .remember(
                EditName(id == .favourites ? .unfavourite : .remove, subject), undo: undo, redo: removal),
        ]
    }

    private func edit(
        _ verb: EditName.Verb, _ subject: String, _ change: Change, undo: Change, redo: Change? = nil
    ) -> [Effect] {
        [
            .perform(PlannedChange(change: change)),
            .remember(
                EditName(verb, subject), undo: [PlannedChange(change: undo)],
                redo: PlannedChange(change: redo ?? change)),
        ]
    }
}

/// The entries of the playlist whose page is shown.
public struct PlaylistPage: Equatable, Sendable {
    public let playlist: PlaylistID?
    public let entries: [Entry]?
}

extension [Item] {
    /// Playlists hold no episodes or stations.
    fileprivate var music: [Item] { filter { !$0.isEpisode && !$0.is(.live) } }
}

extension String {
    fileprivate var asPlaylistName: String {
        String(singleSpaced.unicodeScalars.prefix(Playlist.nameLengthLimit))
    }
}
