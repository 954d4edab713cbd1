import Database
import EarshotAPI
import EarshotModel
import ServerCore

// The lists that a query gives. Each throws an `APIError` that names what is wrong with a bad one.
extension LibraryReader {
    public func tracks(matching query: LibraryQuery, _ page: PageRequest = .everything) throws -> [Track] {
        try tracks(select(.track, matching: query, page))
    }

    public func albums(matching query: LibraryQuery, _ page: PageRequest = .everything) throws -> [Album] {
        try albums(select(.album, matching: query, page))
    }

    public func artists(matching query: LibraryQuery, _ page: PageRequest = .everything) throws -> [Artist] {
        try artists(select(.artist, matching: query, page))
    }

    public func select(
        _ subject: QuerySubject, matching query: LibraryQuery, _ page: PageRequest = .everything
    ) throws -> Selection {
        .numbered(try compile(query, on: subject).numbers(page), in: subject.table)
    }

    public func count(of subject: QuerySubject, matching query: LibraryQuery) throws -> Int {
        try compile(query, on: subject).count()
    }

    public func outline(of subject: QuerySubject, matching query: LibraryQuery) throws -> ListOutline {
        try compile(query, on: subject).outline()
    }

    /// What playing a list plays: album after album or, if its order is random, all of their tracks mixed.
    public func items(
        of subject: QuerySubject, matching query: LibraryQuery, _ page: PageRequest
    ) throws -> [Item] {
        if subject == .track { return try items(select(.track, matching: query, page)) }
        let listed = try compile(query, on: subject).numbers()
        var selection = Selection.shownTracks(orderBy: "listed.key, album.year, \(Selection.albumByAlbum)")
        selection.joins =
            "JOIN \(each: listed) AS listed ON listed.value = album.\(subject == .album ? "number" : "artist" as SQL)"
        if query.isRandom {
            selection.order = QueryOrder.shuffle("track.number", seed: query.seed)
        }
        if query.isRandom || subject == .artist { selection.condition = "NOT track.is_audiobook" }
        return try items(.numbered(numbers(ofTracks: selection, page), in: "track"))
    }

    private func compile(_ query: LibraryQuery, on subject: QuerySubject) throws -> CompiledQuery {
        try QueryCompiler(self).reportingProblems { try CompiledQuery(query, on: subject, with: $0) }
    }
}

// The queries that both APIs and Home have names for.
extension LibraryQuery {
    public static let newest = LibraryQuery(orderBy: [SortTerm(.dateAdded, isDescending: true)])

    /// What has a value in this field, the highest or latest first.
    public static func ranked(by field: QueryField, then others: QueryField...) -> LibraryQuery {
        LibraryQuery(
            where: [QueryRule(field, .isPresent)],
            orderBy: ([field] + others).map { SortTerm($0, isDescending: true) })
    }

    /// An artist's tracks: those that the listener has played most, then those that they like, then the rest.
    public static func topTracks(by artist: ArtistID) -> LibraryQuery {
        LibraryQuery(
            where: [QueryRule(.id, of: .artist, .equals, artist.rawValue)],
            orderBy: [QueryField.playCount, .favourite, .rating].map { SortTerm($0, isDescending: true) })
    }
}
