import Database
import ServerCore
import SystemSupport

/// Stores what the resolver derived, within one transaction, so that ids outlive any regrouping.
///
/// A track keeps its id as long as its file's row lasts. When all of an album's tracks go elsewhere, as
/// after a retag, the two albums are merged, and parted again if the tracks come back. Artists follow their albums
/// in the same way.
struct LibraryWriter {
    /// Why the library changes, which decides what becomes of an album that is left empty.
    enum Cause {
        case scan
        /// With the highest numbers that were in use before it.
        case edit(lastAlbum: Int64, lastArtist: Int64)

        static func edit(in db: Connection) throws -> Cause {
            try db.one(
                "SELECT (SELECT max(number) FROM album) AS album, (SELECT max(number) FROM artist) AS artist"
            ) {
                try .edit(lastAlbum: $0["album"] ?? 0, lastArtist: $0["artist"] ?? 0)
            }
        }
    }

    /// Bounds what is held in memory.
    private static let foldersAtOnce = 200
    private static let leastShare = 4

    private let db: Connection
    private let cause: Cause
    private var artists: ArtistTable
    private var touchedAlbums: Set<Int64> = []
    /// Where each album's tracks went: the newest of the albums, if there are several.
    private var moves: [Int64: Int64] = [:]
    /// Every album that tracks have come to from another.
    private var destinations: Set<Int64> = []
    private var artistMoves: [(old: Int64, new: Int64)] = []

    init(db: Connection, cause: Cause) {
        self.db = db
        self.cause = cause
        artists = ArtistTable(db: db)
    }

    /// Derives the folders' tracks from their files and the owner's corrections, on every core. Returns how many files
    /// they have.
    @discardableResult
    mutating func resolve(_ folders: [StoredFolder]) throws -> Int {
        let files = FileTable(db: db)
        let edits = EditTable(db: db)
        var count = 0
        var standIns: [Int64] = []
        for start in stride(from: 0, to: folders.count, by: Self.foldersAtOnce) {
            let some = folders.dropFirst(start).prefix(Self.foldersAtOnce)
            let inputs = try some.map {
                try (evidence: files.evidence(in: $0), corrections: edits.corrections(in: $0))
            }
            let shares = inputs.indices.inShares(ofAtLeast: Self.leastShare) { share in
                inputs[share].map { FolderResolver.resolve($0.evidence, corrections: $0.corrections) }
            }
            for (folder, var result) in zip(some, shares.joined()) {
                let returned = try reverseTransfers(ofTracksIn: result, in: folder)
                standIns += returned
                if !returned.isEmpty, case let corrections = try edits.corrections(in: folder),
                    !corrections.isEmpty
                {
                    result = try FolderResolver.resolve(files.evidence(in: folder), corrections: corrections)
                }
                try files.record(result, in: folder)
                try replaceTracks(in: folder, with: result.albums)
            }
            count += inputs.reduce(0) { $0 + $1.evidence.files.count }
        }
        // A stand-in gives back the edits with the id.
        let edited = try Set(standIns.compactMap(TrackTransferTable(db: db).folderIfEdited))
        if !edited.isEmpty { try resolve(edited.sorted().map(files.folder(numbered:))) }
        return count
    }

    /// Hides the copies that the owner does not want to see, unless the one that they kept is missing.
    mutating func reviewHiddenCopies() throws {
        let albums = try HiddenCopies(db: db).review()
        touchedAlbums.formUnion(albums)
        try artists.touchThose(on: albums)
    }

    /// With `mayMerge`, the old album is merged into the new one if it is left empty.
    mutating func noteMove(from old: Int64, to new: Int64, mayMerge: Bool = true) {
        touchedAlbums.formUnion([old, new])
        guard old != new else { return }
        destinations.insert(new)
        if mayMerge { moves[old] = max(moves[old] ?? new, new) }
    }

    /// Brings the rows that were touched up to date.
    mutating func finish() throws {
        let albums = AlbumTable(db: db)
        let restored = try restoreMergedAlbums(among: destinations)
        var namesakes: Set<Int64> = []
        var inherited = restored
        for (old, new) in moves.sorted(by: <) {
            guard try albums.isEmpty(old), let heir = try albums.artist(of: new),
                let former = try albums.artist(of: old)
            else { continue }
            artistMoves.append((former, heir))
            namesakes.formUnion(try albums.namesakes(of: old))
            switch cause {
            case .scan:
                try albums.merge(old, into: new, keepsOldID: restored.contains(new) ? false : nil)
            case .edit(let lastAlbum, _) where new > lastAlbum && inherited.insert(new).inserted:
                try albums.merge(old, into: new, keepsOldID: true)
            case .edit:
                try albums.redirect(old, to: new)
            }
        }
        // An album's own tracks may have gone ahead to one of its name, while others stayed behind.
        touchedAlbums.formUnion(try restoreMergedAlbums(among: namesakes))
        for album in touchedAlbums { try albums.summarise(album) }
        for (old, new) in artistMoves { try artists.restoreIfRenamed(new, from: old) }
        for (old, new) in artistMoves { try artists.mergeIfRenamed(old, to: new, by: cause) }
        try artists.summariseTouched()
        try PlayTotals(db: db).recountOutdated()
    }

