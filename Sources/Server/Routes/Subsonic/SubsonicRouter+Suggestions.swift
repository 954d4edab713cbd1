import Discover
import EarshotAPI
import EarshotModel
import Library
import Radio
import Text

extension SubsonicRouter {
    /// What other servers ask Last.fm for. Here all but a biography comes from the library and the listener's plays.
    mutating func addSuggestionRoutes() {
        for version in ["", "2"] {
            read("getSimilarSongs\(version)", as: "similarSongs\(version)") { arguments, library in
                let tracks = try LibraryRadio(library).tracks(
                    similarTo: arguments.required("id"), count: arguments.count(default: 50))
                return try ["song": library.elements(tracks)]
            }
            answer("getArtistInfo\(version)", as: "artistInfo\(version)") { [services] call in
                try await Self.artistInfo(for: call, from: services)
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

    private static func artistInfo(for call: Call, from services: Services) async throws -> Element {
        let (artist, similar) = try await services.musicLibrary.read(for: call.viewer) { library in
            let artist = try library.artist(behind: call.arguments.required("id"))
            let similar = try LibraryRadio(library).artists(
                similarTo: artist.id, count: call.arguments.count(default: 20))
            let elements: Element = try ["similarArtist": library.elements(similar)]
            return (artist, elements)
        }
        let biography = try await services.discover.biographies.biography(
            of: artist.id, in: .en, for: call.viewer)
        // Other servers send HTML here, so many apps would take a "<" for the start of a tag.
        let text = biography.paragraphs.joined(separator: "\n\n").replacing("<", with: "&lt;")
        let details: Element = [
            "biography": text.nonEmpty.map(SubsonicField.enclosedText),
            "musicBrainzId": artist.musicBrainzID.map(SubsonicField.enclosedText),
            "lastFmUrl": biography.address.map(SubsonicField.enclosedText),
        ]
        return details + similar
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
