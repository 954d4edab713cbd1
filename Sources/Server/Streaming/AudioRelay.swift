import Cryptography
import EarshotAPI
import EarshotModel
import Items
import Networking
import Synchronization
import SystemSupport

/// Serves another server's audio as a rendition like any other. Each part is fetched when a reader gets to it.
public final class AudioRelay: Sendable {
    public static let cacheByteLimit: Int64 = 2 << 30
    private static let fileByteLimit: Int64 = 1 << 30
    private static let partLength = Manifest.segmentLength
    private static let sourceLimit = 1000

    /// An address that has answered.
    private struct Source {
        var audio: RemoteAudio
        /// `nil` if it sends only the whole.
        let length: Int64?

        func name(length: Int64?) -> String {
            [audio.item.audioVersion.rawValue, length.map(String.init), audio.digest].compactMap(\.self)
                .joined(separator: "-")
        }
    }

    private let http: HTTPClient
    private let cache: FileCache
    private let disk = BlockingPool(name: "relay", threads: 2)
    /// A whole file can take minutes, and must not take all of the requests that its host is allowed.
    private let downloading = HostLimit(perHost: 2, total: 16)
    /// A probe is a stream, which the HTTP client does not limit by host.
    private let probing = HostLimit(perHost: 16, total: 128)
    private let sources = Mutex<[ItemID: Source]>([:])

    public init(http: HTTPClient, cache: FileCache) {
        self.http = http
        self.cache = cache
    }

    /// The item as it is offered now, and its bytes as they are.
    func open(
        _ known: Item, at locate: @escaping ItemAudio.Locate
    ) async throws -> (item: Item, rendition: Rendition) {
        let id = known.id
        sources.withLock { if $0[id]?.audio.item != known { $0[id] = nil } }
        let source = try await source(of: id, at: locate)
        let content =
            if let length = source.length {
                stride(from: 0, to: length, by: Int(Self.partLength)).map { start in
                    Piece.deferred(
                        { try await self.part(from: start, of: source, at: locate) },
                        0..<min(Self.partLength, length - start))
                }
            } else {
                [Piece(try await download(source))]
            }
        let item = source.audio.item
        return (
            item,
            Rendition(
                content: content, mediaType: item.format.mediaType,
                edition: source.name(length: content.length))
        )
    }

    /// As one file, for converting.
    func original(
        _ known: Item, version: AudioVersion, at locate: @escaping ItemAudio.Locate
    ) async throws -> OriginalAudio {
        let (item, rendition) = try await open(known, at: locate)
        guard version == item.audioVersion else { throw APIError.audioChanged }
        let file = try await cache.file(named: "\(item.id)-\(rendition.edition)-joined") { [disk] draft in
            for start in stride(from: 0, to: rendition.content.length, by: Int(Self.partLength)) {
                let bytes = try await rendition.content.limited(to: start..<(start + Self.partLength)).read(
                    on: disk)
                try await disk.run { try start == 0 ? draft.write(bytes) : draft.write(bytes, at: start) }
            }
        }
        var edition = item
        edition.audioVersion = AudioVersion(rawValue: rendition.edition)
        return OriginalAudio(item: edition, file: file, span: .whole, mayChange: false)
    }

    private func source(of id: ItemID, at locate: ItemAudio.Locate) async throws -> Source {
        if let known = sources.withLock({ $0[id] }), .now < known.audio.expiresAt { return known }
        var audio = try await locate()
        var probe = audio.fetch
        probe.ask(for: 0..<2)
        probe.timeLimit = .seconds(8)
        let head = try await probe.explainingFailure { [probe] in
            try await probing.run(for: probe.address, startingBy: .now + probe.timeLimit) {
                try await http.open(probe).head
            }
        }
        guard !head.mediaType.hasPrefix("text/html") else {
            throw APIError(.webPageInsteadOfAudio(host: probe.address.host))
        }
        guard (1...Self.fileByteLimit).contains(head.range?.total ?? 1) else {
            throw APIError(.audioEmptyOrTooLarge(gigabytes: Int(Self.fileByteLimit >> 30)))
        }
        // A host that puts advertisements in makes another file for each redirect.
        audio.fetch.address = head.destination ?? audio.fetch.address
        let marks =
            head.headers["last-modified"] ?? head.headers["etag"]
            ?? (head.range == nil ? head.headers["content-length"] : nil)
        audio.digest = audio.digest ?? marks.map { Digest.name(of: $0.utf8) }
        let source = Source(audio: audio, length: head.range?.total)
        sources.withLock { sources in
            if sources.count >= Self.sourceLimit { sources = [:] }
            sources[id] = source
        }
        return source
    }

    /// An address that has stopped working is asked for again, once.
    private func part(
        from start: Int64, of first: Source, at locate: @escaping ItemAudio.Locate
    ) async throws -> OpenFile {
        let bytes = start..<min(start + Self.partLength, first.length ?? start)
        let id = first.audio.item.id
        let name = first.name(length: first.length)
        @Sendable func read() async throws -> [UInt8] {
            let source = try await source(of: id, at: locate)
            guard source.name(length: source.length) == name else { throw APIError.audioChanged }
            var fetch = source.audio.fetch
            fetch.ask(for: bytes)
            fetch.byteLimit = bytes.count
            fetch.timeLimit = .seconds(60)
            fetch.pauseLimit = .seconds(5)
            do {
                let answer = try await fetch.explainingFailure { try await http.send(fetch) }
                guard let range = answer.range, range.start == bytes.lowerBound, range.total == source.length,
                    answer.body.count == bytes.count
                else { throw APIError.audioChanged }
                return answer.body
            } catch let error as APIError {
                sources.withLock { $0[id] = nil }
                throw error
            }
        }
        // It goes on when a player gives up waiting for a slow host, so that the next try finds it.
        return try await Task {
            try await cache.file(named: "\(id)-\(name)-\(start)") { [disk] draft in
                let content: [UInt8]
                do {
                    content = try await read()
                } catch is APIError {
                    content = try await read()
                }
                try await disk.run { try draft.write(content) }
            }
        }.value
    }

    /// It goes on when the player gives up waiting, so that the next try finds it.
    private func download(_ source: Source) async throws -> OpenFile {
        var whole = source.audio.fetch
        whole.ask(for: nil)
        whole.byteLimit = Int(Self.fileByteLimit)
        whole.timeLimit = .seconds(900)
        let id = source.audio.item.id
        let fetch = whole
        return try await Task {
            try await cache.file(named: "\(id)-\(source.name(length: nil))-whole") { [self] draft in
                do {
                    _ = try await downloading.run(for: fetch.address) {
                        try await fetch.explainingFailure {
                            try await http.download(fetch, to: draft) { _ in }
                        }
                    }
                } catch {
                    sources.withLock { $0[id] = nil }
                    throw error
                }
            }
        }.value
    }
}
