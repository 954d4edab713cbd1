import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

extension HomeReader {
    private static let mixLength = PageRequest(limit: 100)
    /// Fewer tracks than this are not offered as a mix.
    private static let shortestMix = 5

    public func mix(_ kind: Mix.Kind, of subject: String) throws -> MixContents {
        let name: String
        let rule: QueryRule
        switch kind {
        case .artist:
            let artist = try library.artist(ArtistID(rawValue: subject))
            name = artist.name
            rule = QueryRule(.id, of: .artist, .equals, artist.id.rawValue)
        case .genre:
            name = subject
            rule = QueryRule(.genre, .equals, subject)
        }
        var query = LibraryQuery(where: [rule], orderBy: [SortTerm(.random)])
        query.seed = try db.today()
        let items = try library.items(of: .track, matching: query, Self.mixLength)
        guard !items.isEmpty else { throw APIError(.notInLibrary(kind: kind == .artist ? .artist : .genre)) }
        let covers = items.compactMap(\.artwork).uniqued(by: \.self).prefix(Playlist.coverLimit)
        return MixContents(
            mix: Mix(kind: kind, subject: subject, name: name, covers: Array(covers)), items: items)
    }

    /// Of the artists whom the listener plays most, and then of others.
    func artistMixes(given played: [AlbumPlays]) throws -> [Mix] {
        let counts = Dictionary(played.map { ($0.artist, $0.count) }, uniquingKeysWith: +)
        let hasMix: SQL = """
            kind = \(Artist.Kind.named) AND \(Self.shortestMix) <= (
                SELECT sum(track_count) FROM album_view AS album WHERE album.artist = artist.number AND \(library.albumIsVisible)
                AND NOT is_audiobook)
            """
        let heard = Selection.numbered(
            counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key), in: "artist")
        let favourites = try db.all(
            "SELECT number FROM artist_view AS artist \(heard.joins) WHERE \(hasMix) ORDER BY \(heard.order) \(Self.sectionLength.clause)"
        ) { try $0.number() }
        let others = try db.todaysSample(
            of: Self.sectionLength.limit, from: "artist_view AS artist", where: hasMix)
        let best = (favourites + others).uniqued(by: \.self).prefix(Self.sectionLength.limit)
        let chosen = Selection.numbered(Array(best), in: "artist")
        return try db.all(
            """
            SELECT id, name, \(library.covers(from: "album_view AS album WHERE album.artist = artist.number")) AS covers
            FROM artist_view AS artist \(chosen.joins) ORDER BY \(chosen.order)
            """
        ) { try Mix(kind: .artist, subject: $0["id"], name: $0["name"], covers: $0.ids("covers")) }
    }

    /// Of the largest genres.
    func genreMixes() throws -> [Mix] {
        try library.genres(of: "NOT is_audiobook", orderBy: "tracks DESC, name", Self.sectionLength)
            .filter { $0.trackCount >= Self.shortestMix }
            .map { Mix(kind: .genre, subject: $0.name, name: $0.name, covers: $0.covers) }
    }
}
