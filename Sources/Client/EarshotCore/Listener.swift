import EarshotModel

/// The root of the client core. It joins the machines, and decides; a shell performs and draws.
///
/// It does no I/O, reads no clock and draws no random number, so the same events at the same times always give
/// the same effects. An event that comes late or twice is ignored.
public struct Listener: Sendable {
    /// Keeps arithmetic on times from overflowing, whatever a clock says.
    static let times: ClosedRange<Timestamp> = 0...(1 << 50)

    public private(set) var player = Player()
    public private(set) var outline = QueueOutline()
    public private(set) var playlists = Playlists()
    public private(set) var outbox = Outbox()
    public private(set) var search = Search()
    private var handover = Handover()
    private var keeper = Keeper()
    private var history = UndoHistory()
    private var gestures = Gestures()
    private var wayfinder = Wayfinder()
    private var trouble: Trouble?
    private var hasLaunched = false
    private var plannedWake: Timestamp?
    private var now: Timestamp = 0

    public init() {}

    public var notices: NoticesView {
        NoticesView(
            lastEdit: history.latest, offersUndo: history.offerEnd != nil, handover: handover.offer,
            trouble: trouble)
    }

    public mutating func handle(_ event: Event, at time: Timestamp) -> [Effect] {
        now = time.clamped(to: Self.times)
        let before = (item: player.playback.item, preferences: preferences)
        var effects = decide(event)
        outline.follow(player.queue)

        switch event {
        case .launch, .restorePreferences, .player(.playList):
            // Nothing is new to the device, and a finger is already on the track that it has tapped.
            break
        default:
            effects += wayfinder.follow(from: before.item, to: player.playback.item).map { .go($0) }
            if preferences != before.preferences { effects.append(.savePreferences(preferences)) }
        }
        let isLeaving = if case .leaving = event { true } else { false }
        return effects + keep(isLeaving: isLeaving) + planWake()
    }

    private mutating func decide(_ event: Event) -> [Effect] {
        switch event {
        case .launch(let seed, let playable, let canSetVolume):
            guard !hasLaunched, player.queue.entries.isEmpty else { break }
            hasLaunched = true
            player = Player(seed: seed, playable: playable, canSetVolume: canSetVolume)
            (playlists, outbox) = (Playlists(seed: seed), Outbox(seed: seed))
            handover = Handover(device: DeviceID(rawValue: String(seed)))
        case .restorePreferences(nil):
            // The device keeps the id of its first launch.
            return [.savePreferences(preferences)]
        case .restorePreferences(let saved?):
            (handover.device, handover.declinedOffer) = (saved.device, saved.declinedOffer)
            return perform(player.restore(saved, at: now))
        case .restoreQueue(let saved, let bookmark):
            return restore(saved, bookmark)
        case .player(let event):
            if case .focus(.claimed) = event { keeper.noteOtherTab() }
            return perform(player.handle(event, at: now))
        case .addToQueue(let items, let subject):
            return editQueue(.append(items), named: EditName(.addToQueue, subject))
        case .playNext(let items, let subject):
            return editQueue(.insertNext(items), named: EditName(.playNext, subject))
        case .saveQueue(let name):
            return decide(.playlists(.create(name: name, items: player.queue.entries.map { $0.item })))
        case .outline(let event):
            return outline.handle(event).flatMap { perform($0) }
        case .playlists(let event):
            return playlists.handle(event).flatMap { perform($0) }
        case .read(let reading):
            playlists.take(reading, pending: outbox.pending)
        case .outbox(let event):
            return settle(event)
        case .handover(let event):
            handover.handle(event, at: now)
        case .carryOn:
            guard let (entries, place) = handover.accept() else { break }
            return perform(player.carryOn(with: entries, from: place, at: now))
        case .search(let event):
            return search(event)
        case .gesture(let event):
            return gestures.handle(event, at: now).flatMap { perform($0) }
        case .wayfinder(let event):
            return wayfinder.handle(event, playing: player.playback.item, outline: &outline).map { .go($0) }
        case .edited(let subject, let token):
            remember(EditName(.edit, subject), undo: .shell(token))
        case .undo:
            return undo()
        case .dismissTrouble:
            trouble = nil
        case .connected:
            outbox.noteConnection()
            handover.noteConnection()
        case .woke:
            plannedWake = nil
            history.wake(at: now)
            return perform(player.wake(at: now)) + gestures.wake(at: now).flatMap { perform($0) }
        case .leaving:
            break
        }
        return []
    }

    private mutating func perform(_ effects: [Player.Effect]) -> [Effect] {
        effects.flatMap { effect -> [Effect] in
            guard case .played(let item) = effect else { return [.player(effect)] }
            return send(Playlists.Step(change: .played(item)))
        }
    }

