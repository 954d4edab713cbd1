import EarshotModel

/// Keeps the server told of this device's place in its queue, and offers to carry on from another device's.
///
/// Accepting an offer pauses the other device. The server tells that one in its reply to the next update.
public struct QueueSync: Sendable {
    public enum Event: Sendable {
        /// The server says that its queue has changed.
        case changed
        /// The server says that one device has continued from another, which may be this one.
        case takeoverAnnounced
        case sent(needsEntries: Bool, for: RequestToken)
        /// Answers `send`, in place of `sent`, when playback has moved to another device.
        case takenOver(_ token: RequestToken)
        case checked(_ queue: SavedQueue?, for: RequestToken)
        case fetched(_ entries: [Entry], for: RequestToken)
        case failed(_ token: RequestToken)
        case decline
    }

    /// Each is answered by the event of its name, or by `failed`.
    public enum Effect: Equatable, Sendable {
        case send(_ update: QueueUpdate, for: RequestToken)
        case check(for: RequestToken)
        case fetch(history: Int, for: RequestToken)
    }

    /// Where another device or tab left off.
    public struct Offer: Equatable, Sendable {
        public let item: Item
        public let position: Milliseconds
        public let isFromAnotherTab: Bool
    }

    private enum Request {
        case send(Update)
        case check
        case fetch(QueueRevision)
    }

    private struct Update {
        let bookmark: Bookmark
        let entries: [Entry]
        /// The player's, when it was sent.
        let startedAt: Timestamp
        let acceptance: Acceptance?
    }

    /// An offer that the listener has taken up.
    private struct Acceptance: Equatable {
        let device: DeviceID
        let time: Timestamp
    }

    /// How much listening the server may be behind.
    private static let updateInterval: Milliseconds = 15_000
    /// An offer that was turned down does not come back each time that the other device plays on.
    private static let declineLifetime: Milliseconds = 30 * 60 * 1000
    /// How much of the other queue's history is worth fetching for an offer that may not be taken up.
    private static let historyLimit = 200

    var device: DeviceID
    var declinedOffer: Timestamp?
    private(set) var backoff = Backoff()
    /// What the server has been told, or is about to be.
    private var told: QueuePlace?
    private var unsent: Bookmark?
    private var onServer: (revision: QueueRevision, entries: [Entry])?
    private var isStale = false
    /// Until the server has it.
    private var acceptance: Acceptance?
    /// Whether a playing device should send an update at once, to learn if it has been taken over.
    private var mayBeTakenOver = false
    /// Whether it has paused for another device, and the listener has done nothing here since.
    private var hasYielded = false
    private var wasPlaying = false
    private var inFlight: (token: RequestToken, request: Request)?
    private var lastToken: RequestToken = 0
    private var theirs: SavedQueue?
    /// They are fetched before the offer is made, because a browser plays only straight from a tap.
    private var theirEntries: (revision: QueueRevision, entries: [Entry])?

    public private(set) var offer: Offer?

    init(device: DeviceID = DeviceID(rawValue: "")) {
        self.device = device
    }

    /// The last launch may have ended in a tunnel. The server knows whether another device has been used since.
    mutating func noteRestored(_ entries: [Entry], _ bookmark: Bookmark) {
        told = bookmark.place
        unsent = bookmark
        onServer = bookmark.place.map { ($0.revision, entries) }
    }

    mutating func overlookMove(from old: QueuePlace?, to new: QueuePlace?) {
        if told == old { told = new }
    }

    mutating func noteConnection() {
        backoff = Backoff()
        isStale = true
        mayBeTakenOver = true
    }

    mutating func accept(at now: Timestamp) -> (entries: [Entry], place: QueuePlace)? {
        guard offer != nil, let place = theirs?.place, let entries = theirEntries?.entries else { return nil }
        // It is sent even if this device was at that very place already.
        told = nil
        // Tabs of one device pause each other directly.
        if let other = theirs?.device, other != device { acceptance = Acceptance(device: other, time: now) }
        withdrawOffer()
        return (entries, place)
    }

    /// Whether the event tells the player to pause. It is too late if the listener has started it again meanwhile.
    func pauses(_ player: Player, on event: Event) -> Bool {
        guard case .takenOver(let token) = event, let inFlight, inFlight.token == token,
            case .send(let update) = inFlight.request
        else { return false }
        return update.startedAt == player.startedAt
    }

    /// Where it has stopped must not replace the queue of the device that plays now.
    mutating func noteYielded(at place: QueuePlace?) {
        told = place
        unsent = nil
        hasYielded = true
    }

