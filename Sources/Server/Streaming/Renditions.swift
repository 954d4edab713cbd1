import Accounts
import Console
import Cryptography
import EarshotAPI
import EarshotModel
import Files
import Library
import Media
import Podcasts
import Threading

/// Finds an item's audio in the form that a client asks for.
public struct Renditions: Sendable {
    public static let cacheByteLimit: Int64 = 4 << 30

    private let catalog: Catalog
    private let podcasts: Podcasts
    private let relay: Relay?
    private let tools: Converter.Tools
    /// Apart from the threads that listeners wait for.
    private let hashing = BlockingPool(name: "hashing", threads: 2)

    public init(
        catalog: Catalog, podcasts: Podcasts, relay: Relay? = nil, cache: FileCache, transcoder: Transcoder,
        log: Log
    ) {
        self.catalog = catalog
        self.podcasts = podcasts
        self.relay = relay
        self.tools = Converter.Tools(cache: cache, transcoder: transcoder, log: log)
    }

    /// The item with the version that its file has now, which may be newer than the last scan.
    public func item(_ id: ItemID, for viewer: Viewer) async throws -> Item {
        if let relay, id.outside != nil { return try await relay.locator.item(id, for: viewer) }
        return try await open(id, for: viewer).item
    }

    public func rendition(
        _ wanted: RenditionPath, for viewer: Viewer, urgency: Urgency
    ) async throws -> Rendition {
        if let relay, wanted.item.outside != nil, wanted.profile == .original {
            let (item, rendition) = try await relay.open(wanted.item, for: viewer)
            guard item.audioVersion == wanted.version else { throw APIError.audioChanged }
            return rendition
        }
        let original = try await open(wanted.item, version: wanted.version, for: viewer)
        return try await rendition(of: original, as: Conversion(wanted.profile), urgency: urgency)
    }

    /// Of whatever version the item has now, from `offset` on.
    public func current(
        _ id: ItemID, as conversion: Conversion?, from offset: Milliseconds = 0, for viewer: Viewer
    ) async throws -> Rendition {
        let original: Original
        if let relay, id.outside != nil {
            let (item, rendition) = try await relay.open(id, for: viewer)
            if conversion == nil, offset == 0 { return rendition }
            original = try await relay.original(id, version: item.audioVersion, for: viewer)
        } else {
            original = try await open(id, for: viewer)
        }
        return try await rendition(of: original.skipping(offset), as: conversion, urgency: .interactive)
    }

    public func manifest(_ wanted: RenditionPath, for viewer: Viewer) async throws -> Manifest {
        let rendition = try await rendition(wanted, for: viewer, urgency: .background)
        let (length, step) = (rendition.content.length, Manifest.segmentLength)
        let list = try await tools.cache.file(named: "\(wanted.item)-\(rendition.edition)-hashes") { draft in
            var hashes: [String] = []
            for start in stride(from: 0, to: length, by: Int(step)) {
                let segment = try await rendition.content.limited(to: start..<(start + step)).read(
                    on: hashing)
                hashes.append(try await hashing.run { SHA256.hex(of: segment) })
            }
            // The file may have been written to while it was read.
            guard try await item(wanted.item, for: viewer).audioVersion == wanted.version else {
                throw APIError.audioChanged
            }
            try await hashing.run { [hashes] in try draft.write(Array(hashes.joined(separator: "\n").utf8)) }
        }
        let lines = try await [Piece(list)].read(on: hashing).split(separator: UInt8(ascii: "\n"))
        return Manifest(
            edition: rendition.edition, mediaType: rendition.mediaType, length: length,
            hashes: lines.map { String(decoding: $0, as: UTF8.self) })
    }

    /// The seconds that follow a position, fading to silence.
    public func fade(_ wanted: FadePath, for viewer: Viewer) async throws -> Rendition {
        let original = try await open(wanted.item, version: wanted.version, for: viewer)
        let length = min(Fade.length, (original.item.duration ?? 0) - wanted.position)
        guard length > 0 else { throw APIError(.badRequest, "A fade must start before the item's end.") }
        return try await Converter(original, tools: tools, urgency: .interactive)
            .fade(from: wanted.position, for: length)
    }

    private func open(_ id: ItemID, version: AudioVersion, for viewer: Viewer) async throws -> Original {
        if let relay, id.outside != nil { return try await relay.original(id, version: version, for: viewer) }
        let original = try await open(id, for: viewer)
        guard original.item.audioVersion == version else { throw APIError.audioChanged }
        return original
    }

    private func open(_ id: ItemID, for viewer: Viewer) async throws -> Original {
        if let (item, file) = try await podcasts.audio(of: id, for: viewer.user.id) {
            return Original(item: item, file: file, span: .whole)
        }
        let source = try await catalog.read(for: viewer) { try $0.source(of: id) }
        do {
            let file = try await tools.disk.run {
                guard try FileKind.audio.isBehind(source.path) else {
                    throw APIError(
                        .fileMissing, "\(source.path.name) is now a link to something that is not audio.")
                }
                guard try !source.leadsToClosedFolder() else {
                    throw APIError(
                        .fileMissing, "\(source.path.name) is now a link into another music folder.")
                }
                return try OpenFile(source.path)
            }
            var item = source.item
            item.audioVersion = AudioVersion(of: source.span, in: file.stamp)
            return Original(item: item, file: file, span: source.span)
        } catch let error as FileError {
            throw APIError(
                .fileMissing, "\(source.path.name) cannot be opened: \(error.code). Is its drive connected?")
        }
    }

    private func rendition(
        of original: Original, as conversion: Conversion?, urgency: Urgency
    ) async throws -> Rendition {
        // A part of a file has to be cut out of it.
        guard let conversion = conversion ?? (original.span == .whole ? nil : .flac) else {
            return original.rendition
        }
        return try await Converter(original, tools: tools, urgency: urgency).rendition(as: conversion)
    }
}
