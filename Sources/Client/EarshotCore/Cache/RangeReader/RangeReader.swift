import EarshotModel

/// Answers any range of a rendition from memory, then the disk, then the server, and fetches only what is missing.
///
/// It keeps track of where bytes are, and the shell moves them. It may be thrown away at any moment.
public struct RangeReader: Sendable {
    struct Read: Sendable {
        let id: ReadID
        let rendition: RenditionID
        let request: RangeRequest
        let delivers: Bool
        var isLookedUp = false
        /// `nil` until the rendition's length is known.
        var remaining: Range<ByteCount>?
        var hasResponded = false
        var wantsMore = true
        var backoff = Backoff()
        /// Once all of its bytes are there: it ends when the disk has answered every save up to this one.
        var lastSave: RequestToken?
    }

    /// What is known of a rendition while it is read or in memory.
    struct KnownRendition: Sendable {
        let edition: Edition
        /// How many bytes the disk has of each segment.
        var stored: [ByteCount]
    }

    let limits: CacheLimits
    var memory: SegmentMemory
    var reads: [Read] = []
    var renditions: [RenditionID: KnownRendition] = [:]
    var fetches: [Fetch] = []
    var saves: [(token: RequestToken, save: Save)] = []
    var saveAt: Timestamp?
    private(set) var now: Timestamp = 0
    private(set) var lastToken: RequestToken = 0
    private var effects: [Effect] = []
    private var wakeTimer = WakeTimer()

    public init(limits: CacheLimits = CacheLimits()) {
        self.limits = limits
        memory = SegmentMemory(limit: limits.memory)
    }

    /// A read keeps up to three segments in memory: its own, and the two at the ends of its fetch.
    private var readLimit: Int { min(memory.capacity / 4, 32) }

    public mutating func handle(_ event: Event, at time: Timestamp) -> [Effect] {
        now = time.clamped(to: Listener.times)
        decide(event)
        // One read may end another's fetch, which then has to ask again.
        for _ in 0..<2 { for id in reads.map({ $0.id }) { serve(id) } }

        let deadlines = [saveAt] + fetches.map { $0.deadline } + reads.map { $0.backoff.retryAt }
        if let delay = wakeTimer.set(forFirstOf: deadlines, at: now) { emit(.wake(after: delay)) }
        defer { effects = [] }
        return effects
    }

    private mutating func decide(_ event: Event) {
        switch event {
        case .play(let id, let rendition, let request):
            open(Read(id: id, rendition: rendition, request: request, delivers: true))
        case .store(let id, let rendition, let bytes):
            let request = RangeRequest.from(bytes.lowerBound, upTo: bytes.upperBound)
            open(Read(id: id, rendition: rendition, request: request, delivers: false))
        case .pull(let id):
            if let place = place(of: id) { reads[place].wantsMore = true }
        case .close(let id):
            close(id)
        case .lookedUp(let copy, let id):
            guard let place = place(of: id), !reads[place].isLookedUp else { break }
            reads[place].isLookedUp = true
            compare(copy, with: reads[place].rendition)
        case .loaded(let buffer, let edition, let runs):
            take(runs, of: edition, into: buffer)
        case .notLoaded(let buffer, let isLost):
            doWithout(buffer, isLost: isLost)
        case .saved(let token, let fault):
            settleSave(token, fault)
        case .answered(let token, let edition, let start):
            begin(token, with: edition, at: start)
        case .received(let token, let count):
            receive(count, for: token)
        case .ended(let token, let fault):
            finish(token, fault)
        case .woke:
            wakeTimer.ring()
            for place in reads.indices { _ = reads[place].backoff.allowsAttempt(at: now) }
            for fetch in fetches where now >= fetch.deadline { finish(fetch.token, .offline) }
            if let saveAt, now >= saveAt { saveAll() }
        }
    }

