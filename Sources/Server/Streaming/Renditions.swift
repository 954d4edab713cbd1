import Accounts
import Cryptography
import EarshotAPI
import EarshotModel
import Items
import Media
import SystemSupport

/// Finds an item's audio in the form that a client asks for.
public struct Renditions: Sendable {
    public static let cacheByteLimit: Int64 = 4 << 30

    private let items: ItemRegistry
    private let relay: AudioRelay
    let tools: AudioConverter.Tools
    /// Apart from the threads that listeners wait for.
    private let hashing = BlockingPool(name: "hashing", threads: 2)

    public init(items: ItemRegistry, relay: AudioRelay, cache: FileCache, transcoder: Transcoder, log: Log) {
        self.items = items
        self.relay = relay
        self.tools = AudioConverter.Tools(cache: cache, transcoder: transcoder, log: log)
    }

    /// The item with the version that its file has now, which may be newer than the last scan.
    public func item(_ id: ItemID, for viewer: Viewer) async throws -> Item {
        try await items.audio(of: id, for: viewer).item
    }

    /// Live audio has only one form, whatever version and profile are asked for.
    public func content(
        _ wanted: RenditionPath, for viewer: Viewer, urgency: Urgency
    ) async throws -> AudioContent {
        let audio = try await items.audio(of: wanted.item, for: viewer)
        if case .live(let connect) = audio.location { return .live(try await connect()) }
        return .rendition(try await rendition(wanted, of: audio, urgency: urgency))
    }

    public func rendition(
        _ wanted: RenditionPath, for viewer: Viewer, urgency: Urgency
    ) async throws -> Rendition {
        try await rendition(wanted, of: items.audio(of: wanted.item, for: viewer), urgency: urgency)
    }

    /// Of whatever version the item has now. Live audio has only one form, whatever is preferred.
    public func current(
        _ id: ItemID, as preferences: Conversion.Preferences, for viewer: Viewer
    ) async throws -> AudioContent {
        let audio = try await items.audio(of: id, for: viewer)
        let conversion = Conversion.meeting(preferences, for: audio)
        var version = audio.item.audioVersion
        switch audio.location {
        case .live(let connect):
            return .live(try await connect())
        case .remote(let locate):
            let (item, rendition) = try await relay.open(audio.item, at: locate)
            if conversion == nil { return .rendition(rendition) }
            version = item.audioVersion
        case .file:
            break
        }
        let original = try await original(of: audio, version: version).skipping(preferences.offset)
        return .rendition(try await rendition(of: original, as: conversion, urgency: .interactive))
    }

    public func manifest(_ wanted: RenditionPath, for viewer: Viewer) async throws -> Manifest {
        let rendition = try await rendition(wanted, for: viewer, urgency: .background)
        let length = rendition.content.length
        let step = Manifest.segmentLength
        let list = try await tools.cache.file(named: "\(wanted.item)-\(rendition.edition)-hashes") { draft in
            var hashes: [String] = []
            for start in stride(from: 0, to: length, by: Int(step)) {
                let segment = try await rendition.content.limited(to: start..<(start + step)).read(
                    on: hashing)
                hashes.append(try await hashing.run { SHA256Digest.hex(of: segment) })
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
        let original = try await original(
            of: items.audio(of: wanted.item, for: viewer), version: wanted.version)
        let length = min(Fade.length, (original.item.duration ?? 0) - wanted.position)
        guard length > 0 else { throw APIError(.badRequest, "A fade must start before the item's end.") }
        return try await AudioConverter(original, tools: tools, urgency: .interactive)
            .fade(from: wanted.position, for: length)
    }

    /// An item's own file or, for a part of one, that part as FLAC.
    func original(of id: ItemID, for viewer: Viewer) async throws -> [Piece] {
        let audio = try await items.audio(of: id, for: viewer)
        let original = try await original(of: audio, version: audio.item.audioVersion)
        return try await rendition(of: original, as: nil, urgency: .interactive).content
    }

    private func rendition(
        _ wanted: RenditionPath, of audio: ItemAudio, urgency: Urgency
    ) async throws -> Rendition {
        // Another server's bytes are passed on as they come, with no wait for the whole file.
        if case .remote(let locate) = audio.location, wanted.profile == .original {
            let (item, rendition) = try await relay.open(audio.item, at: locate)
            guard item.audioVersion == wanted.version else { throw APIError.audioChanged }
            return rendition
        }
        let original = try await original(of: audio, version: wanted.version)
        return try await rendition(of: original, as: Conversion(wanted.profile), urgency: urgency)
    }

    /// As one file on this machine.
    private func original(of audio: ItemAudio, version: AudioVersion) async throws -> OriginalAudio {
        switch audio.location {
        case .file(let file, let span):
            guard audio.item.audioVersion == version else { throw APIError.audioChanged }
            return OriginalAudio(item: audio.item, file: file, span: span)
        case .remote(let locate):
            return try await relay.original(audio.item, version: version, at: locate)
        case .live:
            throw APIError(.notFound, "This is a live stream, so it has no file.")
        }
    }

    private func rendition(
        of original: OriginalAudio, as conversion: Conversion?, urgency: Urgency
    ) async throws -> Rendition {
        // A part of a file has to be cut out of it.
        guard let conversion = conversion ?? (original.span == .whole ? nil : .flac(.own)) else {
            return original.rendition
        }
        return try await AudioConverter(original, tools: tools, urgency: urgency).rendition(as: conversion)
    }
}
