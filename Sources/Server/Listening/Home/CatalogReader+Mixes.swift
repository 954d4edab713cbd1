import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    private static let mixLength = PageRequest(limit: 100)
    /// Fewer tracks than this are not offered as a mix.
    private static let shortestMix = 5

    public func mix(_ kind: Mix.Kind, of subject: String) throws -> MixContents {
        let name: String
        var tracks: Selection
        switch kind {
        case .artist:
            let artist = try artist(ArtistID(rawValue: subject))
            (name, tracks) = (artist.name, .tracks(by: artist.id))
        case .genre:
            (name, tracks) = (subject, .tracks(inGenre: subject))
        }
        tracks.order = .todaysOrder(of: "track.number")
        let items = try items(tracks, Self.mixLength)
        guard !items.isEmpty else { throw APIError(.notFound, "The library has no such \(kind.rawValue).") }
        let covers = items.compactMap(\.artwork).uniqued(by: \.self).prefix(Playlist.coverLimit)
        return MixContents(
            mix: Mix(kind: kind, subject: subject, name: name, covers: Array(covers)), items: items)
    }

    /// Of the artists whom the listener plays most, and then of others.
    func artistMixes(given played: [AlbumPlays]) throws -> [Mix] {
        let counts = Dictionary(played.map { ($0.artist, $0.count) }, uniquingKeysWith: +)
        let candidates = try db.all(
            """
            SELECT artist.number FROM album JOIN artist ON artist.number = album.artist
            WHERE \(albumIsVisible) AND kind = \(Artist.Kind.named)
            GROUP BY album.artist HAVING sum(track_count) >= \(Self.shortestMix)
            ORDER BY \(SQL.todaysOrder(of: "artist.number"))
            """
        ) { try $0.number() }
        let best = candidates.sorted { counts[$0, default: 0] > counts[$1, default: 0] }.prefix(
            Self.shelf.limit)
        let chosen = Selection.numbered(Array(best), in: "artist")
        return try db.all(
            """
            SELECT id, name, \(covers(ofAlbumsWhere: "album.artist = artist.number")) AS covers
            FROM artist \(chosen.joins) ORDER BY \(chosen.order)
            """
        ) { try Mix(kind: .artist, subject: $0["id"], name: $0["name"], covers: $0.ids("covers")) }
    }

    /// Of the largest genres.
    func genreMixes() throws -> [Mix] {
        try genres(orderBy: "tracks DESC, name", Self.shelf)
            .filter { $0.trackCount >= Self.shortestMix }
            .map { Mix(kind: .genre, subject: $0.name, name: $0.name, covers: $0.covers) }
    }
}
