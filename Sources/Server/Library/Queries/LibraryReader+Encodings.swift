import Database
import EarshotModel
import Text

extension LibraryReader {
    /// For a `Selection` of tracks: the legacy encoding of a track's tags or, if it is a part of a file, of a cue sheet beside it.
    public static let guessedEncoding: SQL = """
        (SELECT coalesce(encoding, iif(start = 0 AND stop IS NULL, NULL, (
            SELECT max(encoding) FROM file AS sheet
            WHERE sheet.folder = own.folder AND kind = \(FileKind.cueSheet) AND NOT is_missing)))
        FROM file AS own WHERE own.number = track.file)
        """

    public func guessedEncodings(of tracks: [ItemID]) throws -> [ItemID: TextEncoding] {
        let rows = try db.all(
            """
            SELECT id, \(Self.guessedEncoding) AS encoding FROM track
            WHERE id IN (SELECT value FROM \(each: tracks.map(\.rawValue)))
            """
        ) { try ($0["id"] as ItemID, $0["encoding"] as TextEncoding) }
        return Dictionary(uniqueKeysWithValues: rows)
    }
}
