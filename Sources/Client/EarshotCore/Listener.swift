import EarshotModel

/// The root of the client core. It joins the queue to playback, and decides; a shell performs and draws.
///
/// It does no I/O, reads no clock and draws no random number, so the same events always give the same
/// effects. An event that comes late or twice is ignored.
public struct Listener: Sendable {
    public enum Event: Sendable {
        /// The first event. `seed` is a random number.
        case launch(seed: Int64, playable: [AudioFormat])
        case restore(Snapshot)
        /// A tap on the item at `index` of a list, such as an album.
        case playList([Item], index: Int)
        case jump(to: EntryID)
        case play
        case pause
        case togglePlay
        case next
        case previous
        case seek(to: Milliseconds)
        case report(AudioReport, about: LoadToken)
        case found(Item, for: LoadToken)
        case search(Search.Event)
        /// The app may be killed without further notice.
        case leaving
    }

    public enum Effect: Equatable, Sendable {
        case audio(AudioCommand)
        /// Fetch the item from the server. Answer with `found`, or report that the load failed.
        case lookUp(ItemID, for: LoadToken)
        /// Keep this for `restore` at the next launch.
        case save(Snapshot)
        /// Tell the server that the item has been listened to.
        case played(ItemID, as: PlayID)
        case search(Search.Effect)
    }

    /// Later in a track than this, "previous" goes back to its start.
    static let restartThreshold: Milliseconds = 3000
    static let skipLimit = 5

    public private(set) var queue = Queue()
    public private(set) var playback = Playback()
    /// The last item that could not be played. It stays until the listener plays something.
    public private(set) var failure: Failure?
    public private(set) var search = Search()
    private var playCounter = PlayCounter()
    /// The entries that have failed since anything was last heard.
    private var skipped: [EntryID] = []

    public init() {}

    public mutating func handle(_ event: Event) -> [Effect] {
        let before = (entry: queue.current?.id, status: playback.status)
        var effects = decide(event)
        effects += drive(.follow(with: queue.upcoming.first?.item))

        let hasPaused = playback.status == .paused && before.status != .paused
        let isWorthSaving =
            switch event {
            case .restore: false
            case .leaving: true
            default: hasPaused || queue.current?.id != before.entry
            }
        if isWorthSaving, let current = queue.current {
            effects.append(
                .save(Snapshot(entries: queue.entries, current: current.id, position: playback.position)))
        }
        return effects
    }

    private mutating func decide(_ event: Event) -> [Effect] {
        switch event {
        case .launch(let seed, let playable):
            _ = queue.handle(.seed(seed))
            _ = playCounter.handle(.seed(seed))
            return drive(.canPlay(playable))
        case .restore(let snapshot):
            return move(.restore(snapshot.entries, current: snapshot.current)) {
                .cue($0, at: snapshot.position)
            }
        case .playList(let items, let index):
            return choose(.play(items, index: index))
        case .jump(let entry):
            return choose(.jump(to: entry))
        case .next:
            return choose(.next)
        case .previous where playback.position > Self.restartThreshold || !queue.hasPrevious:
            return drive(.seek(to: 0))
        case .previous:
            return choose(.previous)
        case .togglePlay:
            return decide(playback.status == .paused ? .play : .pause)
        case .play:
            failure = nil
            return drive(.play)
        case .pause:
            return drive(.pause)
        case .seek(let position):
            return drive(.seek(to: position))
        case .report(let report, let token):
            return drive(.report(report, about: token))
        case .found(let item, let token):
            let effects = drive(.found(item, for: token))
            if playback.item == item { _ = queue.handle(.update(item)) }
            return effects
        case .search(let event):
            return search.handle(event).map { .search($0) }
        case .leaving:
            return []
        }
    }

    /// A move through the queue that the listener asked for.
    private mutating func choose(_ event: Queue.Event) -> [Effect] {
        guard case .moved(let entry) = queue.handle(event).first else { return [] }
        (failure, skipped) = (nil, [])
        return drive(.start(entry.item))
    }

    /// When several fail in a row their drive is probably away, so the listener's place is kept for its return.
    private mutating func skipFailedItem() -> [Effect] {
        guard let failed = queue.current else { return [] }
        skipped.append(failed.id)
        guard skipped.count >= Self.skipLimit else { return move(.next) { .start($0) } }
        let first = skipped[0]
        skipped = []
        return move(.jump(to: first)) { .cue($0, at: 0) }
    }

    private mutating func move(_ event: Queue.Event, then begin: (Item) -> Playback.Event) -> [Effect] {
        guard case .moved(let entry) = queue.handle(event).first else { return [] }
        return drive(begin(entry.item))
    }

    private mutating func drive(_ event: Playback.Event) -> [Effect] {
        var effects: [Effect] = []
        for effect in playback.handle(event) {
            switch effect {
            case .audio(let command):
                effects.append(.audio(command))
            case .lookUp(let item, let token):
                effects.append(.lookUp(item, for: token))
            case .began:
                _ = playCounter.handle(.begin)
            case .heard(let length, let item):
                skipped = []
                for case .count(let play) in playCounter.handle(.heard(length, of: item)) {
                    effects.append(.played(item.id, as: play))
                }
            case .finished:
                effects += move(.next) { .start($0) }
            case .wentOn:
                _ = queue.handle(.next)
            case .gaveUp(let item, let fault, let wasPlaying):
                failure = Failure(title: item.title, fault: fault)
                if wasPlaying, fault.concernsOnlyTheItem { effects += skipFailedItem() }
            }
        }
        return effects
    }
}
