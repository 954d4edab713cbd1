import EarshotAPI
import EarshotModel
import Library
import Listening
import Search
import Storage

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
        read("getAlbumList") { try ["albumList": ["album": $1.directories($1.albumList($0))] as Element] }
        read("getAlbumList2") { try ["albumList2": ["album": $1.elements($1.albumList($0))] as Element] }
        read("getRandomSongs") { arguments, library in
            let selection = try Selection.randomTracks(
                genre: arguments["genre"], from: arguments.number("fromYear"), to: arguments.number("toYear"))
            let tracks = try library.tracks(selection, arguments.page(size: "size", default: 10))
            return try ["randomSongs": ["song": library.elements(tracks)] as Element]
        }
        read("getSongsByGenre") { arguments, library in
            let tracks = try library.tracks(
                .tracks(inGenre: arguments.required("genre")), arguments.page(size: "count", default: 10))
            return try ["songsByGenre": ["song": library.elements(tracks)] as Element]
        }
        addSearch("search2", as: "searchResult2", byFolder: true)
        addSearch("search3", as: "searchResult3", byFolder: false)
    }

    private mutating func addSearch(_ name: String, as result: String, byFolder: Bool) {
        let services = services
        add(name) { call in
            let pages = try Self.kindNames.mapValues { kind in
                try call.arguments.page(
                    size: "\(kind)Count", default: 20, offset: "\(kind)Offset", limit: Self.searchPageLimit)
            }
            // Apps put quotes around a query, or a star after it.
            let query = String(try call.arguments.required("query").filter { $0 != "\"" && $0 != "*" })
            let found =
                query.allSatisfy(\.isWhitespace)
                ? nil : try await services.search.select(query, pages: pages, for: call.viewer)
            return try await services.catalog.read(for: call.viewer) { library -> Element in
                try [
                    result: library.mixedList(
                        found ?? Self.everything, pages: found == nil ? pages : [:], byFolder: byFolder)
                ]
            }
        }
    }
}

extension CatalogReader {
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

    fileprivate func albumList(_ arguments: Arguments) throws -> [Album] {
        let selection: Selection =
            switch try arguments.required("type") {
            case "random": .randomAlbums
            case "newest": .newestAlbums
            case "alphabeticalByName": .albumsByTitle
            case "alphabeticalByArtist": .albumsByArtist
            case "byYear":
                try .albums(
                    from: arguments.requiredNumber("fromYear"), to: arguments.requiredNumber("toYear"))
            case "byGenre": try .albums(inGenre: arguments.required("genre"))
            case "frequent": frequentAlbums
            case "recent": recentAlbums
            case "starred": starredAlbums
            case "highest": ratedAlbums
            default: throw SubsonicError(.generic, "The parameter \"type\" names no kind of album list.")
            }
        return try albums(selection, arguments.page(size: "size", default: 10))
    }
}
