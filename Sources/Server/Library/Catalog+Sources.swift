import Accounts
import Artwork
import EarshotModel
import Files

/// An item, and the file that holds its audio.
public struct AudioSource: Sendable {
    /// As the last scan saw it.
    public let item: Item
    public let path: FilePath
}

extension AudioVersion {
    public init(_ stamp: FileStamp) {
        self.init(rawValue: "\(String(stamp.size, radix: 36))-\(String(stamp.modified, radix: 36))")
    }
}

extension Catalog {
    public func source(of item: ItemID, for viewer: Viewer) async throws -> AudioSource {
        try await read(for: viewer) { try $0.source(of: item) }
    }

    public func source(of artwork: ArtworkID, for viewer: Viewer) async throws -> CoverSource {
        try await read(for: viewer) { try $0.source(of: artwork) }
    }
}
