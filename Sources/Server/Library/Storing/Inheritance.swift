import Database
import EarshotModel
import Files
import Storage
import Text

/// Passes the id of each missing track, and so its plays, stars, playlist places and corrections, to the track
/// that has taken its place: the same file moved, or the same song in another format.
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
        let byFiles = Succession(
            missing: missing.map(\.asInFile), present: present.map(\.asInFile), rootsAway: Set(away)
        ).pairs()

        // A new file may also carry the names that the owner gave to the old one.
        let paired = Set(byFiles.flatMap { [$0.old.number, $0.heir.number] })
        let corrected = missing.compactMap(\.asCorrected).filter { !paired.contains($0.number) }
        guard !corrected.isEmpty else { return byFiles }
        let others = present.map(\.asInFile).filter { !paired.contains($0.number) }
        return byFiles + Succession(missing: corrected, present: others, rootsAway: Set(away)).pairs()
    }

    func apply(_ pairs: [Succession.Pair]) throws {
        // The owner may have moved either track since the pairs were found.
        let formerAlbums = try pairs.map { try album(of: $0.old) }
        let arrivalAlbums = try Set(pairs.map { try album(of: $0.heir) })
        let correctedFolders = try pairs.compactMap { try hand(over: $0.old, to: $0.heir) }
        try FileTable(db: db).forgetUnused(among: pairs.map(\.old.file))

        var corrected = CatalogWriter(db: db, cause: try .edit(in: db))
        try corrected.resolve(Set(correctedFolders).sorted().map(FileTable(db: db).folder(numbered:)))
        try corrected.finish()
        for album in arrivalAlbums.sorted() { try corrected.dropIfProvisional(album) }

        var catalog = CatalogWriter(db: db, cause: .scan)
        for (former, pair) in zip(formerAlbums, pairs) {
            catalog.noteMove(from: former, to: try album(of: pair.heir))
        }
        try catalog.reviewHiddenCopies()
        try catalog.finish()
    }

    /// Returns the heir's folder if that has to be resolved again, with the corrections that it has come into.
    private func hand(over old: Succession.Track, to heir: Succession.Track) throws -> Int64? {
        let isCorrected = try db.one(
            """
            UPDATE track SET (added_at, home) = (
                SELECT added_at, iif(
                    uncorrected IS NOT NULL OR EXISTS (SELECT 1 FROM ruling WHERE subject = old.id AND \(Aspect.shapesTrack)),
                    coalesce(home, album), track.home)
                FROM track AS old WHERE number = \(old.number))
            WHERE number = \(heir.number) RETURNING home IS NOT NULL AS is_corrected
            """
        ) { try $0["is_corrected"] as Bool }
        // If the file is another, its stamp will show that.
        try db.execute("UPDATE OR IGNORE fingerprint SET track = \(heir.number) WHERE track = \(old.number)")
        try db.merge(old.number, into: heir.number, in: "track", keepingOldID: true)
        return isCorrected ? heir.location.folder : nil
    }

    private func album(of track: Succession.Track) throws -> Int64 {
        try db.one("SELECT album FROM track WHERE number = \(track.number)") { try $0["album"] }
    }

    /// The second is `nil` if the owner has not corrected it.
    private func tracks(
        where condition: SQL
    ) throws -> [(asInFile: Succession.Track, asCorrected: Succession.Track?)] {
        try db.all(
            """
            SELECT track.number, born, lost, file, start, folder, root, name, size, modified, audio_name,
                track.title, album_title, artist_name, disc, position, track.duration, uncorrected
            FROM track JOIN file ON file.number = track.file
            JOIN (SELECT number AS album_number, root, title AS album_title FROM album) ON album_number = album
            WHERE \(condition) ORDER BY name, start
            """
        ) { row in
            let names = try TrackNames(
                title: row["title"], artist: row["artist_name"], album: row["album_title"], disc: row["disc"],
                number: row["position"])
            let track = try Succession.Track(row: row, names: names)
            guard try (row["uncorrected"] as [UInt8]?) != nil else { return (track, nil) }
            return try (Succession.Track(row: row, names: row.json("uncorrected")), track)
        }
    }
}

extension Succession.Track {
    fileprivate init(row: Row, names: TrackNames) throws {
        let (name, start) = try (row["name"] as FilePath, row["start"] as Milliseconds)
        try self.init(
            number: row["number"], born: row["born"], lost: row["lost"], file: row["file"], root: row["root"],
            location: Succession.Location(
                folder: row["folder"], stem: name.parent / FilePath(name.stem), start: start),
            fileExtension: name.fileExtension, stamp: FileStamp(row: row),
            audio: (row["audio_name"] as String?).map { "\($0)@\(start)" }, title: names.title.nameKey,
            artist: names.artist?.nameKey, albumTitle: names.album.nameKey,
            place: names.number.map { TrackDraft.Place(disc: names.disc ?? 1, number: $0) },
            duration: row["duration"] ?? 0)
    }
}