    mutating func handle(_ event: Event, at now: Timestamp) {
        switch (event, inFlight) {
        case (.changed, _):
            isStale = true
        case (.takeoverAnnounced, _):
            mayBeTakenOver = true
        case (.decline, _):
            declinedOffer = theirs?.changedAt ?? declinedOffer
            withdrawOffer()
        case (.sent(let needsEntries, let token), (let expected, .send(let update))?)
        where token == expected:
            finish(update)
            onServer = needsEntries ? nil : update.bookmark.place.map { ($0.revision, update.entries) }
            if needsEntries { unsent = unsent ?? update.bookmark }
        case (.takenOver(let token), (let expected, .send(let update))?) where token == expected:
            finish(update)
            onServer = nil
        case (.checked(let saved, let token), (let expected, .check)?) where token == expected:
            inFlight = nil
            backoff = Backoff()
            theirs = saved.flatMap { unsent == nil && isWorthOffering($0) ? $0 : nil }
            makeOffer()
        case (.fetched(let entries, let token), (let expected, .fetch(let revision))?) where token == expected:
            inFlight = nil
            backoff = Backoff()
            theirEntries = (revision, entries)
            makeOffer()
        case (.failed(let token), (let expected, let request)?) where token == expected:
            if case .send(let update) = request { unsent = unsent ?? update.bookmark }
            inFlight = nil
            isStale = true
            backoff.fail(at: now)
        default:
            break
        }
    }

    /// Notes where the player is, and makes whichever request is due.
    mutating func follow(_ player: Player, isLeaving: Bool, at now: Timestamp) -> [Effect] {
        let isPlaying = player.playback.status.wantsSound
        notePlace(of: player, isLeaving: isLeaving, at: now)
        if isPlaying || unsent?.time == now { withdrawOffer() }
        guard backoff.allowsAttempt(at: now), inFlight == nil else { return [] }

        if let bookmark = unsent {
            unsent = nil
            return [send(bookmark, of: player, at: now)]
        }
        if isStale, !isPlaying {
            isStale = false
            return [.check(for: begin(.check))]
        }
        if let revision = theirs?.place.revision, revision != theirEntries?.revision {
            return [.fetch(history: Self.historyLimit, for: begin(.fetch(revision)))]
        }
        return []
    }

    private mutating func notePlace(of player: Player, isLeaving: Bool, at now: Timestamp) {
        let place = player.place
        let isPlaying = player.playback.status.wantsSound
        let isNear = told.flatMap { place?.isWithin(Self.updateInterval, of: $0) } == true
        // Another device may have taken over during a call.
        let hasResumedByItself = isPlaying && !wasPlaying && player.startedAt != now
        let mustAsk = isPlaying && unsent == nil && (mayBeTakenOver || hasResumedByItself)
        wasPlaying = isPlaying
        mayBeTakenOver = false
        hasYielded = hasYielded && !isPlaying && isNear

        // The output reports exactly where it stopped a moment after the pause.
        if hasYielded { told = place }
        let canWait = isPlaying && !isLeaving && isNear
        guard mustAsk || (place != told && !canWait) else { return }
        told = place
        unsent = Bookmark(place: place, time: now)
    }

    private mutating func send(_ bookmark: Bookmark, of player: Player, at now: Timestamp) -> Effect {
        let entries = player.queue.entries
        let kept = onServer.map { revision, known in
            KeptEntries(revision: revision, count: known.sharedPrefixCount(with: entries))
        }
        var update = QueueUpdate(
            device: device, place: bookmark.place, kept: kept,
            entries: entries.dropFirst(kept?.count ?? 0).map { $0.slot }, age: max(now - bookmark.time, 0))
        update.playingFor = player.playback.status.wantsSound ? max(now - player.startedAt, 0) : nil
        update.takeover = acceptance.map { Takeover(device: $0.device, age: max(now - $0.time, 0)) }
        let request = Update(
            bookmark: bookmark, entries: entries, startedAt: player.startedAt, acceptance: acceptance)
        return .send(update, for: begin(.send(request)))
    }

    private mutating func finish(_ update: Update) {
        inFlight = nil
        backoff = Backoff()
        isStale = true
        if update.acceptance == acceptance { acceptance = nil }
    }

    private func isWorthOffering(_ saved: SavedQueue) -> Bool {
        let isElsewhere = saved.device != device || saved.place.revision != told?.revision
        return isElsewhere
            && declinedOffer.map { max(saved.changedAt, 0) - Self.declineLifetime > $0 } ?? true
    }

    private mutating func makeOffer() {
        guard let place = theirs?.place else { return withdrawOffer() }
        let entries = theirEntries?.revision == place.revision ? theirEntries?.entries : nil
        offer = entries?.first { $0.id == place.current }.map {
            Offer(item: $0.item, position: place.position, isFromAnotherTab: theirs?.device == device)
        }
    }

    private mutating func withdrawOffer() {
        theirs = nil
        theirEntries = nil
        offer = nil
    }

    private mutating func begin(_ request: Request) -> RequestToken {
        lastToken += 1
        inFlight = (lastToken, request)
        return lastToken
    }
}
