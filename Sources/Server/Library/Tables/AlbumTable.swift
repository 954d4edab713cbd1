import Database
import EarshotModel
import ServerCore
import Text

/// The stored albums. One album may be spread over several folders of a root.
struct AlbumTable {
    let db: Connection

    private var ids: IDTransferTable { IDTransferTable(db: db, subject: .album) }

    /// Joins the album to one of the same artist and title, unless that is plainly another release.
    func store(
        _ album: ResolvedAlbum, by artist: Int64, in folder: StoredFolder, formerly former: Int64?,
        avoiding taken: [Int64]
    ) throws -> Int64 {
        if let number = try pinned(album, in: folder) {
            // Guests take the album as they find it.
            let hasHosts = try db.exists("track WHERE album = \(number) AND home IS NULL AND lost IS NULL")
            if former == number || !hasHosts { try update(number, to: album, by: artist) }
            return number
        }
        let key = album.title.nameKey
        let namesakes = try db.all(
            """
            SELECT number FROM album WHERE artist = \(artist) AND key = \(key) AND root = \(folder.root.number)
            ORDER BY number IS NOT \(former), number DESC LIMIT \(Self.namesakeLimit)
            """
        ) { try $0.number() }
        for number in namesakes
        where try !taken.contains(number) && fits(album, in: folder, with: number, isFormer: number == former)
        {
            try update(number, to: album, by: artist)
            return number
        }
        return try db.insert(
            """
            INSERT INTO album (
                id, born, root, artist, key, title, sort_key, joint_credit, credit_key, musicbrainz_id, is_compilation)
            VALUES (
                \(AlbumID.unique()), \(ScanRecord.number), \(folder.root.number), \(artist), \(key), \(album.title),
                \(album.sortKey), \(album.jointCredit), \(album.jointCredit?.nameKey), \(album.musicBrainzID),
                \(album.isCompilation))
            """)
    }

    /// `nil` if the album has been merged into another.
    func artist(of album: Int64) throws -> Int64? {
        try db.first("SELECT artist FROM album WHERE number = \(album)") { try $0["artist"] }
    }

    /// The others of its artist and title in its root.
    func namesakes(of album: Int64) throws -> [Int64] {
        try db.all(
            """
            SELECT other.number FROM album JOIN album AS other USING (artist, key, root)
            WHERE album.number = \(album) AND other.number != \(album) LIMIT \(Self.namesakeLimit)
            """
        ) { try $0.number() }
    }

    func isEmpty(_ album: Int64) throws -> Bool {
        try !db.exists("track WHERE album = \(album) AND lost IS NULL")
    }

    /// Unless `keepsOldID` says which of the two ids is shown, it is the one that has been known longer.
    /// One that `isProvisional` is never restored.
    func merge(_ old: Int64, into heir: Int64, keepsOldID: Bool? = nil, isProvisional: Bool = false) throws {
        try AlbumHistoryTable(db: db).noteAllTracks(leaving: old)
        try db.execute("UPDATE track SET album = \(heir) WHERE album = \(old)")
        try db.execute("UPDATE track SET home = nullif(\(heir), album) WHERE home = \(old)")
        try ids.merge(old, named: isProvisional ? nil : name(of: old), into: heir, keepsOldID: keepsOldID)
    }

    /// Tracks have come to an album. If that brings back one which had been merged into another, as when a retag is
    /// undone, it gets its id and its marks again. Returns the albums that had them.
    func restoreIfMerged(_ album: Int64) throws -> [Int64] {
        guard let name = try name(of: album) else { return [] }
        let former = try AlbumHistoryTable(db: db).formerAlbums(ofTracksOn: album)
        return try ids.restoreAlbum(named: name, among: former, to: album)
    }

    /// Lets an empty album's id lead to another, until it has tracks again.
    func redirect(_ old: Int64, to heir: Int64) throws {
        try db.execute(
            """
            INSERT OR IGNORE INTO alias SELECT old.id, heir.id, 1 FROM album AS old, album AS heir
            WHERE old.number = \(old) AND heir.number = \(heir)
            """)
    }

