import Database
import EarshotAPI
import EarshotModel
import ServerCore
import Text

/// The stored artists. Mentions are one artist if they share a MusicBrainz id or, failing that, a name.
struct ArtistTable {
    /// Whom a mention means.
    private struct Meaning {
        let named: Int64
        /// The same, unless the owner has merged them into someone else.
        let number: Int64
        let name: String
    }

    private let db: Connection
    private var meanings: [ArtistMention: Meaning] = [:]
    private var touched: Set<Int64> = []
    private var restored: Set<Int64> = []

    private var ids: IDTransferTable { IDTransferTable(db: db, subject: .artist) }

    init(db: Connection) {
        self.db = db
    }

    /// Does any merging that the mentions call for, after which their numbers stay valid.
    mutating func register(_ mentions: [ArtistMention]) throws {
        for mention in mentions { _ = try number(of: mention) }
    }

    mutating func number(of mention: ArtistMention) throws -> Int64 {
        try meaning(of: mention).number
    }

    /// A credit as it is written, with the names of merged artists replaced.
    mutating func respelling(_ credit: String, of mentions: [ArtistMention]) throws -> String {
        try mentions.reduce(credit) { credit, mention in
            let meaning = try meaning(of: mention)
            return meaning.number == meaning.named
                ? credit : credit.replacing(mention.name, with: meaning.name)
        }
    }

    mutating func removeAppearances(in folder: StoredFolder) throws {
        touched.formUnion(
            try db.all("DELETE FROM appearance WHERE folder = \(folder.number) RETURNING artist") {
                try $0["artist"] as Int64
            })
    }

    mutating func store(_ appearance: Appearance, on album: Int64, in folder: StoredFolder) throws {
        let artist = appearance.artist
        let origin = appearance.origin
        let meaning = try meaning(of: artist)
        try db.execute(
            """
            INSERT INTO appearance (
                folder, album, artist, named, musicbrainz_id, is_main, name, sort_name, region, region_weight,
                picture, is_picture_certain)
            VALUES (
                \(folder.number), \(album), \(meaning.number), \(meaning.named), \(artist.musicBrainzID),
                \(appearance.isMain), \(artist.name), \(artist.sortName), \(origin.region), \(origin.weight),
                \(appearance.picture?.artwork), \(appearance.picture?.isCertain == true))
            """)
    }

    /// An artist whose last album has gone to a newcomer has been renamed. If it has gone to someone who was
    /// there before, it was mistagged, and the two must not share stars or corrections.
    mutating func mergeIfRenamed(_ old: Int64, to heir: Int64, by cause: LibraryWriter.Cause) throws {
        let isNamed: SQL = "kind = \(Artist.Kind.named)"
        let (isNewcomer, isEdit): (SQL, Bool) =
            switch cause {
            case .scan: ("born = \(ScanRecord.number)", false)
            case .edit(_, let lastArtist): ("number > \(lastArtist)", true)
            }
        guard old != heir, try !db.exists("album WHERE artist = \(old)"),
            try !db.exists("appearance WHERE artist = \(old)"),
            try db.exists("artist WHERE number = \(old) AND \(isNamed)"),
            try db.exists("artist WHERE number = \(heir) AND \(isNamed) AND \(isNewcomer)")
        else { return }
        let keepsOldID = restored.contains(heir) ? false : isEdit ? true : nil
        try merge(old, named: name(of: old), into: heir, keepsOldID: keepsOldID)
    }

    /// Gives an artist who had been renamed their id and their marks again, as when a retag is undone. That takes one
    /// of their albums to come back: one that has been restored, or any from `standIn`, who has their marks.
    mutating func restoreIfRenamed(_ artist: Int64, from standIn: Int64? = nil) throws {
        guard let name = try name(of: artist) else { return }
        let standIns = try ids.restoreArtist(named: name, from: standIn, to: artist)
        guard !standIns.isEmpty else { return }
        restored.insert(artist)
        touched.formUnion(standIns + [artist])
    }

    /// Removes one whom this scan has made, and whom nothing names any more.
    func dropIfProvisional(_ artist: Int64) throws {
        let uses: [SQL] = ["album", "appearance", "credit"].map { (table: SQL) in
            "\(table) WHERE artist = \(artist)"
        }
        guard try !uses.contains(where: db.exists) else { return }
        try db.execute(
            """
            DELETE FROM artist WHERE number = \(artist) AND born = \(ScanRecord.number)
            AND id NOT IN (SELECT id FROM alias UNION ALL SELECT successor FROM alias)
            """)
    }

    mutating func touchThose(on albums: [Int64]) throws {
        touched.formUnion(
            try db.all("SELECT artist FROM appearance WHERE album IN (SELECT value FROM \(each: albums))") {
                try $0["artist"] as Int64
            })
    }

    func summariseTouched() throws {
        for artist in touched { try summarise(artist) }
    }

