import Catalogs
import EarshotModel
import Library
import Text

extension CatalogReader {
    private static let artistLimit = 50

    /// For each of its tracks, the library's copy: of that title, by one of its artists, and of about that length.
    func ownCopies(ofTracksOn album: ListedAlbum) throws -> [Item?] {
        let keys = album.tracks.map { $0.artists.compactMap(\.asName?.artistKey) + album.artistKeys }
        let known = try artists(knownAs: keys.flatMap(\.self))
        let ids = Array(keys.joined().compactMap { known[$0] }.uniqued(by: \.self).prefix(Self.artistLimit))
        // A catalog may give an artist by their MusicBrainz id, or by a name that the owner has merged.
        let names = try Dictionary(uniqueKeysWithValues: ids.map { ($0, try artist($0).name) })

        let queries = zip(album.tracks, keys).map { track, keys in
            var query = TrackQuery()
            query.title = track.title.asName ?? ""
            query.artists = keys.compactMap { known[$0].flatMap { names[$0] } }
            query.album = album.title.asName
            query.duration = track.duration
            return query
        }
        let matcher = try matcher(for: queries, by: ids)
        let found = queries.map { matcher.match($0).items.first }
        let items = Dictionary(try items(.tracks(found.compactMap(\.self))).map { ($0.id, $0) }) { first, _ in
            first
        }
        return found.map { $0.flatMap { items[$0] } }
    }
}