    /// For an album that this scan made from moved files' own tags, before it knew of their corrections. If it
    /// stayed, undoing those would lead to it, and not back to the album that has the cover and the stars.
    func dropIfProvisional(_ album: Int64) throws {
        let found = try db.first(
            """
            SELECT heir.number, album.artist FROM album JOIN alias USING (id) JOIN album AS heir ON heir.id = successor
            WHERE album.number = \(album) AND album.born = \(ScanRecord.number)
            AND NOT EXISTS (SELECT 1 FROM track WHERE track.album = album.number)
            AND NOT EXISTS (SELECT 1 FROM track WHERE home IS NOT NULL AND home = album.number)
            """
        ) { try (heir: $0.number(), artist: $0["artist"] as Int64) }
        guard let found else { return }
        try AlbumTable(db: db).merge(album, into: found.heir, isProvisional: true)
        try artists.dropIfProvisional(found.artist)
    }

    /// Gives the missing tracks that are back their ids and marks. Returns the tracks that had them.
    private func reverseTransfers(
        ofTracksIn resolved: ResolvedFolder, in folder: StoredFolder
    ) throws -> [Int64] {
        let transfers = TrackTransferTable(db: db)
        let transferred = try transfers.transferred(in: folder)
        guard !transferred.isEmpty else { return [] }
        return try resolved.albums.flatMap(\.tracks).compactMap {
            transferred[TrackTable.Place(of: $0.draft)]
        }
        .map { track in
            let standIn = try transfers.reverse(track)
            try transfers.leaveMarks(of: track, with: standIn)
            return standIn
        }
    }

    /// Returns the albums that have got an earlier id back.
    private mutating func restoreMergedAlbums(among candidates: Set<Int64>) throws -> Set<Int64> {
        let albums = AlbumTable(db: db)
        var restored: Set<Int64> = []
        var waiting = candidates.sorted()[...]
        while let album = waiting.popFirst() {
            let standIns = try albums.restoreIfMerged(album)
            guard !standIns.isEmpty, let artist = try albums.artist(of: album) else { continue }
            restored.insert(album)
            touchedAlbums.formUnion(standIns)
            // A stand-in that has given an id back may now get back an earlier one of its own name.
            waiting += Set(standIns).subtracting([album]).sorted()
            try artists.restoreIfRenamed(artist)
        }
        return restored
    }

    /// Makes the folder's tracks these. Its other tracks become missing.
    private mutating func replaceTracks(in folder: StoredFolder, with resolved: [ResolvedAlbum]) throws {
        let tracks = TrackTable(db: db)
        var stored = try tracks.stored(in: folder)
        let countBefore = stored.values.count { !$0.isMissing }
        try artists.removeAppearances(in: folder)

        var taken: [Int64] = []
        for var album in resolved {
            try artists.register(album.appearances.map(\.artist))
            album.jointCredit = try album.jointCredit.map {
                try artists.respelling($0, of: album.appearances.map(\.artist))
            }
            let former = album.tracks.compactMap { stored[TrackTable.Place(of: $0.draft)]?.home }.commonest
            let albums = AlbumTable(db: db)
            let artist = try artists.number(of: album.artist)
            // A pinned album changes hands in place, with no move that its artist could follow.
            if let owner = try albums.pinned(album, in: folder).flatMap(albums.artist), owner != artist {
                artistMoves.append((owner, artist))
            }
            let number = try albums.store(album, by: artist, in: folder, formerly: former, avoiding: taken)
            if album.pinnedID == nil { taken.append(number) }
            touchedAlbums.insert(number)
            for appearance in album.appearances { try artists.store(appearance, on: number, in: folder) }
            for var track in album.tracks {
                let old = stored.removeValue(forKey: TrackTable.Place(of: track.draft))
                track.draft.artist = try track.draft.artist.map {
                    try artists.respelling($0, of: track.artists)
                }
                try tracks.store(
                    track, on: number, by: track.artists.map { try artists.number(of: $0) }, replacing: old)
                guard let old else { continue }
                noteMove(from: old.album, to: number)
                if old.album != number { try AlbumHistoryTable(db: db).note(old.number, leaving: old.album) }
            }
        }
        let lost = stored.values.filter { !$0.isMissing }
        try tracks.markMissing(lost.map(\.number))
        touchedAlbums.formUnion(lost.map(\.album))
        try tracks.adjustCount(of: folder, by: resolved.reduce(0) { $0 + $1.tracks.count } - countBefore)
    }
}