    private mutating func perform(_ effect: Gestures.Effect) -> [Effect] {
        guard case .turn(let steps) = effect else { return [.gesture(effect)] }
        return decide(.wayfinder(.turn(steps)))
    }

    private mutating func planWake() -> [Effect] {
        let deadlines = [
            player.sleepTimer.deadline, gestures.deadline, history.offerEnd, outbox.backoff.retryAt,
            handover.backoff.retryAt,
        ]
        guard let next = deadlines.compactMap({ $0 }).min(), next != plannedWake else { return [] }
        plannedWake = next
        return [.wake(after: max(next - now, 0))]
    }
}

// MARK: Edits, and taking them back

extension Listener {
    private mutating func perform(_ effect: QueueOutline.Effect) -> [Effect] {
        switch effect {
        case .edit(.remove(let entries), let subject):
            editQueue(.remove(entries), named: EditName(.remove, subject))
        case .edit(let event, let subject):
            editQueue(event, named: EditName(.move, subject))
        }
    }

    private mutating func perform(_ effect: Playlists.Effect) -> [Effect] {
        switch effect {
        case .perform(let step): return send(step)
        case .remember(let name, let step): remember(name, undo: .playlists(step))
        case .complain(let new): trouble = new
        }
        return []
    }

    private mutating func editQueue(_ event: Queue.Event, named name: EditName) -> [Effect] {
        let edit = player.edit(event, at: now)
        if let reversal = edit.reversal { remember(name, undo: .queue(reversal)) }
        return finish(edit)
    }

    private mutating func finish(_ edit: Player.Edit) -> [Effect] {
        if edit.hasOverflowed { trouble = .queueFull }
        return perform(edit.effects)
    }

    private mutating func search(_ event: Search.Event) -> [Effect] {
        let step = UndoHistory.Step.searches(search.view.history)
        if case .forget(let text) = event { remember(EditName(.remove, text), undo: step) }
        if case .forgetAll = event { remember(EditName(.clearSearches, ""), undo: step) }
        return search.handle(event).map { .search($0) }
    }

    private mutating func remember(_ name: EditName, undo step: UndoHistory.Step) {
        trouble = nil
        history.remember(name, undo: step, at: now)
    }

    private mutating func undo() -> [Effect] {
        guard let (name, step) = history.takeLatest() else { return [] }
        let effects: [Effect] =
            switch step {
            case .queue(let reversal): finish(player.undo(reversal, at: now))
            case .playlists(let step): send(step)
            case .searches(let queries): search(.bringBack(queries))
            case .shell(let token): [.revert(token)]
            }
        return effects + [.undone(name)]
    }
}

// MARK: Keeping things, on the device and on the server

extension Listener {
    var preferences: Preferences {
        Preferences(
            device: handover.device, volume: player.loudness.percent,
            evensOutLoudness: player.loudness.evensOut,
            repeatMode: player.queue.repeatMode, declinedOffer: handover.declinedOffer)
    }

    private mutating func restore(_ saved: QueueSnapshot, _ separate: Bookmark?) -> [Effect] {
        let bookmark =
            separate.flatMap { $0.place?.revision == saved.bookmark.place?.revision ? $0 : nil }
            ?? saved.bookmark
        guard player.queue.entries.isEmpty, let place = bookmark.place else { return [] }
        let effects = perform(player.restore(saved, to: place, at: now))
        let restored = player.queue.place(at: player.playback.position)
        keeper.noteRestored(restored)
        handover.noteRestored(Bookmark(place: restored, time: bookmark.time.clamped(to: Self.times)))
        return effects
    }

    private mutating func send(_ step: Playlists.Step) -> [Effect] {
        let operation = outbox.add(step.change, showing: step.items, at: now)
        playlists.show(operation)
        return [.outbox(.keep(operation))]
    }

    private mutating func settle(_ event: Outbox.Event) -> [Effect] {
        let settled = outbox.handle(event, at: now)
        let refused: [OperationID] = if case .delivered(let refused, _) = event { refused } else { [] }
        let applied = settled.filter { !refused.contains($0.operation.id) }
        if applied.count < settled.count { trouble = .changeRefused }
        playlists.confirm(applied, pending: outbox.pending)
        return settled.isEmpty ? [] : [.outbox(.forget(settled.map { $0.operation.id }))]
    }

    private mutating func keep(isLeaving: Bool) -> [Effect] {
        let saves = keeper.keep(player, isLeaving: isLeaving, at: now).map { effect -> Effect in
            switch effect {
            case .saveQueue(let snapshot): .saveQueue(snapshot)
            case .saveBookmark(let bookmark): .saveBookmark(bookmark)
            }
        }
        return saves + outbox.sendIfDue(at: now).map { .outbox($0) }
            + handover.follow(player, isLeaving: isLeaving, at: now).map { .handover($0) }
    }
}
