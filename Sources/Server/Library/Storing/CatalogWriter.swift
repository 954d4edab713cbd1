import Database
import EarshotModel
import Storage

/// Stores what the resolver derived, within one transaction, so that ids outlive any regrouping.
///
/// A track keeps its id as long as its file's row lasts. When all of an album's tracks go elsewhere, as
/// after a retag, the two albums are merged. Artists follow their albums in the same way.
struct CatalogWriter {
    private let db: Connection
    private var artists: ArtistTable
    private var touchedAlbums: Set<Int64> = []
    /// Where each album's tracks went.
    private var moves: [Int64: Int64] = [:]

    init(db: Connection) {
        self.db = db
        artists = ArtistTable(db: db)
    }

    /// Makes the folder's tracks these. Its other tracks become missing.
    mutating func replaceTracks(in folder: StoredFolder, with resolved: [ResolvedAlbum]) throws {
        let tracks = TrackTable(db: db)
        var stored = try tracks.stored(in: folder)
        let countBefore = stored.values.count { !$0.isMissing }
        try artists.removeAppearances(in: folder)

        var taken: [Int64] = []
        for album in resolved {
            try artists.register(album.appearances.map(\.artist))
            let former = album.tracks.compactMap { stored[TrackTable.Place(of: $0)]?.album }.commonest
            let number = try AlbumTable(db: db).store(
                album, by: artists.number(of: album.artist), in: folder, formerly: former, avoiding: taken)
            taken.append(number)
            touchedAlbums.insert(number)
            for appearance in album.appearances { try artists.store(appearance, on: number, in: folder) }
            for track in album.tracks {
                let old = stored.removeValue(forKey: TrackTable.Place(of: track))
                try tracks.store(
                    track, on: number, by: track.artists.map { try artists.number(of: $0) }, isNew: old == nil
                )
                if let old { noteMove(from: old.album, to: number) }
            }
        }
        let lost = stored.values.filter { !$0.isMissing }
        try tracks.markMissing(lost.map(\.number))
        touchedAlbums.formUnion(lost.map(\.album))
        try tracks.adjustCount(of: folder, by: resolved.reduce(0) { $0 + $1.tracks.count } - countBefore)
    }

    mutating func noteMove(from old: Int64, to new: Int64) {
        touchedAlbums.formUnion([old, new])
        if old != new { moves[old] = new }
    }

    /// Brings the rows that were touched up to date.
    mutating func finish() throws {
        let albums = AlbumTable(db: db)
        var artistMoves: [(old: Int64, new: Int64)] = []
        for (old, new) in moves.sorted(by: <) {
            guard try albums.isEmpty(old), let heir = try albums.artist(of: new),
                let former = try albums.artist(of: old)
            else { continue }
            artistMoves.append((former, heir))
            try albums.merge(old, into: new)
        }
        for album in touchedAlbums { try albums.summarise(album) }
        for (old, new) in artistMoves { try artists.mergeIfRenamed(old, to: new) }
        try artists.summariseTouched()
    }
}
