import Database
import EarshotModel
import Files
import Text

/// Passes the id of each missing track, and so its plays, stars and playlist places, to the track that has
/// taken its place: the same file moved, or the same song in another format.
struct Inheritance {
    let db: Connection

    /// It only reads.
    func pairs(within folders: MusicFolders) throws -> [Succession.Pair] {
        let missing = try tracks(where: "lost IS NOT NULL")
        guard !missing.isEmpty else { return [] }
        let lost: SQL = "FROM track JOIN file ON file.number = track.file WHERE lost IS NOT NULL"
        let present = try tracks(
            where: """
                lost IS NULL AND (born = \(ScanRecord.number) OR audio_name IN (SELECT audio_name \(lost))
                    OR lower(track.title) IN (SELECT lower(title) \(lost)) OR folder IN (SELECT folder \(lost)))
                """)
        // A root with nothing in it is probably not mounted, so copies elsewhere are not its heirs.
        let away = try folders.roots.map(\.number).filter {
            try !db.exists("folder WHERE root = \($0) AND parent IS NULL AND track_count > 0")
        }
        return Succession(missing: missing, present: present, rootsAway: Set(away)).pairs()
    }

    func apply(_ pairs: [Succession.Pair]) throws {
        var catalog = CatalogWriter(db: db)
        for (old, heir) in pairs {
            try db.execute(
                """
                UPDATE track SET added_at = (SELECT added_at FROM track WHERE number = \(old.number))
                WHERE number = \(heir.number)
                """)
            try db.merge(old.number, into: heir.number, in: "track", keepingOldID: true)
            catalog.noteMove(from: old.album, to: heir.album)
        }
        try FileTable(db: db).forgetUnused(among: pairs.map(\.old.file))
        try catalog.finish()
    }

    private func tracks(where condition: SQL) throws -> [Succession.Track] {
        try db.all(
            """
            SELECT track.number, born, lost, file, start, album, folder, root, name, size, modified, audio_name,
                track.title, album_title, artist_name, disc, position, track.duration
            FROM track JOIN file ON file.number = track.file
            JOIN (SELECT number AS album_number, root, title AS album_title FROM album) ON album_number = album
            WHERE \(condition) ORDER BY name, start
            """
        ) { row in
            let (name, start) = try (row["name"] as FilePath, row["start"] as Milliseconds)
            return try Succession.Track(
                number: row["number"], born: row["born"], lost: row["lost"], file: row["file"],
                album: row["album"], root: row["root"],
                location: Succession.Location(
                    folder: row["folder"], stem: name.parent / FilePath(name.stem), start: start),
                fileExtension: name.fileExtension, stamp: FileStamp(row: row),
                audio: (row["audio_name"] as String?).map { "\($0)@\(start)" },
                title: (row["title"] as String).nameKey, artist: (row["artist_name"] as String?)?.nameKey,
                albumTitle: (row["album_title"] as String).nameKey,
                place: (row["position"] as Int?).map {
                    try TrackDraft.Place(disc: row["disc"] ?? 1, number: $0)
                },
                duration: row["duration"] ?? 0)
        }
    }
}
