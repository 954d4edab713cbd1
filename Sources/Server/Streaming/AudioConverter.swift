import EarshotAPI
import EarshotModel
import Media
import SystemSupport

/// Makes the other forms of one original, out of products of FFmpeg that are each cached.
struct AudioConverter: Sendable {
    /// What all conversions share.
    struct Tools: Sendable {
        let cache: FileCache
        let transcoder: Transcoder
        let log: Log
        let disk = BlockingPool(name: "audio", threads: 8)
        /// Work that no listener waits for takes one process at most, which leaves the others to listeners.
        let background = AsyncLock()
    }

    /// A larger file is not gone through for a remux, since that would hold up its start.
    private static let remuxByteLimit: Int64 = 512 << 20

    private let original: OriginalAudio
    private let tools: Tools
    private let urgency: Urgency
    /// Names the source and the programs, which between them decide every byte.
    private let edition: String
    /// What FFmpeg reads: the original, unless that has to be unpacked first.
    private var decodable: OpenFile

    init(_ original: OriginalAudio, tools: Tools, urgency: Urgency) async throws {
        self.original = original
        self.tools = tools
        self.urgency = urgency
        edition = "\(original.item.audioVersion)-\(try await tools.disk.run { tools.transcoder.edition() })"
        decodable = original.file
        if original.item.format == .other,
            try await tools.disk.run({ try Transcoder.wrapsDTS(original.file) })
        {
            decodable = try await inTurn { [self] in try await file("wav", .wav) }
        }
    }

    func rendition(as conversion: Conversion) async throws -> Rendition {
        try await inTurn {
            switch conversion {
            case .flac(let shape): try await flac(shape).rendition
            case .adtsCopy:
                rendition(
                    "adts", [Piece(try await file("adts", .adtsCopy))], as: Transcode.Codec.adts.mediaType)
            case .remux: try await remux()
            case .lossy(let codec, let rate):
                try await transcode(to: codec, at: rate, named: conversion.name + cut)
            }
        }
    }

    /// `position` counts from the item's start.
    func fade(from position: Milliseconds, for length: Milliseconds) async throws -> Rendition {
        let name = "fade\(position)"
        let file = try await file(name, .fade(start: original.span.start + position, milliseconds: length))
        return rendition(name, [Piece(file)], as: AudioFormat.aac.mediaType)
    }

    /// Ends the name of whatever depends on where the audio starts. The reports on the file do not.
    private var cut: String { original.skipped == 0 ? "" : "-from\(original.skipped)" }

    private func flac(_ shape: FLACShape = .own) async throws -> (file: OpenFile, rendition: Rendition) {
        let name = Conversion.flac(shape).name + cut
        let file = try await file(name, .flac(original.span, shape))
        return (file, rendition(name, [Piece(file)], as: AudioFormat.flac.mediaType))
    }

    /// What cannot be put into MP4 is sent as it is, which still plays, if with a gap.
    private func remux() async throws -> Rendition {
        let isCopied = original.span == .whole && [.mp3, .aac, .flac].contains(original.item.format)
        let (file, plain) = isCopied ? (original.file, original.rendition) : try await flac()
        guard file.stamp.size <= Self.remuxByteLimit else { return plain }
        do {
            let prefix = isCopied ? "" : "flac-"
            let stream = try await stream(of: file, prefix: prefix)
            guard stream.isShortEnoughToList else { return plain }
            let packets = try await packets(of: file, prefix: prefix)
            let pieces = try await tools.disk.run { Remux.pieces(of: file, stream: stream, packets: packets) }
            return pieces.map { rendition("remux", $0, as: AudioFormat.aac.mediaType) } ?? plain
        } catch let error as APIError where error.code != .audioChanged {
            return plain
        } catch is FileError {
            return plain  // Music still plays when the cache's disk is full.
        }
    }

