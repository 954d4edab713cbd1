import Accounts
import Console
import EarshotAPI
import EarshotModel
import Files
import Library
import Media
import Processes
import Threading

/// Audio to send. The same item, version and profile always give the same bytes.
public struct Rendition: Sendable {
    public let file: OpenFile
    public let mediaType: String
}

/// Finds an item's audio in the form that a client asks for, converting it once if need be.
public struct Renditions: Sendable {
    public static let cacheByteLimit: Int64 = 4 << 30

    private let catalog: Catalog
    private let cache: FileCache
    private let transcoder: Transcoder
    private let log: Log
    private let disk = BlockingPool(name: "audio", threads: 8)

    public init(catalog: Catalog, cache: FileCache, transcoder: Transcoder, log: Log) {
        self.catalog = catalog
        self.cache = cache
        self.transcoder = transcoder
        self.log = log
    }

    /// The item with the version that its file has now, which may be newer than the last scan.
    public func item(_ id: ItemID, for viewer: Viewer) async throws -> Item {
        try await open(id, for: viewer).item
    }

    public func rendition(
        _ wanted: RenditionPath, for viewer: Viewer, urgency: Urgency
    ) async throws -> Rendition {
        let (item, original) = try await open(wanted.item, for: viewer)
        guard item.audioVersion == wanted.version else { throw Self.changed }
        guard let (target, format) = wanted.profile.conversion else {
            return Rendition(file: original, mediaType: item.format.mediaType)
        }
        let file = try await cache.file(named: "\(item.id)-\(item.audioVersion).\(wanted.profile.rawValue)") {
            draft in
            try await convert(original, to: target, at: draft, urgency: urgency)
        }
        return Rendition(file: file, mediaType: format.mediaType)
    }

    private static let changed = APIError(
        .audioChanged, "The file has changed. Read the item again for its new version.")

    private func open(_ id: ItemID, for viewer: Viewer) async throws -> (item: Item, file: OpenFile) {
        let source = try await catalog.source(of: id, for: viewer)
        do {
            let file = try await disk.run { try OpenFile(source.path) }
            var item = source.item
            item.audioVersion = AudioVersion(file.stamp)
            return (item, file)
        } catch let error as FileError {
            throw APIError(
                .fileMissing, "\(source.path.name) cannot be opened: \(error.code). Is its drive connected?")
        }
    }

    private func convert(
        _ original: OpenFile, to target: Transcoder.Target, at draft: FilePath, urgency: Urgency
    ) async throws {
        do {
            try await transcoder.convert(original.path, to: target, at: draft, urgency: urgency)
        } catch let error as ProcessError {
            log.warning("cannot convert \(original.path): \(error)")
            if case .cannotStart = error {
                throw APIError(.serverFault, "This needs converting, but \(error).")
            }
            throw APIError(
                .cannotConvert, "\(original.path.name) cannot be converted. The server's log says why.")
        }
        guard try await disk.run({ try original.path.status().stamp }) == original.stamp else {
            throw Self.changed
        }
    }
}

extension Profile {
    fileprivate var conversion: (Transcoder.Target, AudioFormat)? {
        switch self {
        case .original: nil
        case .flac: (.flac, .flac)
        case .aac256: (.aac(kilobitsPerSecond: 256), .aac)
        }
    }
}
