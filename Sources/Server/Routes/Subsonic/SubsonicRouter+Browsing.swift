import EarshotAPI
import EarshotModel
import Library
import Storage

extension SubsonicRouter {
    private static let ignoredArticles = "The"

    mutating func addBrowsingRoutes() {
        addFolderRoutes()

        read("getArtists") { _, library in
            let artists = try library.artists(PageRequest.everything).items
            let index = Self.index(of: try library.elements(artists), letters: artists.map(\.letter))
            return ["artists": ["ignoredArticles": Self.ignoredArticles, "index": index] as Element]
        }
        read("getArtist") { arguments, library in
            let artist = try library.artist(arguments.id())
            let albums = try library.albums(of: artist.id, .everything).items
            // Apps show this list as the artist's own, so a guest's albums stand in only when there are none.
            let own = artist.albumCount > 0 ? Array(albums.prefix(artist.albumCount)) : albums
            return try ["artist": library.elements([artist])[0] + ["album": library.elements(own)]]
        }
        read("getAlbum") { arguments, library in
            let album = try library.album(arguments.id())
            let songs = try library.elements(library.tracks(of: album.id, .everything).items)
            return try ["album": library.elements([album])[0] + ["song": songs]]
        }
        read("getSong") { arguments, library in
            try ["song": library.elements([library.track(arguments.id())])[0]]
        }
        read("getGenres") { _, library in
            let genres = try library.genres().map {
                ["value": $0.name, "songCount": $0.trackCount, "albumCount": $0.albumCount] as Element
            }
            return ["genres": ["genre": genres] as Element]
        }
        read("getPlaylists") { _, library in
            try [
                "playlists": ["playlist": library.playlists(PageRequest.everything).items.map(Element.init)]
                    as Element
            ]
        }
        read("getPlaylist") { arguments, library in
            let playlist = try library.playlist(arguments.id())
            return try [
                "playlist": Element(playlist) + [
                    "entry": library.elements(library.tracks(of: playlist.id, .everything).items)
                ]
            ]
        }
    }

    private mutating func addFolderRoutes() {
        read("getMusicFolders") { _, library in
            [
                "musicFolders": [
                    "musicFolder": library.rootNames.map { ["id": $0.number, "name": $0.name] as Element }
                ] as Element
            ]
        }
        read("getIndexes") { arguments, library in
            let lastChange = try library.lastChange()
            let head: Element = ["ignoredArticles": Self.ignoredArticles, "lastModified": lastChange]
            if let since = try arguments.number("ifModifiedSince"), since >= lastChange {
                return ["indexes": head]
            }

            let roots = try library.rootFolders()
            let folders = try roots.flatMap { try library.folders(in: $0.id) }
            let index = Self.index(
                of: folders.map { ["id": $0.id, "name": $0.name] }, letters: folders.map(\.letter))
            return try [
                "indexes": head + [
                    "index": index,
                    "child": library.elements(roots.flatMap { try library.tracks(in: $0.id) }),
                ]
            ]
        }
        read("getMusicDirectory") { arguments, library in
            try ["directory": library.directory(arguments.required("id"))]
        }
    }

    /// A to Z, and then the rest.
    private static func index(of elements: [Element], letters: [String]) -> [Element] {
        Dictionary(grouping: zip(letters, elements), by: \.0)
            .sorted {
                ($0.key == Artist.otherLetter ? 1 : 0, $0.key) < (
                    $1.key == Artist.otherLetter ? 1 : 0, $1.key
                )
            }
            .map { ["name": $0.key, "artist": $0.value.map(\.1)] }
    }
}

extension CatalogReader {
    /// Searches and album lists give apps that browse by folder the ids of artists and albums.
    fileprivate func directory(_ id: String) throws -> Element {
        switch try entry(id) {
        case .folder(let folder):
            let children = try folders(in: folder.id).map(Element.init) + elements(tracks(in: folder.id))
            return ["id": folder.id, "parent": folder.parent, "name": folder.name, "child": children]
        case .artist(let artist):
            return try [
                "id": artist.id, "name": artist.name,
                "child": directories(albums(of: artist.id, .everything).items),
            ]
        case .album(let album):
            return try [
                "id": album.id, "parent": album.artistID, "name": album.title,
                "child": elements(tracks(of: album.id, .everything).items),
            ]
        case .track, .playlist, nil:
            throw SubsonicError(.notFound, "The library has no such directory.")
        }
    }
}