    private func transcode(
        to codec: Transcode.Codec, at rate: Int, named name: String
    ) async throws -> Rendition {
        let stream = try await stream(of: decodable)
        let length = try await length(of: stream)
        guard
            let plan = Transcode(
                original.span, of: stream, length: length, to: codec, kilobitsPerSecond: rate)
        else { throw failure("its length is unknown, or more than two days") }

        @Sendable func part(_ number: Int) async throws -> OpenFile {
            let copy =
                plan.needsWorkingCopy(for: number)
                ? try await file("\(codec)-copy\(cut)", .workingCopy(for: plan)) : nil
            return try await file("\(name)-\(number)", .part(number, of: plan), from: copy)
        }
        // Once the reply has begun, it can no longer say why a file cannot be converted.
        let first = try await part(0)
        let others = plan.partLengths.enumerated().dropFirst().map { number, length in
            Piece.deferred({ try await inTurn { try await part(number) } }, 0..<Int64(length))
        }
        return rendition(name, [.bytes(plan.header[...]), Piece(first)] + others, as: codec.mediaType)
    }

    private func length(of stream: AudioStream) async throws -> Transcode.Length {
        if stream.needsListing { return .listed(try await packets(of: decodable)) }
        guard try await tools.disk.run({ try stream.needsMeasuring(in: decodable) }) else {
            return .stated
        }
        let report = try await [Piece(file("length", .lengthReport))].read(on: tools.disk)
        return .measured(microseconds: Int(String(decoding: report, as: UTF8.self)) ?? 0)
    }

    private func stream(of source: OpenFile, prefix: String = "") async throws -> AudioStream {
        let report = try await file("\(prefix)stream", .streamReport, from: source)
        let stream = try await tools.disk.run {
            AudioStream(report: try report.read(upTo: Int(report.stamp.size), at: 0))
        }
        guard let stream else { throw failure("it holds no audio") }
        return stream
    }

    private func packets(of source: OpenFile, prefix: String = "") async throws -> PacketList {
        let report = try await file("\(prefix)packets", .packetReport, from: source)
        return try await tools.disk.run {
            PacketList(report: try report.read(upTo: Int(report.stamp.size), at: 0))
        }
    }

    private func rendition(_ name: String, _ content: [Piece], as mediaType: String) -> Rendition {
        Rendition(content: content, mediaType: mediaType, edition: "\(edition)-\(name)")
    }

    private func inTurn<Value: Sendable>(_ work: @Sendable () async throws -> Value) async throws -> Value {
        urgency == .background ? try await tools.background.withLock(work) : try await work()
    }

    /// From the cache, or else made from `source`, which by default is `decodable`.
    private func file(
        _ name: String, _ product: Transcoder.Product, from source: OpenFile? = nil
    ) async throws -> OpenFile {
        try await tools.cache.file(named: "\(original.item.id)-\(edition)-\(name)") { draft in
            do {
                try await tools.transcoder.make(product, from: (source ?? decodable).path, at: draft)
            } catch let error as ProcessError {
                guard case .cannotStart = error else { throw failure("\(error)") }
                tools.log.warning("cannot convert \(original.file.path): \(error)")
                throw APIError(.converterUnavailable(cause: error.failureCause))
            }
            guard original.mayChange else { return }
            let stamp = try await tools.disk.run { try original.file.path.status().stamp }
            guard stamp == original.file.stamp else { throw APIError.audioChanged }
        }
    }

    private func failure(_ cause: String) -> APIError {
        let path = original.file.path
        tools.log.warning("cannot convert \(path): \(cause)")
        return APIError(.conversionFailed(file: path.name.description))
    }
}

extension Transcode.Codec {
    fileprivate var mediaType: String {
        switch self {
        case .aac: AudioFormat.aac.mediaType
        case .adts: "audio/aac"
        case .mp3: AudioFormat.mp3.mediaType
        case .opus: AudioFormat.opus.mediaType
        }
    }
}