    /// Works out the name, region and place in the order from what all of the artist's albums say.
    func summarise(_ artist: Int64) throws {
        try db.logChange(to: .artist(artist))
        let appearances: SQL = "FROM appearance WHERE artist = \(artist) AND named = \(artist)"
        // An id that only an undone edit gave them must not keep them apart from their true one.
        try db.execute(
            """
            UPDATE artist SET musicbrainz_id = NULL WHERE number = \(artist) AND musicbrainz_id IS NOT NULL
            AND (SELECT count(*) > 0 AND count(musicbrainz_id) = 0 \(appearances))
            """)
        // The commonest spelling wins, and on a tie one that is neither all capitals nor all small letters.
        let facts = try db.first(
            """
            UPDATE artist SET
                name = coalesce((
                    SELECT name \(appearances) GROUP BY name
                    ORDER BY count(*) DESC, name = upper(name), name = lower(name), name LIMIT 1), name),
                sort_name = (
                    SELECT sort_name \(appearances) AND sort_name IS NOT NULL GROUP BY sort_name
                    ORDER BY count(*) DESC, sort_name LIMIT 1),
                region = coalesce(
                    \(EditTable.ruling(.homeRegion, of: "artist.musicbrainz_id")),
                    (SELECT region \(appearances) GROUP BY region ORDER BY sum(region_weight) DESC LIMIT 1), region),
                chosen_region = \(EditTable.ruling(.region, of: "artist.id")),
                chosen_sort_name = \(EditTable.ruling(.sortName, of: "artist.id")),
                chosen_artwork = \(EditTable.ruling(.picture, of: "artist.id"))
            WHERE number = \(artist)
            RETURNING kind, name, coalesce(chosen_sort_name, sort_name, name) AS sort_name,
                coalesce(chosen_region, region) AS region
            """
        ) {
            try (
                kind: $0["kind"] as Artist.Kind, name: $0["name"] as String,
                sortName: $0["sort_name"] as String, region: $0["region"] as Region
            )
        }
        guard let facts else { return }

        // Names that start with no letter follow Z, and the two that are not names come last of all.
        let key = facts.sortName.nameSortKey(reading: facts.region.hanReading)
        let sortKey =
            switch facts.kind {
            case .named: Artist.letter(ofSortKey: key) == Artist.otherLetter ? "{\(key)" : key
            case .various: "~1"
            case .unknown: "~2"
            }
        try db.execute(
            "UPDATE artist SET name_key = \(facts.name.nameKey), sort_key = \(sortKey) WHERE number = \(artist)"
        )
    }

    private mutating func meaning(of mention: ArtistMention) throws -> Meaning {
        if let known = meanings[mention] { return known }
        let named =
            try find(mention)
            ?? db.insert(
                """
                INSERT INTO artist (id, born, kind, name, musicbrainz_id)
                VALUES (\(ArtistID.unique()), \(ScanRecord.number), \(mention.kind), \(mention.name), \(mention.musicBrainzID))
                """)
        try db.execute("INSERT OR IGNORE INTO spelling (key, artist) VALUES (\(mention.key), \(named))")
        let id = try db.one("SELECT id FROM artist WHERE number = \(named)") { try $0["id"] as ArtistID }
        let meaning = try db.one("SELECT number, name FROM artist WHERE id = \(LibraryReader.current(id))") {
            try Meaning(named: named, number: $0.number(), name: $0["name"])
        }
        meanings[mention] = meaning
        touched.insert(meaning.number)
        return meaning
    }

    private mutating func find(_ mention: ArtistMention) throws -> Int64? {
        func namesake(_ condition: SQL) throws -> Int64? {
            try db.first(
                """
                SELECT number FROM spelling JOIN artist ON artist.number = spelling.artist
                WHERE key = \(mention.key) AND \(condition) ORDER BY musicbrainz_id IS NOT NULL, number LIMIT 1
                """
            ) { try $0.number() }
        }
        guard let id = mention.musicBrainzID else { return try namesake("1") }

        let identified = try db.first("SELECT number FROM artist WHERE musicbrainz_id = \(id)") {
            try $0.number()
        }
        guard let unidentified = try namesake("musicbrainz_id IS NULL") else { return identified }
        if let identified {
            // An edit can be undone, and this merger could not.
            if try !isNamedByOwner(id) { try merge(unidentified, into: identified) }
        } else {
            try db.execute("UPDATE artist SET musicbrainz_id = \(id) WHERE number = \(unidentified)")
        }
        return identified ?? unidentified
    }

    private func isNamedByOwner(_ musicBrainzID: String) throws -> Bool {
        try db.exists(
            """
            ruling WHERE aspect IN ('MUSICBRAINZ_ARTISTID', 'MUSICBRAINZ_ALBUMARTISTID')
            AND instr(value, \(musicBrainzID))
            """)
    }

    /// By which they are recognised after their row has gone. `nil` if it has.
    private func name(of artist: Int64) throws -> String? {
        try db.first("SELECT name FROM artist WHERE number = \(artist)") {
            try ($0["name"] as String).artistKey
        }
    }

    private mutating func merge(
        _ old: Int64, named name: String? = nil, into heir: Int64, keepsOldID: Bool? = nil
    ) throws {
        try db.execute("UPDATE appearance SET named = \(heir) WHERE artist = \(old) AND named = \(old)")
        for table: SQL in ["album", "appearance", "credit"] {
            try db.execute("UPDATE \(table) SET artist = \(heir) WHERE artist = \(old)")
        }
        try ids.merge(old, named: name, into: heir, keepsOldID: keepsOldID)
        touched.formUnion([old, heir])
        meanings = [:]
    }
}
