import Database
import Text

/// The `creditKey`s by which artists can be recognised. It remembers each answer, since few artists make many tracks.
final class ArtistKeys {
    private let db: Connection
    private var byArtist: [Int64: Set<String>] = [:]

    init(db: Connection) {
        self.db = db
    }

    /// Of their name, its other spellings, its romanisation, their sort name and their aliases. So "Jay Chou" is 周杰倫.
    func keys(ofArtist number: Int64) throws -> Set<String> {
        if let known = byArtist[number] { return known }
        let names = try db.one(
            """
            SELECT name, iif(kind = 'named', sort_key, NULL) AS romanised, names AS aliases,
                coalesce(chosen_sort_name, sort_name) AS sort_name,
                (SELECT group_concat(key, char(10)) FROM spelling WHERE spelling.artist = number) AS spellings
            FROM artist LEFT JOIN artist_alias USING (musicbrainz_id) WHERE number = \(number)
            """
        ) { row in
            let givenNameFirst = try (row["sort_name"] as String?)?.parts(between: [","]).reversed()
            let others = try ["name", "romanised", "aliases", "sort_name", "spellings"].flatMap(row.lines)
            return others + [givenNameFirst?.joined(separator: " ")].compactMap(\.self)
        }
        let keys = Set(names.map(\.creditKey))
        byArtist[number] = keys
        return keys
    }
}