    func summarise(_ album: Int64) throws {
        let id: SQL = "(SELECT id FROM album WHERE number = \(album))"
        if try !isEmpty(album) { try db.execute("DELETE FROM alias WHERE id = \(id)") }
        let chosen: SQL = EditTable.ruling(.picture, of: id)
        try db.execute(
            "UPDATE track SET artwork = \(chosen) WHERE album = \(album) AND \(chosen) IS NOT NULL")

        // The counts are of what someone with every root sees. Others also see a copy that is hidden for one in
        // another root, so the album has its year, cover and genres too.
        let tracks: SQL = """
            FROM track WHERE album = \(album) AND lost IS NULL
            AND (NOT is_hidden OR kept_root != (SELECT root FROM album WHERE number = \(album)))
            """
        try db.execute(
            """
            UPDATE album SET
                (track_count, duration, year, added_at, is_lossless, is_audiobook) = (
                    SELECT coalesce(sum(NOT is_hidden), 0), coalesce(sum(iif(is_hidden, 0, duration)), 0), max(year),
                        coalesce(min(added_at), 0), coalesce(min(is_lossless), 0), coalesce(min(is_audiobook), 0) \(tracks)),
                artwork = (
                    SELECT artwork \(tracks) AND artwork IS NOT NULL ORDER BY home IS NOT NULL, disc, position LIMIT 1)
            WHERE number = \(album)
            """)

        try db.execute("DELETE FROM genre WHERE album = \(album)")
        let lists = try db.all(
            "SELECT genres, sum(NOT is_hidden) AS count \(tracks) AND genres IS NOT NULL GROUP BY genres"
        ) {
            try (names: $0["genres"] as String, count: $0["count"] as Int)
        }
        for (names, count) in lists {
            for name in names.split(separator: "\n").map(String.init) {
                try db.execute(
                    """
                    INSERT INTO genre (album, name, name_key, track_count) VALUES (\(album), \(name), \(name.nameKey), \(count))
                    ON CONFLICT DO UPDATE SET track_count = track_count + excluded.track_count
                    """)
            }
        }
        try db.logChange(to: .album(album))
    }

    /// Only the newest so many albums of one artist and title are considered.
    private static let namesakeLimit = 50

    func pinned(_ album: ResolvedAlbum, in folder: StoredFolder) throws -> Int64? {
        guard let id = album.pinnedID else { return nil }
        return try db.first("SELECT number FROM album WHERE id = \(id) AND root = \(folder.root.number)") {
            try $0.number()
        }
    }

    /// By which it is recognised after its row has gone. `nil` if it has.
    private func name(of album: Int64) throws -> String? {
        try db.first(
            """
            SELECT root || char(10) || key AS album, name FROM album JOIN artist ON artist.number = album.artist
            WHERE album.number = \(album)
            """
        ) { try ($0["album"] as String) + "\n" + ($0["name"] as String).artistKey }
    }

    private func update(_ number: Int64, to album: ResolvedAlbum, by artist: Int64) throws {
        try db.execute(
            """
            UPDATE album SET artist = \(artist), key = \(album.title.nameKey), title = \(album.title),
                sort_key = \(album.sortKey), joint_credit = \(album.jointCredit), credit_key = \(album.jointCredit?.nameKey),
                musicbrainz_id = \(album.musicBrainzID), is_compilation = \(album.isCompilation)
            WHERE number = \(number)
            """)
    }

    private func fits(
        _ album: ResolvedAlbum, in folder: StoredFolder, with number: Int64, isFormer: Bool
    ) throws -> Bool {
        let others = try db.all(
            """
            SELECT coalesce(disc, 1) AS disc, position, title, year, lost IS NOT NULL AS is_lost
            FROM track JOIN file ON file.number = track.file
            WHERE album = \(number) AND folder != \(folder.number) AND home IS NULL AND transfer IS NULL
            """
        ) { row in
            try (
                disc: row["disc"] as Int, number: row["position"] as Int?, title: row["title"] as String,
                year: row["year"] as Int?, isMissing: row["is_lost"] as Bool
            )
        }
        guard !others.isEmpty else { return true }

        let drafts = album.tracks.map(\.draft)
        let titles = Dictionary(drafts.compactMap { draft in draft.place.map { ($0, draft.title) } }) {
            first, _ in first
        }
        // A second copy is an album of its own. The same song in the place of a missing one has moved.
        let clashes = others.contains { other in
            let title = other.number.flatMap { titles[TrackDraft.Place(disc: other.disc, number: $0)] }
            return title != nil && (!other.isMissing || (title != other.title && !isFormer))
        }
        if clashes { return false }

        let release = try db.one("SELECT musicbrainz_id FROM album WHERE number = \(number)") {
            try $0["musicbrainz_id"] as String?
        }
        if let release, let own = album.musicBrainzID { return release == own }
        // The songs of a compilation, and the discs of a set, are often of different years.
        let years = Set(drafts.compactMap(\.year))
        let otherYears = Set(others.compactMap(\.year))
        let sharesDisc = !Set(drafts.map { $0.disc ?? 1 }).isDisjoint(with: others.map(\.disc))
        return isFormer || album.isCompilation || !sharesDisc || years.isEmpty || otherYears.isEmpty
            || !years.isDisjoint(with: otherYears)
    }
}
