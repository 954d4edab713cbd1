import Artwork
import Catalogs
import EarshotAPI
import EarshotModel
import Files
import HTTPClient
import Storage
import Streaming

/// Fetches the covers of what is outside, so that no client has to visit their hosts.
public struct OutsidePictures: Sendable {
    static let cacheByteLimit: Int64 = 512 << 20
    private static let byteLimit = 20 << 20

    let context: Context
    let cache: FileCache

    /// `nil` for any other cover. One that this user may not see is refused like one that does not exist.
    public func source(of id: ArtworkID, for user: UserID) async throws -> CoverSource? {
        guard id.rawValue.hasPrefix(API.outsidePicturePrefix) else { return nil }
        let link = try await context.database.read { try OutsideTable(db: $0).link(to: id, for: user) }
            .orNotFound(
                "cover")
        let file = try await cache.file(named: id.rawValue) { draft in
            var fetch = link.fetch
            (fetch.byteLimit, fetch.patience) = (Self.byteLimit, .seconds(8))
            _ = try await fetch.explainingFailure {
                try await context.http.download(fetch, to: draft) { _ in }
            }
        }
        return CoverSource(id: id, cached: file)
    }
}
