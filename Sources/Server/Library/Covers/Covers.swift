import Cryptography
import EarshotAPI
import EarshotModel
import Items
import Media
import SystemSupport

extension ArtworkID {
    /// Names a picture file without reading it.
    public init(ofFile path: FilePath, stamp: FileStamp) {
        self.init(rawValue: Digest.name(of: path.bytes + " \(stamp.size) \(stamp.modified)".utf8))
    }
}

/// Serves covers in a few sizes, each made once and then kept in a cache.
public struct Covers: Sendable {
    public static let cacheByteLimit: Int64 = 1 << 30
    private static let avatarSide = 240

    private let cache: FileCache
    private let tags: TagReader
    private let thumbnailer = Thumbnailer(threads: 2)
    private let disk = BlockingPool(name: "covers", threads: 4)

    public init(cache: FileCache, tags: TagReader) {
        self.cache = cache
        self.tags = tags
    }

    public func jpeg(of source: CoverSource, size: ArtworkSize) async throws -> OpenFile {
        try await cache.file(named: "\(source.id)-\(size.side).jpg") { draft in
            do {
                let jpeg = try await thumbnailer.jpeg(of: original(of: source), side: size.side)
                try await disk.run { try draft.write(jpeg) }
            } catch is Thumbnailer.Failure {
                throw APIError(.coverNotDisplayable(file: source.path.name.description))
            }
        }
    }

    /// A user's name, in colours of their own.
    public func avatar(of user: User) async throws -> (file: OpenFile, version: String) {
        let version = Digest.name(of: "\(user.id) \(user.name)".utf8)
        let file = try await cache.file(named: "avatar-\(version).jpg") { draft in
            let poster = try await GeneratedCover(title: user.name, seed: user.id.rawValue).jpeg()
            let jpeg = try await thumbnailer.jpeg(of: poster, side: Self.avatarSide)
            try await disk.run { try draft.write(jpeg) }
        }
        return (file, version)
    }

    /// Refuses a picture that has changed since the scan, because an id must always mean the same bytes.
    public func original(of source: CoverSource) async throws -> [UInt8] {
        let picture: [UInt8]?
        do {
            picture = source.kind == .embedded ? try await embedded(in: source) : try await file(at: source)
        } catch let error as FileError {
            throw APIError(.coverUnreadable(file: source.path.name.description, cause: error.failureCause))
        } catch let fault as UnreadableFile {
            throw APIError(.coverUnreadable(file: source.path.name.description, cause: fault.failureCause))
        }
        guard let picture else {
            throw APIError(.coverChanged)
        }
        return picture
    }

    private func embedded(in source: CoverSource) async throws -> [UInt8]? {
        try await tags.picture(in: source.path).flatMap {
            Digest.name(of: $0) == source.id.rawValue ? $0 : nil
        }
    }

    private func file(at source: CoverSource) async throws -> [UInt8]? {
        try await disk.run {
            if let file = source.cached { return try file.read(upTo: Int(file.stamp.size), at: 0) }
            let current = try ArtworkID(ofFile: source.path, stamp: source.path.status().stamp)
            guard source.kind == .kept || current == source.id else { return nil }
            return try source.path.contents(limit: Thumbnailer.byteLimit)
        }
    }
}
