import EarshotModel

/// Keeps the server told of this device's place in its queue, and offers to carry on from another device's.
public struct Handover: Sendable {
    public enum Event: Sendable {
        /// The server says that its queue has changed.
        case changed
        case sent(needsEntries: Bool, for: RequestToken)
        case checked(SavedQueue?, for: RequestToken)
        case fetched([Entry], for: RequestToken)
        case failed(RequestToken)
        case decline
    }

    /// Each is answered by the event of its name, or by `failed`.
    public enum Effect: Equatable, Sendable {
        case send(QueueUpdate, for: RequestToken)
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
        case send(Bookmark, [Entry])
        case check
        case fetch(QueueRevision)
    }

    /// How much listening the server may be behind.
    private static let step: Milliseconds = 15_000
    /// An offer that was turned down does not come back each time that the other device plays on.
    private static let respite: Milliseconds = 30 * 60 * 1000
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
    private var flight: (token: RequestToken, request: Request)?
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
        (told, unsent, onServer) = (bookmark.place, bookmark, bookmark.place.map { ($0.revision, entries) })
    }

    mutating func overlookMove(from old: QueuePlace?, to new: QueuePlace?) {
        if told == old { told = new }
    }

    mutating func noteConnection() {
        (backoff, isStale) = (Backoff(), true)
    }

    mutating func accept() -> (entries: [Entry], place: QueuePlace)? {
        guard offer != nil, let place = theirs?.place, let entries = theirEntries?.entries else { return nil }
        withdrawOffer()
        return (entries, place)
    }

    mutating func handle(_ event: Event, at now: Timestamp) {
        switch (event, flight) {
        case (.changed, _):
            isStale = true
        case (.decline, _):
            declinedOffer = theirs?.changedAt ?? declinedOffer
            withdrawOffer()
        case (.sent(let needsEntries, let token), (let expected, .send(let bookmark, let entries))?)
        where token == expected:
            (flight, backoff, isStale) = (nil, Backoff(), true)
            onServer = needsEntries ? nil : bookmark.place.map { ($0.revision, entries) }
            if needsEntries { unsent = unsent ?? bookmark }
        case (.checked(let saved, let token), (let expected, .check)?) where token == expected:
            (flight, backoff) = (nil, Backoff())
            theirs = saved.flatMap { unsent == nil && isWorthOffering($0) ? $0 : nil }
            makeOffer()
        case (.fetched(let entries, let token), (let expected, .fetch(let revision))?) where token == expected:
            (flight, backoff, theirEntries) = (nil, Backoff(), (revision, entries))
            makeOffer()
        case (.failed(let token), (let expected, let request)?) where token == expected:
            if case .send(let bookmark, _) = request { unsent = unsent ?? bookmark }
            (flight, isStale) = (nil, true)
            backoff.fail(at: now)
        default:
            break
        }
    }

    /// Notes where the player is, and makes whichever request is due.
    mutating func follow(_ player: Player, isLeaving: Bool, at now: Timestamp) -> [Effect] {
        let (place, isPlaying) = (player.place, player.playback.status.wantsSound)
        let canWait = isPlaying && !isLeaving && told.flatMap { place?.isWithin(Self.step, of: $0) } == true
        if place != told, !canWait { (told, unsent) = (place, Bookmark(place: place, time: now)) }
        if isPlaying || unsent?.time == now { withdrawOffer() }
        guard backoff.allowsAttempt(at: now), flight == nil else { return [] }

        if let bookmark = unsent {
            unsent = nil
            let entries = player.queue.entries
            let kept = onServer.map { revision, known in
                KeptEntries(
                    revision: revision, count: known.sharedPrefixCount(with: entries))
            }
            let update = QueueUpdate(
                device: device, place: bookmark.place, kept: kept,
                entries: entries.dropFirst(kept?.count ?? 0).map { $0.slot }, age: max(now - bookmark.time, 0)
            )
            return [.send(update, for: begin(.send(bookmark, entries)))]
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

    private func isWorthOffering(_ saved: SavedQueue) -> Bool {
        let isElsewhere = saved.device != device || saved.place.revision != told?.revision
        return isElsewhere && declinedOffer.map { max(saved.changedAt, 0) - Self.respite > $0 } ?? true
    }

    private mutating func makeOffer() {
        guard let place = theirs?.place else { return withdrawOffer() }
        let entries = theirEntries?.revision == place.revision ? theirEntries?.entries : nil
        offer = entries?.first { $0.id == place.current }.map {
            Offer(item: $0.item, position: place.position, isFromAnotherTab: theirs?.device == device)
        }
    }

    private mutating func withdrawOffer() {
        (theirs, theirEntries, offer) = (nil, nil, nil)
    }

    private mutating func begin(_ request: Request) -> RequestToken {
        lastToken += 1
        flight = (lastToken, request)
        return lastToken
    }
}
