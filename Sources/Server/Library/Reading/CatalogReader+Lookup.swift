import Database
import EarshotAPI
import EarshotModel

/// Whatever an id turns out to name.
public enum CatalogEntry: Sendable {
    case track(Track)
    case album(Album)
    case artist(Artist)
    case folder(Folder)
    case playlist(Playlist)
}

extension CatalogReader {
    /// For protocols whose ids do not say what kind they are.
    public func entry(_ id: String) throws -> CatalogEntry? {
        func named(in table: SQL) -> Selection {
            .identified(by: ItemID(rawValue: id), in: table)
        }
        if let track = try tracks(named(in: "track")).first { return .track(track) }
        if let album = try albums(named(in: "album")).first { return .album(album) }
        if let artist = try artists(named(in: "artist")).first { return .artist(artist) }
        if let playlist = try playlists(named(in: "playlist")).first { return .playlist(playlist) }
        return try folder(FolderID(rawValue: id)).map(CatalogEntry.folder)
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
}
