import EarshotModel
import Library
import WebServices

extension ListedAlbum {
    private static let artistLimit = 50

    /// For each of its tracks, the library's copy: of that title, by one of its artists, and of about that length.
    func ownCopies(in library: LibraryReader) throws -> [Item?] {
        let keys = tracks.map { $0.artists.compactMap(\.asName?.artistKey) + artistKeys }
        let known = try library.artists(knownAs: keys.flatMap(\.self))
        let ids = Array(keys.joined().compactMap { known[$0] }.uniqued(by: \.self).prefix(Self.artistLimit))
        // A catalog may give an artist by their MusicBrainz id, or by a name that the owner has merged.
        let names = try Dictionary(uniqueKeysWithValues: ids.map { ($0, try library.artist($0).name) })

        let queries = zip(tracks, keys).map { track, keys in
            var query = TrackQuery()
            query.title = track.title.asName ?? ""
            query.artists = keys.compactMap { known[$0].flatMap { names[$0] } }
            query.album = title.asName
            query.duration = track.duration
            return query
        }
        let matcher = try library.matcher(for: queries, by: ids)
        let found = queries.map { matcher.match($0).items.first }
        let items = Dictionary(try library.items(.tracks(found.compactMap(\.self))).map { ($0.id, $0) }) {
            first, _ in
            first
        }
        return found.map { $0.flatMap { items[$0] } }
    }
}
