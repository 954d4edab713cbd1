import Accounts
import EarshotAPI
import Library
import Media
import ServerCore
import SystemSupport
import WebServices

/// The owner's tools for a messy library. They never write a music file: each makes an edit in the database.
///
/// What needs nothing but the library is a `PlannedEdit`, made by one of the planners and finders.
public struct Tidy: Sendable {
    public let uploads: Uploads
    public let pictures: PicturePicker
    public let identifier: TrackIdentifier
    public let fingerprints: Fingerprints
    private let musicLibrary: MusicLibrary
    private let settings: Settings

    public init(
        data: DataFolder, musicLibrary: MusicLibrary, covers: Covers, tags: TagReader, settings: Settings,
        outside: MetadataServices
    ) {
        self.musicLibrary = musicLibrary
        self.settings = settings
        uploads = Uploads(folder: data.path / "cache/tidy-uploads", fileByteLimit: Possession.fileByteLimit)
        fingerprints = Fingerprints(
            database: data.database, musicLibrary: musicLibrary, tags: tags, uploads: uploads)
        identifier = TrackIdentifier(
            musicLibrary: musicLibrary, outside: outside, fingerprints: fingerprints,
            aliases: ArtistAliases(database: data.database))
        pictures = PicturePicker(
            musicLibrary: musicLibrary, covers: covers, uploads: uploads, outside: outside,
            store: PictureStore(database: data.database, folder: musicLibrary.pictureFolder))
    }

    public func attention(for viewer: Viewer) async throws -> Attention {
        var attention = try await musicLibrary.read(for: viewer) { try ConcernFinder($0).attention() }
        attention.searchesTheWeb = try await settings.studio().searxng != nil
        attention.hasAcoustIDKey = try await settings.catalogs().acoustIDKey != nil
        return attention
    }
}
