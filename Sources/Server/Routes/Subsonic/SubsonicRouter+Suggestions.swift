import EarshotAPI
import EarshotModel
import Library
import Radio
import Text

extension SubsonicRouter {
    /// What other servers ask Last.fm for. Here it comes from the library and the listener's plays.
    mutating func addSuggestionRoutes() {
        for version in ["", "2"] {
            read("getSimilarSongs\(version)", as: "similarSongs\(version)") { arguments, library in
                let tracks = try LibraryRadio(library).tracks(
                    similarTo: arguments.required("id"), count: arguments.count(default: 50))
                return try ["song": library.elements(tracks)]
            }
            read("getArtistInfo\(version)", as: "artistInfo\(version)") { arguments, library in
                let artist = try library.artist(behind: arguments.required("id"))
                let similar = try LibraryRadio(library).artists(
                    similarTo: artist.id, count: arguments.count(default: 20))
                let id = artist.musicBrainzID.map(SubsonicField.enclosedText)
                return try ["musicBrainzId": id, "similarArtist": library.elements(similar)]
            }
            read("getAlbumInfo\(version)", as: "albumInfo") { arguments, library in
                let album = try library.album(behind: arguments.required("id"))
                return ["musicBrainzId": album.musicBrainzID.map(SubsonicField.enclosedText)]
            }
        }
        read("getTopSongs", as: "topSongs") { arguments, library in
            let page = PageRequest(limit: try arguments.count(default: 50))
            let tracks = try library.artist(askedForIn: arguments).map {
                try library.tracks(matching: .topTracks(by: $0), page)
            }
            return try ["song": library.elements(tracks ?? [])]
        }
    }
}

extension LibraryReader {
    /// `nil` for a name that the library does not know.
    fileprivate func artist(askedForIn arguments: SubsonicArguments) throws -> ArtistID? {
        if let id = arguments["id"]?.nonEmpty { return try artist(behind: id).id }
        let name = String(try arguments.required("artist").unicodeScalars.prefix(1000))
        return try artists(knownAs: [name.tidied.artistKey]).values.first
    }
}