    private mutating func open(_ read: Read) {
        guard place(of: read.id) == nil else { return }
        // A browser that still wants the oldest will ask again.
        if reads.count >= readLimit, let oldest = reads.first { end(oldest.id, .server) }
        reads.append(read)
        emit(.lookUp(read.rendition, for: read.id))
    }

    private mutating func serve(_ id: ReadID) {
        guard let place = place(of: id), reads[place].isLookedUp else { return }
        let rendition = reads[place].rendition
        guard let edition = renditions[rendition]?.edition else { return fetchFirstBytes(for: place) }
        var remaining = reads[place].remaining ?? reads[place].request.bytes(of: edition.length)
        reads[place].remaining = remaining

        while !remaining.isEmpty {
            guard reads[place].wantsMore, let end = advance(place, through: remaining, of: edition) else {
                return
            }
            remaining = end..<remaining.upperBound
            reads[place].remaining = remaining
        }
        if reads[place].delivers {
            respond(place, with: remaining, of: edition)
        } else if !hasBeenSaved(place) {
            return
        }
        end(id, nil)
    }

    /// Returns how far it got, or `nil` if it has to wait.
    private mutating func advance(
        _ place: Int, through remaining: Range<ByteCount>, of edition: Edition
    ) -> ByteCount? {
        let read = reads[place]
        let position = remaining.lowerBound
        let index = position.segment
        let stored = renditions[read.rendition]?.stored[position.segment] ?? 0
        let whole = edition.bytes(ofSegment: index)
        if !read.delivers, stored == whole.length { return min(whole.upperBound, remaining.upperBound) }

        let segment = memory.use(index, of: read.rendition).map { memory.segments[$0] }
        guard let segment, let runEnd = segment.spans.end(ofRunAt: position) else {
            if segment == nil, stored > 0 || isSaving(index, of: read.rendition) {
                load(index, of: read.rendition)
            } else if segment?.isLoading != true {
                fetch(remaining, for: place)
            }
            return nil
        }
        let end = min(runEnd, remaining.upperBound)
        if read.delivers {
            // The reply begins only with its first byte, so that a failure can still be told as one.
            respond(place, with: remaining, of: edition)
            emit(.deliver(read.id, segment.buffer, (position - segment.start)..<(end - segment.start)))
            reads[place].wantsMore = false
        }
        return end
    }

    private mutating func respond(_ place: Int, with bytes: Range<ByteCount>, of edition: Edition) {
        guard !reads[place].hasResponded else { return }
        reads[place].hasResponded = true
        emit(.respond(reads[place].id, edition, bytes: bytes, isPartial: reads[place].request != .whole))
    }

    mutating func end(_ id: ReadID, _ fault: TransferFault?) {
        emit(.end(id, fault))
        close(id)
    }

    private mutating func close(_ id: ReadID) {
        guard let place = place(of: id) else { return }
        let rendition = reads.remove(at: place).rendition
        abortFetches { $0.owner == id }
        saveAll(of: rendition)
        forgetIfUnused(rendition)
    }

    mutating func forgetIfUnused(_ rendition: RenditionID) {
        let isUsed =
            reads.contains { $0.rendition == rendition }
            || memory.segments.contains { $0.rendition == rendition }
        if !isUsed { renditions[rendition] = nil }
    }

    /// Drops all that is known of a rendition. A reply that has begun cannot go on with another edition.
    mutating func startOver(_ rendition: RenditionID) {
        release { $0.rendition == rendition }
        renditions[rendition] = nil
        for read in reads where read.rendition == rendition && read.hasResponded { end(read.id, .changed) }
        for place in reads.indices where reads[place].rendition == rendition {
            reads[place].remaining = nil
            reads[place].lastSave = nil
        }
    }

    func place(of id: ReadID) -> Int? {
        reads.firstIndex { $0.id == id }
    }

    mutating func emit(_ effect: Effect) {
        effects.append(effect)
    }

    mutating func makeToken() -> RequestToken {
        lastToken += 1
        return lastToken
    }
}
