import Accounts
import Artwork
import Database
import EarshotAPI
import Files
import Library
import Media
import Outside
import Settings
import Storage

/// The owner's tools for a messy library. They never write a music file: each makes an edit in the catalog.
///
/// What needs nothing but the catalog is an `Amendment`, planned by an extension of `CatalogReader`.
public struct Tidy: Sendable {
    public let uploads: Uploads
    public let pictures: PicturePicker
    public let identifier: Identifier
    public let fingerprints: Fingerprints
    private let catalog: Catalog
    private let settings: Settings

    public init(
        data: DataFolder, catalog: Catalog, covers: Covers, tags: TagReader, settings: Settings,
        outside: OutsideCatalogs
    ) {
        self.catalog = catalog
        self.settings = settings
        uploads = Uploads(folder: data.path / "cache/tidy-uploads", fileByteLimit: Possession.fileByteLimit)
        fingerprints = Fingerprints(database: data.database, catalog: catalog, tags: tags, uploads: uploads)
        identifier = Identifier(catalog: catalog, outside: outside, fingerprints: fingerprints)
        pictures = PicturePicker(
            catalog: catalog, covers: covers, uploads: uploads, outside: outside,
            store: PictureStore(database: data.database, folder: catalog.pictureFolder))
    }

    public func attention(for viewer: Viewer) async throws -> Attention {
        var attention = try await catalog.read(for: viewer) { try $0.attention() }
        attention.searchesTheWeb = try await settings.studio().searxng != nil
        attention.hasAcoustIDKey = try await settings.catalogs().acoustIDKey != nil
        return attention
    }
}
