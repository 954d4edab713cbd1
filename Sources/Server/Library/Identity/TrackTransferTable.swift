import Database
import EarshotModel
import Foundation
import ServerCore

/// The missing tracks whose marks another track has. Each keeps its row, under an id that nobody knows, so that it
/// is recognised when its file returns.
struct TrackTransferTable {
    let db: Connection

    private var ids: IDTransferTable { IDTransferTable(db: db, subject: .track) }

    /// `movedAt` is `nil` unless the heir is the same file in another place.
    func transfer(_ old: Int64, to heir: Int64, keepsOldID: Bool, movedAt: Date?) throws {
        let nanoseconds = movedAt.map { Int64($0.timeIntervalSince1970 * 1e9) }
        let gone = try ids.member(inRow: old)
        try db.execute("UPDATE track SET id = \(ItemID.unique()) WHERE number = \(old)")
        let transfer = try ids.add(from: gone, to: heir, keepsOldID: keepsOldID)
        try db.execute(
            "UPDATE track SET transfer = \(transfer), moved_at = \(nanoseconds) WHERE number = \(old)")
    }

    /// Gives the track its id and its marks back. Returns the track that had them.
    func reverse(_ track: Int64) throws -> Int64 {
        let transfer: Int64 = try db.one("SELECT transfer FROM track WHERE number = \(track)") {
            try $0["transfer"]
        }
        let reversal = try ids.reverse(transfer)
        try ids.label(track, as: reversal.returning)
        try db.execute("UPDATE track SET transfer = NULL, moved_at = NULL WHERE number = \(track)")
        return reversal.standIn
    }

    /// See `IDTransferTable.leaveMarks`.
    func leaveMarks(of track: Int64, with copy: Int64) throws {
        try ids.leaveMarks(of: track, with: copy)
    }

    /// The track's folder, if the owner's edits shape the track now or did so at the last scan.
    func folderIfEdited(_ track: Int64) throws -> Int64? {
        try db.first(
            """
            SELECT folder FROM track JOIN file ON file.number = track.file
            WHERE track.number = \(track) AND lost IS NULL AND \(Self.isEdited("track"))
            """
        ) { try $0["folder"] }
    }

    static func isEdited(_ track: SQL) -> SQL {
        """
        (\(track).uncorrected IS NOT NULL
            OR EXISTS (SELECT 1 FROM ruling WHERE subject = \(track).id AND \(Aspect.shapesTrack)))
        """
    }

    /// By place, those in the folder whose marks another track has.
    func transferred(in folder: StoredFolder) throws -> [TrackTable.Place: Int64] {
        let rows = try db.all(
            """
            SELECT track.number, file, start FROM file CROSS JOIN track ON track.file = file.number
            WHERE EXISTS (SELECT 1 FROM track WHERE transfer IS NOT NULL)
            AND folder = \(folder.number) AND track.transfer IS NOT NULL
            """
        ) { try (TrackTable.Place(file: $0["file"], start: $0["start"]), $0.number()) }
        return Dictionary(uniqueKeysWithValues: rows)
    }
}
