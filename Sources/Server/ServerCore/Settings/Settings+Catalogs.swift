import EarshotAPI
import Networking
import Text

extension Settings {
    private static let catalogsName = "catalogs"

    /// With their keys, and so never for a client.
    public func catalogs() async throws -> CatalogSettings {
        var settings: CatalogSettings =
            try await database.read { try Self.value(named: Self.catalogsName, in: $0) } ?? CatalogSettings()
        settings.acoustIDKey = settings.acoustIDKey.flatMap(box.open(key:))
        return settings
    }

    public func save(_ typed: CatalogSettings) async throws -> CatalogSettings {
        var settings = try typed.checked()
        let stored = try await catalogs()
        // A key is never carried over to another host.
        let origins = [settings, stored].map { $0.acoustID.flatMap { WebAddress($0) }?.origin }
        settings.acoustIDKey =
            (settings.acoustIDKey ?? (origins[0] == origins[1] ? stored.acoustIDKey : nil))?.nonEmpty

        var sealed = settings
        sealed.acoustIDKey = settings.acoustIDKey.map(box.seal(key:))
        try await store(sealed, as: Self.catalogsName)
        return settings
    }
}

extension CatalogSettings {
    private static let keyLengthLimit = 100

    /// As a client may see them.
    public var withoutKeys: CatalogSettings {
        var shown = self
        shown.acoustIDKey = nil
        shown.hasAcoustIDKey = acoustIDKey != nil
        return shown
    }

    fileprivate func checked() throws -> CatalogSettings {
        var settings = CatalogSettings()
        settings.musicBrainz = try WebAddress(setting: musicBrainz, of: .service(name: "MusicBrainz"))?.whole
        settings.coverArtArchive = try WebAddress(
            setting: coverArtArchive, of: .service(name: "Cover Art Archive"))?
            .whole
        settings.acoustID = try WebAddress(setting: acoustID, of: .service(name: "AcoustID"))?.whole
        settings.acoustIDKey = acoustIDKey?.flattened
        guard settings.acoustIDKey.map({ $0.isASCII && $0.count <= Self.keyLengthLimit }) ?? true else {
            throw APIError(.invalidKey(setting: .service(name: "AcoustID")))
        }
        return settings
    }
}
