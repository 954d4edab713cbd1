import Documents
import EarshotAPI
import EarshotModel
import Library
import WebServices

/// `YourLibrary.json` and `Playlist1.json`, from Spotify's account data.
enum SpotifyLibraryReader {
    private struct File: Decodable {
        let tracks: LenientList<Saved>?
        let albums: LenientList<Saved>?
        let artists: LenientList<Saved>?
        let playlists: [List]?
    }

    private struct Saved: Decodable {
        let track: String?
        let album: String?
        let artist: String?
        let name: String?
    }

    private struct List: Decodable {
        struct Song: Decodable {
            let trackName: String
            let artistName: String?
            let albumName: String?
        }

        /// An episode has no track.
        struct Line: Decodable { let track: Song }

        let name: String?
        let description: String?
        let items: LenientList<Line>
    }

    static func recognises(_ fields: Set<String>) -> Bool {
        fields == ["playlists"] || fields.isSuperset(of: ["tracks", "albums", "artists"])
    }

    static func read(_ objects: JSONObjects, into contents: ImportContents) throws {
        contents.begin(.spotify)
        let account = try contents.account()
        var marks = SourceMarks(format: .spotify)
        marks.favourite = .init(true, at: nil)
        try objects.forEach(as: File.self) { file in
            for (subject, list) in zip(
                [QuerySubject.track, .album, .artist], [file.tracks, file.albums, file.artists])
            {
                for saved in list?.all ?? [] {
                    let query = TrackQuery(
                        title: saved.track, artist: saved.artist ?? saved.name, album: saved.album)
                    try account.add(marks, to: query, as: subject)
                }
            }
            for list in file.playlists ?? [] {
                let songs = list.items.all.map(\.track).map {
                    TrackQuery(title: $0.trackName, artist: $0.artistName, album: $0.albumName)
                }
                try account.addPlaylist(
                    SourcePlaylist(name: list.name, comment: list.description), of: songs, in: .spotify)
            }
        }
    }
}
