import Accounts
import Database
import EarshotAPI
import EarshotModel
import Storage

/// The library as a listener browses it. Missing music is left out.
public struct Catalog: Sendable {
    let database: Database
    let folders: MusicFolders

    public init(database: Database, folders: MusicFolders) {
        self.database = database
        self.folders = folders
    }

    public func summary(for viewer: Viewer) async throws -> LibrarySummary {
        try await read(for: viewer) { try $0.summary() }
    }

    public func artists(_ page: PageRequest, for viewer: Viewer) async throws -> Page<Artist> {
        try await read(for: viewer) { try $0.artists(page) }
    }

    public func artist(_ id: ArtistID, for viewer: Viewer) async throws -> Artist {
        try await read(for: viewer) { try $0.artist(id) }
    }

    public func albums(
        of artist: ArtistID, _ page: PageRequest, for viewer: Viewer
    ) async throws -> Page<Album> {
        try await read(for: viewer) { try $0.albums(of: $0.artist(artist).id, page) }
    }

    public func album(_ id: AlbumID, for viewer: Viewer) async throws -> Album {
        try await read(for: viewer) { try $0.album(id) }
    }

    public func tracks(of album: AlbumID, _ page: PageRequest, for viewer: Viewer) async throws -> Page<Track>
    {
        try await read(for: viewer) { try $0.tracks(of: $0.album(album).id, page) }
    }

    public func skippedFiles(_ page: PageRequest, for viewer: Viewer) async throws -> Page<SkippedFile> {
        try await read(for: viewer) { try $0.skippedFiles(page) }
    }

    func read<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (CatalogReader) throws -> Value
    ) async throws -> Value {
        let roots = folders.visible(to: viewer)
        return try await database.read { try body(CatalogReader(db: $0, roots: roots)) }
    }
}
