import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    /// Those who have albums of their own. Guests are found by search, and through their tracks.
    public func artists(_ page: PageRequest) throws -> Page<Artist> {
        // Telling who has albums is the costly part, so it is done once for the page and the total.
        let numbers = try db.all("SELECT number FROM \(albumArtists) ORDER BY sort_key, number") {
            try $0.number()
        }
        let chosen = Selection.numbered(
            Array(numbers.dropFirst(page.offset).prefix(page.limit)), in: "artist")
        return Page(items: try artists(chosen), offset: page.offset, total: numbers.count)
    }

    public func artists(_ selection: Selection, _ page: PageRequest = .everything) throws -> [Artist] {
        try db.all(
            """
            SELECT \(artistColumns) FROM artist \(selection.joins)
            WHERE EXISTS (SELECT 1 \(appearances)) AND \(selection.condition) ORDER BY \(selection.order) \(page.clause)
            """, Artist.init)
    }

    public func artist(_ id: ArtistID) throws -> Artist {
        try artists(.identified(by: id, in: "artist")).first.orNotFound(.artist)
    }

    var albumArtists: SQL { "artist WHERE EXISTS (SELECT 1 \(appearances) AND is_main = 1)" }

    /// Given the table `artist`. It ends in a condition.
    var appearances: SQL {
        """
        FROM appearance JOIN album ON album.number = appearance.album
        WHERE appearance.artist = artist.number AND \(albumIsVisible)
        """
    }

    private var artistColumns: SQL {
        """
        artist.id, artist.name, kind, artist.sort_key, artist.musicbrainz_id, chosen_region, chosen_sort_name,
        coalesce(chosen_region, artist.region) AS region, coalesce(chosen_sort_name, artist.sort_name) AS sort_name,
        (SELECT count(DISTINCT album) \(appearances) AND is_main) AS album_count,
        EXISTS (SELECT 1 FROM alias WHERE successor = artist.id AND is_reversible) AS is_merged,
        coalesce(chosen_artwork, (
            SELECT picture \(appearances) AND picture IS NOT NULL AND (is_picture_certain OR NOT EXISTS (
                SELECT 1 FROM appearance AS rival WHERE rival.picture = appearance.picture AND rival.artist != artist.number))
            ORDER BY is_picture_certain DESC, picture LIMIT 1), (
            SELECT artwork \(appearances) AND artwork IS NOT NULL ORDER BY is_main DESC, year DESC, album.key
            LIMIT 1)) AS artwork
        """
    }
}

extension Artist {
    /// The letter under which a sort key is filed.
    static func letter(ofSortKey key: String) -> String {
        key.unicodeScalars.first.flatMap { ("a"..."z").contains($0) ? String($0).uppercased() : nil }
            ?? otherLetter
    }

    fileprivate init(row: Row) throws {
        let kind: Kind = try row["kind"]
        let filing = try Filing(region: row["chosen_region"], sortName: row["chosen_sort_name"])
        try self.init(
            id: row["id"], name: row["name"], kind: kind,
            region: kind == .named ? row["region"] : filing.region ?? .other,
            letter: Self.letter(ofSortKey: row["sort_key"]), albumCount: row["album_count"],
            corrections: filing)
        sortName = try row["sort_name"]
        musicBrainzID = try row["musicbrainz_id"]
        artwork = try row["artwork"]
        isMerged = try row["is_merged"]
    }
}

extension Selection {
    public static let artistsByName = Selection(orderBy: "artist.sort_key, artist.number")
}
