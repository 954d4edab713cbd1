import Foundation

/// Gives a player any bytes of any track: from memory, then the disk, then the server.
///
/// The core's `RangeReader` decides, and this moves the bytes.
public actor AudioCache {
    private struct Read {
        let rendition: RenditionID
        let listener: AudioBytes.Source.Parts.Continuation
    }

    /// Longer than the reader waits, so that its own deadlines decide.
    private static let timeout = Duration.seconds(60)

    /// Says that `takeNews` has something.
    nonisolated let news: AsyncStream<Void>
    private nonisolated let newsWriter: AsyncStream<Void>.Continuation
    private nonisolated let queue = DiskQueue()
    private let client: Client
    private var reader: RangeReader
    private var disk: AudioDisk
    private var buffers: [BufferID: [UInt8]] = [:]
    private var reads: [RangeReader.ReadID: Read] = [:]
    private var fetches: [RequestToken: Task<Void, Never>] = [:]
    private var lastRead: RangeReader.ReadID = 0
    private var wakeTimer: Task<Void, any Error>?
    private var isClosed = false

    public nonisolated var unownedExecutor: UnownedSerialExecutor { queue.asUnownedSerialExecutor() }

    init(client: Client, folder: PrivateFolder, limits: CacheLimits = CacheLimits()) {
        self.client = client
        reader = RangeReader(limits: limits)
        disk = AudioDisk(in: folder)
        let news = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
        self.news = news.stream
        newsWriter = news.continuation
    }

    /// The one call that a player needs. It returns with the first bytes, or throws a `TransferFault`.
    public func bytes(_ request: RangeRequest = .whole, of rendition: RenditionID) async throws -> AudioBytes
    {
        let (id, parts) = begin(rendition) { .play($0, rendition, request) }
        return try await AudioBytes(source: StreamedReply(parts)) { await self.send(.pull(id)) }
    }

    /// Where the server has it, for what is not `cacheable`, such as a station, and for an AirPlay receiver.
    public nonisolated func url(of rendition: RenditionID) async throws -> URL {
        try await client.once().mediaURL(API.audio, rendition.path)
    }

    // MARK: For the core's `Cache`

    func open() throws -> [CachedCopy] {
        try disk.open()
        return Array(disk.copies.values)
    }

    /// Returns when these bytes are on the disk.
    func store(_ bytes: Range<ByteCount>, of rendition: RenditionID) async throws {
        for try await _ in begin(rendition, with: { .store($0, rendition, bytes) }).parts {}
        try Task.checkCancellation()
    }

    /// Empty if the segment is gone or damaged.
    func hash(ofSegment index: Int, of rendition: RenditionID) throws -> String {
        try Task.checkCancellation()
        return (try? disk.segment(index, of: rendition))?.hash ?? ""
    }

    func apply(_ changes: [CopyChange]) throws {
        for change in changes where !isClosed { try disk.apply(change) }
    }

    /// What has changed on the disk since it was last asked.
    func takeNews() -> Cache.Event? {
        guard !disk.changed.isEmpty else { return nil }
        defer { disk.changed = [] }
        return .copiesChanged(
            disk.changed.compactMap { disk.copies[$0] },
            removed: disk.changed.filter { disk.copies[$0] == nil })
    }

    /// Saves what has arrived, and then leaves the disk alone.
    func close() {
        for (id, read) in reads {
            read.listener.finish(throwing: CancellationError())
            end(id)
        }
        isClosed = true
        wakeTimer?.cancel()
        newsWriter.finish()
    }

    // MARK: Performing the reader's effects

    private func begin(
        _ rendition: RenditionID, with event: (RangeReader.ReadID) -> RangeReader.Event
    ) -> (id: RangeReader.ReadID, parts: AudioBytes.Source.Parts) {
        lastRead += 1
        let id = lastRead
        let (parts, listener) = AudioBytes.Source.Parts.makeStream()
        reads[id] = Read(rendition: rendition, listener: listener)
        listener.onTermination = { _ in Task { await self.end(id) } }
        if isClosed { listener.finish(throwing: CancellationError()) }
        send(event(id))
        return (id, parts)
    }

    private func end(_ id: RangeReader.ReadID) {
        if reads.removeValue(forKey: id) != nil { send(.close(id)) }
    }

    /// The disk answers at once, but its answers wait for the effects before them.
    private func send(_ event: RangeReader.Event, with bytes: [UInt8] = []) {
        var inbox = [(event: event, bytes: bytes)][...]
        while !isClosed, let (event, bytes) = inbox.popFirst() {
            inbox += reader.handle(event, at: .now).compactMap { perform($0, arrived: bytes) }
        }
        if !disk.changed.isEmpty { newsWriter.yield() }
    }

    private func perform(_ effect: RangeReader.Effect, arrived: [UInt8]) -> (RangeReader.Event, [UInt8])? {
        switch effect {
        case .respond(let id, let edition, let bytes, _):
            reads[id]?.listener.yield(.head((edition, bytes)))
        case .deliver(let id, let buffer, let bytes):
            reads[id]?.listener.yield(.bytes(Data(buffers[buffer]?[bytes.indexes] ?? [])))
        case .end(let id, let fault):
            reads.removeValue(forKey: id)?.listener.finish(throwing: fault)
        case .hold(let bytes, let buffer, let place):
            buffers[buffer, default: Array(repeating: 0, count: Int(Manifest.segmentLength))]
                .replaceSubrange(Int(place)..<(Int(place) + bytes.count), with: arrived[bytes.indexes])
        case .release(let buffer):
            buffers[buffer] = nil
        case .lookUp(let rendition, let id):
            return (.lookedUp(disk.copies[rendition], for: id), [])
        case .load(let rendition, let index, let buffer):
            return load(index, of: rendition, into: buffer)
        case .save(let save, let token):
            return (.saved(token, write(save)), [])
        case .change(let change):
            // The reader has forgotten it already, and would find it wrong again.
            try? disk.apply(change)
        case .fetch(let bytes, let id, let token):
            fetches[token] = reads[id].map { read in
                Task { await fetch(bytes, of: read.rendition, for: token) }
            }
        case .abort(let token):
            fetches[token]?.cancel()
        case .wake(let delay):
            wakeTimer?.cancel()
            wakeTimer = Task {
                try await Task.sleep(for: .milliseconds(delay))
                send(.woke)
            }
        }
        return nil
    }

    private func load(
        _ index: Int, of rendition: RenditionID, into buffer: BufferID
    ) -> (RangeReader.Event, [UInt8]) {
        do {
            guard let segment = try disk.segment(index, of: rendition) else {
                return (.notLoaded(buffer, isLost: true), [])
            }
            return (.loaded(buffer, segment.edition, runs: segment.runs), segment.bytes)
        } catch {
            return (.notLoaded(buffer, isLost: false), [])
        }
    }

    private func write(_ save: RangeReader.Save) -> TransferFault? {
        do {
            try disk.save(save, bytes: save.runs.flatMap { buffers[save.buffer]?[$0.indexes] ?? [] })
            return nil
        } catch {
            return error as? TransferFault
                ?? ((error as? StorageError)?.isDiskFull == true ? .diskFull : .damaged)
        }
    }

    /// Reports what the server really sends, which need not be what was asked for.
    private func fetch(_ bytes: Range<ByteCount>, of rendition: RenditionID, for token: RequestToken) async {
        defer { fetches[token] = nil }
        let headers = [
            "Range": "bytes=\(bytes.lowerBound)-\(bytes.upperBound - 1)", "Accept-Encoding": "identity",
        ]
        do {
            try await client.once(timeout: Self.timeout)
                .exchange(API.audio, rendition.path, Nothing(), headers: headers) { @Sendable reply in
                    let (edition, start) = reply.place
                    await self.send(.answered(token, edition, start: start))
                    while let chunk = try await reply.next() {
                        await self.send(.received(token, count: ByteCount(chunk.count)), with: Array(chunk))
                    }
                }
            send(.ended(token, nil))
        } catch {
            send(.ended(token, TransferFault(error)))
        }
    }
}

extension Range<ByteCount> {
    fileprivate var indexes: Range<Int> { Int(lowerBound)..<Int(upperBound) }
}

extension HTTPTransport.Reply {
    /// What its headers say of the whole, and where in that its bytes start.
    fileprivate var place: (edition: Edition, start: ByteCount) {
        func header(_ name: String) -> String { head.value(forHTTPHeaderField: name) ?? "" }
        let numbers = header("Content-Range").split { !$0.isNumber }.compactMap { ByteCount($0) }
        let whole = head.statusCode == 200 ? ByteCount(header("Content-Length")) : nil
        let start = numbers.count == 3 ? numbers[0] : 0
        let length = numbers.count == 3 ? numbers[2] : whole ?? 0
        let tag = String(header("ETag").trimmingPrefix("W/").filter { $0 != "\"" })
        return (Edition(tag: tag, mediaType: header("Content-Type"), length: length), start)
    }
}
