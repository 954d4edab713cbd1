import EarshotAPI
import Library
import ServerCore

extension SubsonicRouter {
    mutating func addBrowsingRoutes() {
        read("getArtists", as: "artists") { _, library in
            let artists = try library.artists(PageRequest.everything).items
            return Element(indexOf: try library.elements(artists), letters: artists.map(\.letter))
        }
        read("getArtist", as: "artist") { arguments, library in
            if let contributor = Contributor(id: try arguments.required("id")) {
                return try library.element(of: contributor)
            }
            let artist = try library.artist(arguments.id())
            let albums = try library.albums(of: artist.id, .everything).items
            // Apps show this list as the artist's own, so a guest's albums stand in only when there are none.
            let own = artist.albumCount > 0 ? Array(albums.prefix(artist.albumCount)) : albums
            return try library.elements([artist])[0] + ["album": library.elements(own)]
        }
        read("getAlbum", as: "album") { arguments, library in
            let album = try library.album(arguments.id())
            let tracks = try library.tracks(of: album.id, .everything).items
            return try library.elements([album])[0] + Element(discTitlesOf: tracks) + [
                "song": library.elements(tracks)
            ]
        }
        read("getSong", as: "song") { arguments, library in
            try library.elements([library.recording(arguments.id())])[0]
        }
        read("getGenres", as: "genres") { _, library in
            let genres: [Element] = try library.genres().map {
                ["value": $0.name, "songCount": $0.trackCount, "albumCount": $0.albumCount]
            }
            return ["genre": genres]
        }
    }
}

extension Element {
    /// Under the letters A to Z, and then the rest.
    init(indexOf artists: [Element], letters: [String]) {
        let byLetter = Dictionary(grouping: zip(letters, artists), by: \.0)
        let order = byLetter.keys.filter { $0 != Artist.otherLetter }.sorted() + [Artist.otherLetter]
        let index: [Element] = order.compactMap { letter in
            byLetter[letter].map { ["name": letter, "artist": $0.map(\.1)] }
        }
        self = ["ignoredArticles": "The", "index": index]
    }
}
