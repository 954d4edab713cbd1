import Database
import EarshotModel
import Foundation
import ServerCore

/// The last step of a scan: passes the marks of each missing track to the same recording in another file, and
/// lets albums follow their tracks.
struct MovedTrackStep {
    private struct AlbumMove: Hashable {
        let old: Int64
        let new: Int64
    }

    private static let pairsPerBatch = 1000

    let db: Connection

    private var transfers: TrackTransferTable { TrackTransferTable(db: db) }

    /// It only reads. With `findsReturns`, a new file may also take marks back from a copy that stands in for it.
    func pairs(within folders: MusicFolders, findsReturns: Bool) throws -> [MovedTrackMatcher.Pair] {
        let evidence = TrackEvidenceReader(db: db)
        let missing = try evidence.missing()
        let replaced = findsReturns ? try evidence.replacedByCopies() : []
        guard !missing.isEmpty || !replaced.isEmpty else { return [] }
        let away = try folders.rootNumbers.filter {
            try !db.exists("folder WHERE root = \($0) AND parent IS NULL AND track_count > 0")
        }
        let scan: Int64 = try db.one("SELECT number FROM scan") { try $0.number() }
        return try MovedTrackMatcher(
            missing: missing, replacedByCopies: replaced, present: evidence.present(), scan: scan,
            rootsAway: Set(away)
        ).pairs()
    }

    /// Divides the pairs so that no transaction keeps listeners' writes waiting for long. An album stays in one
    /// batch, and there is always at least one, which also reviews the hidden copies.
    static func batches(of pairs: [MovedTrackMatcher.Pair]) -> [[MovedTrackMatcher.Pair]] {
        var batches: [[MovedTrackMatcher.Pair]] = [[]]
        for album in pairs.grouped(by: \.old.album) {
            if batches[batches.count - 1].count >= pairsPerBatch { batches.append([]) }
            batches[batches.count - 1] += album
        }
        return batches
    }

    func apply(_ pairs: [MovedTrackMatcher.Pair], at time: Date) throws {
        // The owner may have moved either track since the pairs were found.
        let formerAlbums = try pairs.map { try album(of: $0.old.number) }
        let arrivalAlbums = try Set(pairs.map { try album(of: $0.heir.number) })

        let standIns = try pairs.compactMap { pair in
            let standIn = pair.old.standInRoot == nil ? nil : try transfers.reverse(pair.old.number)
            try transfer(pair, at: time)
            for copy in [standIn, pair.copyInOldRoot].compactMap(\.self) {
                try transfers.leaveMarks(of: pair.heir.number, with: copy)
            }
            return standIn
        }
        let affected = standIns + pairs.map(\.heir.number)

        var corrected = LibraryWriter(db: db, cause: try .edit(in: db))
        let folders = try Set(affected.compactMap(transfers.folderIfEdited))
        try corrected.resolve(folders.sorted().map(FileTable(db: db).folder(numbered:)))
        try corrected.finish()
        for album in arrivalAlbums.sorted() { try corrected.dropIfProvisional(album) }

        var writer = LibraryWriter(db: db, cause: .scan)
        let moves = try zip(formerAlbums, pairs).map { former, pair in
            (move: AlbumMove(old: former, new: try album(of: pair.heir.number)), pair: pair)
        }
        for group in moves.grouped(by: \.move) {
            let move = group[0].move
            writer.noteMove(
                from: move.old, to: move.new, mayMerge: try albumFollows(move, group.map(\.pair)))
        }
        try writer.reviewHiddenCopies()
        try writer.finish()
    }

    private func transfer(_ pair: MovedTrackMatcher.Pair, at time: Date) throws {
        let old = pair.old.number
        let heir = pair.heir.number
        if pair.keepsOldID {
            try AlbumHistoryTable(db: db).copyHistory(from: old, to: heir)
            try db.execute(
                """
                UPDATE track SET (added_at, home) = (
                    SELECT added_at, iif(\(TrackTransferTable.isEdited("old")), coalesce(home, album), track.home)
                    FROM track AS old WHERE number = \(old))
                WHERE number = \(heir)
                """)
        }
        if pair.isMove {
            try db.execute("UPDATE OR IGNORE fingerprint SET track = \(heir) WHERE track = \(old)")
        }
        try transfers.transfer(old, to: heir, keepsOldID: pair.keepsOldID, movedAt: pair.isMove ? time : nil)
    }

    /// An album's own marks go only to one of the same artist and title, or to one that has taken over most of its
    /// tracks. A compilation that happens to hold one of its songs does not get them.
    private func albumFollows(_ move: AlbumMove, _ pairs: [MovedTrackMatcher.Pair]) throws -> Bool {
        let isNamesake = try db.exists(
            """
            album AS old JOIN album AS new USING (artist, key)
            WHERE old.number = \(move.old) AND new.number = \(move.new)
            """)
        if isNamesake { return true }
        let replaced = pairs.filter(\.keepsOldID)
        guard let since = replaced.compactMap(\.old.lost).min() else { return false }
        let gone: Int = try db.one(
            "SELECT count(*) AS count FROM track WHERE album = \(move.old) AND lost >= \(since)"
        ) { try $0["count"] }
        return replaced.count * 2 >= gone
    }

    private func album(of track: Int64) throws -> Int64 {
        try db.one("SELECT album FROM track WHERE number = \(track)") { try $0["album"] }
    }
}
