import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// Whatever an id turns out to name.
public enum LibraryEntry: Sendable {
    case track(Track)
    case album(Album)
    case artist(Artist)
    case folder(Folder)
    case playlist(Playlist)
}

extension LibraryReader {
    /// For protocols whose ids do not say what kind they are.
    public func entry(_ id: String) throws -> LibraryEntry? {
        func named(in table: SQL) -> Selection {
            .identified(by: ItemID(rawValue: id), in: table)
        }
        if let track = try tracks(named(in: "track")).first { return .track(track) }
        if let album = try albums(named(in: "album")).first { return .album(album) }
        if let artist = try artists(named(in: "artist")).first { return .artist(artist) }
        if let playlist = try playlists(named(in: "playlist")).first { return .playlist(playlist) }
        return try folder(FolderID(rawValue: id)).map(LibraryEntry.folder)
    }

    /// The name and the tracks of an album, an artist, a folder or a playlist. `nil` for any other id.
    public func collection(_ id: String) throws -> (name: String, tracks: [Track])? {
        switch try entry(id) {
        case .album(let album):
            ("\(album.artistName) - \(album.title)", try tracks(of: album.id, .everything).items)
        case .artist(let artist): (artist.name, try tracks(.tracks(by: artist.id)))
        case .folder(let folder): (folder.name, try tracks(in: folder.id))
        case .playlist(let playlist): (playlist.name, try tracks(contents(of: playlist.id)))
        case .track, nil: nil
        }
    }

    /// The id that a track, an album or an artist has now. A folder stands for its album, if it holds just one.
    public func markableID(for id: String) throws -> String? {
        switch try entry(id) {
        case .track(let track): return track.item.id.rawValue
        case .album(let album): return album.id.rawValue
        case .artist(let artist): return artist.id.rawValue
        case .folder(let folder):
            let albums = Set(try tracks(in: folder.id).map(\.albumID))
            return albums.count == 1 ? albums.first?.rawValue : nil
        case .playlist, nil: return nil
        }
    }

    /// The ids that these tracks have now, the missing ones too. Throws if one is no track that the viewer may see.
    public func currentIDs(ofTracks ids: [ItemID]) throws -> [ItemID] {
        try db.all(
            """
            SELECT (
                SELECT track.id FROM \(everyTrack)
                AND track.id = coalesce((SELECT successor FROM alias WHERE alias.id = wanted.value), wanted.value)) AS id
            FROM \(each: ids.map(\.rawValue)) AS wanted ORDER BY wanted.key
            """
        ) { try ($0["id"] as ItemID?).orNotFound(.track) }
    }

    /// The artist whom `id` names, or who made the track, the album or most of the folder that it names.
    public func artist(behind id: String) throws -> Artist {
        let found: ArtistID? =
            switch try entry(id) {
            case .artist(let artist): artist.id
            case .album(let album): album.artistID
            case .track(let track): track.artists.first?.id ?? track.item.artistID
            case .folder(let folder): try mainArtist(below: folder.id)
            case .playlist, nil: nil
            }
        return try artist(found.orNotFound(.artist))
    }

    /// The album that `id` names, or that holds the track or the folder's first track.
    public func album(behind id: String) throws -> Album {
        let found: AlbumID? =
            switch try entry(id) {
            case .album(let album): album.id
            case .track(let track): track.albumID
            case .folder(let folder): try tracks(in: folder.id).first?.albumID
            case .artist, .playlist, nil: nil
            }
        return try album(found.orNotFound(.album))
    }

    private func mainArtist(below folder: FolderID) throws -> ArtistID? {
        try db.first(
            """
            WITH RECURSIVE below (number) AS (
                SELECT number FROM folder WHERE id = \(folder) UNION ALL
                SELECT folder.number FROM below JOIN folder ON folder.parent = below.number)
            SELECT artist.id FROM appearance JOIN artist ON artist.number = appearance.artist
            WHERE appearance.folder IN below AND is_main
            GROUP BY artist.number ORDER BY count(*) DESC, artist.number LIMIT 1
            """
        ) { try $0["id"] }
    }
}
