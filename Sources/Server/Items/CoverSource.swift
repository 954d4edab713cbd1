import Accounts
import EarshotModel
import SystemSupport

/// Where a cover's original is.
public struct CoverSource: Sendable {
    public enum Kind: Sendable {
        /// In the tags of an audio file.
        case embedded
        /// A picture among the music, which may have changed since the scan.
        case beside
        /// A picture in the data folder, which never changes.
        case kept
    }

    public let id: ArtworkID
    public let path: FilePath
    public let kind: Kind
    /// For a file of a cache, whose path is good only while it is open.
    public private(set) var cached: OpenFile?

    public init(id: ArtworkID, path: FilePath, kind: Kind) {
        self.id = id
        self.path = path
        self.kind = kind
    }

    public init(kept id: ArtworkID, in folder: FilePath) {
        self.init(id: id, path: folder / "\(id).jpg", kind: .kept)
    }

    public init(id: ArtworkID, cached file: OpenFile) {
        self.init(id: id, path: file.path, kind: .kept)
        cached = file
    }
}

/// Knows where the originals of some covers are.
public protocol CoverProvider: Sendable {
    /// `nil` unless it is one of this provider's, and the viewer may see it.
    func cover(_ id: ArtworkID, for viewer: Viewer) async throws -> CoverSource?
}
