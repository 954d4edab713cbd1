import EarshotAPI
import EarshotModel
import Library
import ServerCore
import Text

extension SubsonicRouter {
    mutating func addPlaylistRoutes() {
        let musicLibrary = services.musicLibrary
        let listening = services.listening

        read("getPlaylists", as: "playlists") { arguments, library in
            try arguments.checkUsername(is: library.viewer.user)
            // Apps show Favourites as the starred songs.
            let playlists = try library.playlists(PageRequest.everything).items.filter {
                $0.kind != .favourites
            }
            return try ["playlist": library.elements(playlists)]
        }
        read("getPlaylist", as: "playlist") { arguments, library in
            try library.playlistWithSongs(arguments.id())
        }
        answer("createPlaylist", as: "playlist") { call in
            let id = try await listening.edit(for: call.viewer, announcing: [.playlistsChanged]) { editor in
                let songs = call.arguments.items("songId")
                guard let id = call.arguments["playlistId"]?.nonEmpty.map(PlaylistID.init(rawValue:)) else {
                    return try editor.createTrackList(named: call.arguments.required("name"), holding: songs)
                }
                var edit = TrackListEdit()
                edit.name = call.arguments["name"]?.nonEmpty
                try editor.apply(edit, to: id)
                try editor.setTracks(songs, of: id)
                return id
            }
            return try await musicLibrary.read(for: call.viewer) { try $0.playlistWithSongs(id) }
        }
        write("updatePlaylist", announcing: [.playlistsChanged]) { arguments, editor in
            var edit = TrackListEdit()
            edit.name = arguments["name"]?.nonEmpty
            edit.comment = arguments["comment"]
            edit.removing = try arguments.numbers("songIndexToRemove")
            edit.appending = arguments.items("songIdToAdd")
            try editor.apply(edit, to: arguments.id("playlistId"))
        }
        write("deletePlaylist", announcing: [.playlistsChanged]) { arguments, editor in
            try editor.deletePlaylist(arguments.id())
        }
    }
}

extension LibraryReader {
    fileprivate func playlistWithSongs(_ id: PlaylistID) throws -> Element {
        try elements([playlist(id)])[0] + ["entry": elements(tracks(contents(of: id)))]
    }

    fileprivate func elements(_ playlists: [Playlist]) throws -> [Element] {
        try trackLists(playlists).map { list in
            let playlist = list.playlist
            let isFile = list.playlist.kind == .file
            let notes = [playlist.comment, playlist.problems?.first?.explanation].compactMap(\.self)
            let owner: String? = isFile ? nil : viewer.user.name
            return [
                "id": playlist.id, "name": playlist.name, "comment": notes.joined(separator: "\n").nonEmpty,
                "owner": owner,
                "public": isFile, "readonly": isFile || playlist.rules != nil, "songCount": list.trackCount,
                "duration": list.seconds,
                "created": playlist.createdAt.iso8601, "changed": playlist.changedAt.iso8601,
                "coverArt": playlist.cover ?? playlist.covers.first,
            ]
        }
    }
}
