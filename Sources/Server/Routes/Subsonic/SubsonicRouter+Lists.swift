import EarshotAPI
import EarshotModel
import Library
import ServerCore

extension SubsonicRouter {
    /// Apps that copy the whole library page through an empty search, and take a short page for the last.
    private static let searchPageLimit = 10_000
    private static let everything: [SearchHit.Kind: Selection] = [
        .artist: .artistsByName, .album: .albumsByTitle, .track: .allTracks,
    ]
    private static let kindNames: [SearchHit.Kind: String] = [
        .artist: "artist", .album: "album", .track: "song",
    ]

    mutating func addListRoutes() {
        read("getAlbumList", as: "albumList") { arguments, library in
            try ["album": library.directories(library.albumList(arguments))]
        }
        read("getAlbumList2", as: "albumList2") { arguments, library in
            try ["album": library.elements(library.albumList(arguments))]
        }
        read("getRandomSongs", as: "randomSongs") { arguments, library in
            var rules = arguments["genre"].map { [QueryRule(.genre, .equals, $0)] } ?? []
            let years = try [arguments.number("fromYear"), arguments.number("toYear")]
            if years != [nil, nil] {
                rules.append(QueryRule(yearsFrom: years[0] ?? 0, to: years[1] ?? .max))
            }
            let query = LibraryQuery(where: rules, orderBy: [SortTerm(.random)])
            let tracks = try library.tracks(matching: query, arguments.page(size: "size", default: 10))
            return try ["song": library.elements(tracks)]
        }
        read("getSongsByGenre", as: "songsByGenre") { arguments, library in
            let rule = QueryRule(.genre, .equals, try arguments.required("genre"))
            let query = LibraryQuery(where: [rule], orderBy: [SortTerm(.album)])
            let tracks = try library.tracks(matching: query, arguments.page(size: "count", default: 10))
            return try ["song": library.elements(tracks)]
        }
        addSearch("search2", as: "searchResult2", byFolder: true)
        addSearch("search3", as: "searchResult3", byFolder: false)
    }

    private mutating func addSearch(_ name: String, as result: String, byFolder: Bool) {
        answer(name, as: result) { [search = services.search, musicLibrary = services.musicLibrary] call in
            let pages = try Self.kindNames.mapValues { kind in
                try call.arguments.page(
                    size: "\(kind)Count", default: 20, offset: "\(kind)Offset", limit: Self.searchPageLimit)
            }
            // Apps put quotes around a query, or a star after it.
            let query = String(try call.arguments.required("query").filter { $0 != "\"" && $0 != "*" })
            if query.allSatisfy(\.isWhitespace) {
                return try await musicLibrary.read(for: call.viewer) {
                    try $0.mixedList(Self.everything, pages: pages, byFolder: byFolder)
                }
            }
            let found = try await search.select(query, pages: pages, for: call.viewer)
            return try await musicLibrary.read(for: call.viewer) {
                try $0.mixedList(found, byFolder: byFolder)
            }
        }
    }
}

extension LibraryReader {
    /// Artists, albums and songs together, as searches and stars are listed.
    func mixedList(
        _ selections: [SearchHit.Kind: Selection], pages: [SearchHit.Kind: PageRequest] = [:], byFolder: Bool
    ) throws -> Element {
        let artists =
            try selections[.artist].map { try self.artists($0, pages[.artist] ?? .everything) } ?? []
        let albums = try selections[.album].map { try self.albums($0, pages[.album] ?? .everything) } ?? []
        let tracks = try selections[.track].map { try self.tracks($0, pages[.track] ?? .everything) } ?? []
        return try [
            "artist": elements(artists), "album": byFolder ? directories(albums) : elements(albums),
            "song": elements(tracks),
        ]
    }

    fileprivate func albumList(_ arguments: SubsonicArguments) throws -> [Album] {
        try albums(matching: arguments.albumQuery(), arguments.page(size: "size", default: 10))
    }
}

extension SubsonicArguments {
    fileprivate func albumQuery() throws -> LibraryQuery {
        switch try required("type") {
        case "random": return LibraryQuery(orderBy: [SortTerm(.random)])
        case "newest": return .newest
        case "alphabeticalByName": return LibraryQuery()
        case "alphabeticalByArtist": return LibraryQuery(orderBy: [SortTerm(.artist)])
        case "byYear":
            let first = try requiredNumber("fromYear")
            let last = try requiredNumber("toYear")
            return LibraryQuery(
                where: [QueryRule(yearsFrom: first, to: last)],
                orderBy: [SortTerm(.year, isDescending: first > last)])
        case "byGenre": return LibraryQuery(where: [QueryRule(.genre, .equals, try required("genre"))])
        case "frequent": return .ranked(by: .playCount, then: .lastPlayed)
        case "recent": return .ranked(by: .lastPlayed)
        case "starred": return .ranked(by: .dateFavourited)
        case "highest": return .ranked(by: .rating)
        default: throw SubsonicError(.generic, "The parameter \"type\" is not a known album list type.")
        }
    }
}

extension QueryRule {
    fileprivate init(yearsFrom first: Int, to last: Int) {
        self.init(.year, .between, values: [first, last].map { String(min($0, 9999)) })
    }
}
