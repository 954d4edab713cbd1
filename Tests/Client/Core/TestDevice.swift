import EarshotModel

@testable import EarshotCore

/// A launched core with a clock, which remembers what it has been asked to do.
struct TestDevice {
    var listener = Listener()
    var now: Timestamp = 1_000_000
    private(set) var log: [Listener.Effect] = []

    init(seed: Int64 = 7, canSetVolume: Bool = true) {
        let decoders = Decoders(formats: [.mp3, .flac, .aac, .wav])
        send(.launch(seed: seed, decoders: decoders, canSetVolume: canSetVolume))
        send(.cache(.networkChanged(.wifi)))
    }

    var view: PlayerView { listener.player.view }
    var queue: Queue { listener.player.queue }
    var position: Milliseconds { listener.player.playback.position }
    var titles: String { queue.entries.map(\.item.title).joined(separator: " ") }

    /// That of the load which the output was last told to play.
    var token: LoadToken {
        log.commands.compactMap { if case .load(let load, _) = $0 { load.token } else { nil } }.last ?? 0
    }

    func entry(_ title: String) -> EntryID {
        queue.entries.last { $0.item.title == title }?.id ?? .example
    }

    @discardableResult
    mutating func send(_ event: Listener.Event) -> [Listener.Effect] {
        let effects = listener.handle(event, at: now)
        log += effects
        return effects
    }

    @discardableResult
    mutating func tap(_ event: Player.Event) -> [Listener.Effect] {
        send(.player(event))
    }

    @discardableResult
    mutating func report(_ report: AudioReport, about token: LoadToken? = nil) -> [Listener.Effect] {
        tap(.report(report, about: token ?? self.token))
    }

    mutating func play(_ items: [Item], at index: Int = 0) {
        tap(.playList(items, index: index))
        report(.playing)
    }

    /// Plays on, with a report each second.
    @discardableResult
    mutating func listen(seconds: Int, token: LoadToken? = nil) -> [Listener.Effect] {
        (0..<seconds).flatMap { _ in
            now += 1000
            return report(.progressed(to: position + 1000), about: token)
        }
    }

    @discardableResult
    mutating func wait(_ time: Milliseconds) -> [Listener.Effect] {
        now += time
        return send(.woke)
    }

    /// Another launch, from what this one has saved, read back through the stored form.
    func relaunched() throws -> TestDevice {
        func stored<Value: JSONDecodable & JSONEncodable>(_ value: Value?) throws -> Value? {
            try value.map { try Value(json: JSON(parsing: $0.json.bytes)) }
        }
        var queue: QueueSnapshot?
        var bookmark: Bookmark?
        var preferences: Preferences?
        var entries: [Entry] = []
        var pending: [PendingOperation] = []
        for effect in log {
            switch effect {
            case .saveQueue(let patch, let saved):
                entries = patch.applied(to: entries)
                queue = saved
            case .saveBookmark(let saved): bookmark = saved
            case .savePreferences(let saved): preferences = saved
            case .outbox(.keep(let saved)): pending.insert(saved, at: 0)
            case .outbox(.forget(let ids)): pending.removeAll { ids.contains($0.operation.id) }
            default: break
            }
        }
        var next = TestDevice(seed: 8)
        next.now = now
        next.send(.restorePreferences(try stored(preferences)))
        if let queue = try stored(queue) {
            next.send(.restoreQueue(try stored(entries) ?? [], queue, try stored(bookmark)))
        }
        next.send(.outbox(.restore(try stored(pending) ?? [])))
        return next
    }
}

extension [Listener.Effect] {
    var commands: [AudioCommand] {
        compactMap { if case .player(.audio(let command)) = $0 { command } else { nil } }
    }

    var loads: [AudioLoad] {
        commands.compactMap {
            switch $0 {
            case .load(let load, _), .setNext(let load?): load
            default: nil
            }
        }
    }

    var changes: [Change] {
        compactMap { if case .outbox(.keep(let kept)) = $0 { kept.operation.change } else { nil } }
    }

    var destinations: [TapNavigation.Destination] {
        compactMap { if case .go(let destination) = $0 { destination } else { nil } }
    }
}
