import EarshotModel

@testable import EarshotCore

/// A service worker: the real range reader, with buffers of cells in place of bytes.
final class ModelWorker {
    struct Client {
        let rendition: RenditionID
        /// Set once the reply has begun.
        var expected: (edition: Edition, bytes: Range<ByteCount>)?
        let end: (TransferFault?) -> Void
    }

    unowned let phone: SimulatedPhone
    private(set) var clients: [RangeReader.ReadID: Client] = [:]
    private(set) var buffers: [BufferID: [AudioBlock?]] = [:]
    private(set) var replies: [(token: RequestToken, reply: ModelServer.Reply)] = []
    private(set) var diskWork: [() -> Void] = []
    private(set) var wakeAt: Timestamp?
    private var reader: RangeReader
    private var lastRead: RangeReader.ReadID = 0

    init(on phone: SimulatedPhone) {
        self.phone = phone
        reader = RangeReader(limits: phone.limits)
    }

    @discardableResult
    func play(
        _ rendition: RenditionID, _ range: RangeRequest, end: @escaping (TransferFault?) -> Void = { _ in }
    )
        -> RangeReader.ReadID
    {
        open(Client(rendition: rendition, end: end)) { .play($0, rendition, range) }
    }

    func store(
        _ bytes: Range<ByteCount>, of rendition: RenditionID, end: @escaping (TransferFault?) -> Void
    )
        -> RangeReader.ReadID
    {
        open(Client(rendition: rendition, end: end)) { .store($0, rendition, bytes) }
    }

    func close(_ read: RangeReader.ReadID) {
        clients[read] = nil
        send(.close(read))
    }

    func wake() {
        wakeAt = nil
        send(.woke)
    }

    func workDisk() {
        diskWork.removeFirst()()
    }

    /// The places of the replies that can go on.
    var liveReplies: [Int] {
        replies.indices.filter {
            replies[$0].reply.injectedFault != .stalls || !replies[$0].reply.bytes.isEmpty
        }
    }

    func advanceReply(at place: Int, cells count: Int) {
        let (token, reply) = replies[place]
        guard phone.server.isReachable, let edition = reply.edition, !reply.hasBegun || !reply.bytes.isEmpty
        else {
            replies.remove(at: place)
            return send(.ended(token, phone.server.isReachable ? reply.fault : .offline))
        }
        replies[place].reply.hasBegun = true
        guard reply.hasBegun else { return send(.answered(token, edition, start: reply.bytes.lowerBound)) }
        let end = min(reply.bytes.lowerBound + ByteCount(count) * AudioBlock.size, reply.bytes.upperBound)
        var cells = edition.cells(reply.bytes.lowerBound..<end)
        if reply.injectedFault == .garbles { cells[0].tag = "garbled" }
        replies[place].reply.bytes = end..<reply.bytes.upperBound
        send(.received(token, count: ByteCount(cells.count) * AudioBlock.size), with: cells)
    }

    func send(_ event: RangeReader.Event, with cells: [AudioBlock] = []) {
        for effect in reader.handle(event, at: phone.now) { perform(effect, with: cells) }
        phone.check(
            ByteCount(buffers.count) * Manifest.segmentLength <= phone.limits.memory, "too much memory")
    }

    private func open(
        _ client: Client, _ event: (RangeReader.ReadID) -> RangeReader.Event
    ) -> RangeReader.ReadID {
        lastRead += 1
        clients[lastRead] = client
        send(event(lastRead))
        return lastRead
    }

    private func perform(_ effect: RangeReader.Effect, with arrived: [AudioBlock]) {
        switch effect {
        case .respond(let read, let edition, let bytes, _):
            clients[read]?.expected = (edition, bytes)
        case .deliver(let read, let buffer, let places):
            guard let (edition, bytes) = clients[read]?.expected else {
                return phone.check(false, "no reply began")
            }
            let due = bytes.lowerBound..<(bytes.lowerBound + places.length)
            phone.check(cells(places, in: buffer) == edition.cells(due), "a wrong byte")
            phone.deliveredSize += places.length
            clients[read]?.expected = (edition, due.upperBound..<bytes.upperBound)
        case .end(let read, let fault):
            let client = clients.removeValue(forKey: read)
            phone.check(fault != nil || client?.expected?.bytes.isEmpty != false, "a short reply")
            client?.end(fault)
        case .hold(let bytes, let buffer, let place):
            let places = AudioBlock.indices(of: place..<(place + bytes.length))
            buffers[buffer, default: [nil, nil, nil, nil]][places] =
                arrived[AudioBlock.indices(of: bytes)].map(\.self)[...]
        case .release(let buffer):
            buffers[buffer] = nil
        case .fetch(let bytes, let read, let token):
            guard let rendition = clients[read]?.rendition else {
                return phone.check(false, "a fetch for nobody")
            }
            replies.append((token, phone.fetch(bytes, of: rendition)))
        case .abort(let token):
            replies.removeAll { $0.token == token }
        case .wake(let delay):
            wakeAt = phone.now + delay
        case .lookUp, .load, .save, .change:
            diskWork.append(diskWork(for: effect))
        }
    }

    private func diskWork(for effect: RangeReader.Effect) -> () -> Void {
        var packed: [AudioBlock] = []
        if case .save(let save, _) = effect { packed = save.runs.flatMap { cells($0, in: save.buffer) } }
        return { [unowned self] in
            switch effect {
            case .lookUp(let rendition, let read):
                send(.lookedUp(phone.disk.copies[rendition], for: read))
            case .load(let rendition, let index, let buffer):
                guard phone.disk.hiccups == 0 else {
                    phone.disk.hiccups -= 1
                    phone.disk.hasFailedToAnswer = true
                    return send(.notLoaded(buffer, isLost: false))
                }
                guard let segment = phone.disk.segment(index, of: rendition) else {
                    return send(.notLoaded(buffer, isLost: true))
                }
                send(.loaded(buffer, segment.edition, runs: segment.runs), with: segment.cells)
            case .save(let save, let token):
                let fault = phone.disk.save(save, packed)
                phone.announce(save.blank.rendition)
                send(.saved(token, fault))
            case .change(let change):
                phone.disk.apply(change)
                phone.announce(change.rendition)
            default:
                break
            }
        }
    }

    private func cells(_ places: Range<ByteCount>, in buffer: BufferID) -> [AudioBlock] {
        AudioBlock.indices(of: places).map { buffers[buffer]?[$0] ?? AudioBlock(tag: "unwritten", index: 0) }
    }
}
