import Accounts
import Console
import Cryptography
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
    /// Differs whenever the bytes do.
    public let name: String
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
        let original = try await open(wanted.item, for: viewer)
        guard original.item.audioVersion == wanted.version else { throw Self.changed }
        return try await rendition(of: original, as: Conversion(wanted.profile), urgency: urgency)
    }

    public func manifest(_ wanted: RenditionPath, for viewer: Viewer) async throws -> Manifest {
        let rendition = try await rendition(wanted, for: viewer, urgency: .background)
        let (file, step) = (rendition.file, Manifest.segmentLength)
        let hashes = try await disk.run {
            try stride(from: 0, to: file.stamp.size, by: Int(step)).map {
                SHA256.hex(of: try file.read(upTo: Int(step), at: $0))
            }
        }
        return Manifest(
            edition: rendition.name, mediaType: rendition.mediaType, length: file.stamp.size, hashes: hashes)
    }

    /// The seconds that follow a position, fading to silence.
    public func fade(_ wanted: FadePath, for viewer: Viewer) async throws -> Rendition {
        let whole = try await open(wanted.item, for: viewer)
        guard whole.item.audioVersion == wanted.version else { throw Self.changed }
        let length = min(Fade.length, (whole.item.duration ?? 0) - wanted.position)
        guard length > 0 else { throw APIError(.badRequest, "A fade must start before the item's end.") }

        let start = whole.span.start + wanted.position
        let part = Original(
            item: whole.item, file: whole.file, span: Transcoder.Span(start: start, end: start + length))
        let name = "\(wanted.version)-fade\(wanted.position)"
        let file = try await cache.file(named: "\(whole.item.id)-\(name)") { draft in
            try await convert(part, to: .fadingAAC(milliseconds: length), at: draft, urgency: .interactive)
        }
        return Rendition(file: file, mediaType: AudioFormat.aac.mediaType, name: name)
    }

    /// Of whatever version the item has now.
    public func current(
        _ id: ItemID, as conversion: Conversion?, for viewer: Viewer
    ) async throws -> Rendition {
        try await rendition(of: open(id, for: viewer), as: conversion, urgency: .interactive)
    }

    private struct Original {
        let item: Item
        let file: OpenFile
        let span: Transcoder.Span
    }

    private static let changed = APIError(
        .audioChanged, "The file has changed. Read the item again for its new version.")

    private func open(_ id: ItemID, for viewer: Viewer) async throws -> Original {
        let source = try await catalog.read(for: viewer) { try $0.source(of: id) }
        do {
            let file = try await disk.run {
                guard try FileKind.audio.isBehind(source.path) else {
                    throw APIError(
                        .fileMissing, "\(source.path.name) is now a link to something that is not audio.")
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
        let item = original.item
        // A part of a file has to be cut out of it.
        guard let conversion = conversion ?? (original.span == .whole ? nil : .flac) else {
            return Rendition(
                file: original.file, mediaType: item.format.mediaType, name: "\(item.audioVersion)-original")
        }
        let name = "\(item.audioVersion)-\(conversion.name)"
        let file = try await cache.file(named: "\(item.id)-\(name)") { draft in
            try await convert(original, to: conversion.target, at: draft, urgency: urgency)
        }
        return Rendition(file: file, mediaType: conversion.format.mediaType, name: name)
    }

    private func convert(
        _ original: Original, to target: Transcoder.Target, at draft: FilePath, urgency: Urgency
    ) async throws {
        let path = original.file.path
        do {
            try await transcoder.convert(original.span, of: path, to: target, at: draft, urgency: urgency)
        } catch let error as ProcessError {
            log.warning("cannot convert \(path): \(error)")
            if case .cannotStart = error {
                throw APIError(.serverFault, "This needs converting, but \(error).")
            }
            throw APIError(.cannotConvert, "\(path.name) cannot be converted. The server's log says why.")
        }
        guard try await disk.run({ try path.status().stamp }) == original.file.stamp else {
            throw Self.changed
        }
    }
}
