import Accounts
import Database
import EarshotAPI
import EarshotModel
import Networking
import ServerCore
import SystemSupport
import WebServices

/// Fetches the covers of what is outside, so that no client has to visit their hosts.
public struct OutsidePictures: CoverProvider {
    private static let cacheByteLimit: Int64 = 512 << 20
    private static let byteLimit = 20 << 20

    private let database: Database
    private let http: HTTPClient
    private let cache: FileCache

    public init(data: DataFolder, http: HTTPClient) {
        self.database = data.database
        self.http = http
        self.cache = data.cache("pictures", byteLimit: Self.cacheByteLimit)
    }

    public func cover(_ id: ArtworkID, for viewer: Viewer) async throws -> CoverSource? {
        guard id.rawValue.hasPrefix(API.outsidePicturePrefix) else { return nil }
        let link = try await database.read { try OutsideItemTable(db: $0).link(to: id, for: viewer.user.id) }
        guard let link else { return nil }
        let file = try await cache.file(named: id.rawValue) { draft in
            var fetch = link.fetch
            fetch.byteLimit = Self.byteLimit
            fetch.waitLimit = .seconds(8)
            _ = try await fetch.explainingFailure { try await http.download(fetch, to: draft) { _ in } }
        }
        return CoverSource(id: id, cached: file)
    }
}
