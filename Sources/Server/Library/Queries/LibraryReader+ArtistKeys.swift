import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    /// The artists of the library who go by these `artistKey`s or MusicBrainz ids.
    public func artists(knownAs keys: [String]) throws -> [String: ArtistID] {
        let wanted: SQL = "(SELECT value FROM \(each: keys))"
        let pairs = try db.all(
            """
            SELECT known.key, artist.id FROM (
                SELECT key, artist AS number FROM spelling WHERE key IN \(wanted) UNION ALL
                SELECT musicbrainz_id, number FROM artist WHERE musicbrainz_id IN \(wanted)) AS known
            CROSS JOIN artist AS named ON named.number = known.number
            CROSS JOIN artist ON artist.id = coalesce((SELECT successor FROM alias WHERE alias.id = named.id), named.id)
            CROSS JOIN appearance ON appearance.artist = artist.number CROSS JOIN album ON album.number = appearance.album
            WHERE artist.kind = \(Artist.Kind.named) AND \(albumIsVisible) GROUP BY known.key
            """
        ) { try ($0["key"] as String, $0["id"] as ArtistID) }
        return Dictionary(uniqueKeysWithValues: pairs)
    }
}
