import EarshotModel

/// The root of the client core. It joins the machines, and decides; a shell performs and draws.
///
/// It does no I/O, reads no clock and draws no random number, so the same events at the same times always give
/// the same effects. An event that comes late or twice is ignored.
public struct Listener: Sendable {
    /// Keeps arithmetic on times from overflowing, whatever a clock says.
    static let times: ClosedRange<Timestamp> = 0...(1 << 50)

    public internal(set) var player = Player()
    public internal(set) var outline = QueueOutline()
    public internal(set) var playlists = Playlists()
    public internal(set) var marks = MarkChanges()
    public internal(set) var outbox = Outbox()
    public internal(set) var search = Search()
    public internal(set) var cache = Cache()
    public internal(set) var episodesView = EpisodesView()
    public private(set) var plan = EpisodePlanView()
    /// `nil` until they have been read.
    var episodes: [Item]?
    /// When the last launch saved the place that this one began at.
    var restoredAt: Timestamp = 0
    /// The revision up to which the owner's corrections have been read.
    var correctionsSeen: Int64?
    let folding: SearchFolding
    var storedIndex = StoredIndex()
    var queueSync = QueueSync()
    var eventStream = EventStream()
    var autosave = QueueAutosave()
    var history = UndoHistory()
    private var gestures = Gestures()
    private var navigation = TapNavigation()
    var trouble: RejectionReason?
    private var hasLaunched = false
    private var hasConnected = false
    private var wakeTimer = WakeTimer()
    private(set) var now: Timestamp = 0

    public init(folding: SearchFolding = .withoutTables) {
        self.folding = folding
    }

    public var notices: NoticesView {
        NoticesView(
            lastEdit: history.latest, lastUndoneEdit: history.latestUndone,
            offersUndo: history.offerEnd != nil, takeoverOffer: queueSync.offer,
            trouble: trouble, unsentCount: outbox.pending.count)
    }

    public mutating func handle(_ event: Event, at time: Timestamp) -> [Effect] {
        now = time.clamped(to: Self.times)
        let before = (item: player.playback.item, preferences: preferences)
        var effects = decide(event) + updatePlayersRenditions()
        effects += player.takePlays().flatMap { send(PlannedChange(change: .played($0))) }
        let isLeaving = if case .leaving = event { true } else { false }
        effects += reportPositions(isLeaving: isLeaving) + updatePlayersRenditions()
        outline.follow(player.queue)

        switch event {
        case .launch, .restorePreferences:
            // Nothing is new to the device.
            break
        case .player(.playList), .player(.playAwaited), .player(.playAwaitedList), .player(.playInOrder):
            // A finger is already on the track that it has tapped, so the page stays.
            if preferences != before.preferences { effects.append(.savePreferences(preferences)) }
        default:
            effects += navigation.follow(from: before.item, to: player.playback.item).map { .go($0) }
            if preferences != before.preferences { effects.append(.savePreferences(preferences)) }
        }
        effects += keep(isLeaving: isLeaving) + planCache() + reviewStream()
        effects += navigation.review(
            isOffline: cache.network.isOffline, hasConnected: hasConnected, stored: cache.stored
        )
        .map { .go($0) }
        return effects + planWake()
    }

    mutating func decide(_ event: Event) -> [Effect] {
        switch event {
        case .launch(let seed, let decoders, let canSetVolume):
            guard !hasLaunched, player.queue.entries.isEmpty else { break }
            hasLaunched = true
            player = Player(seed: seed, decoders: decoders, canSetVolume: canSetVolume)
            playlists = Playlists(seed: seed)
            outbox = Outbox(seed: seed)
            cache = Cache(decoders: decoders)
            queueSync = QueueSync(device: DeviceID(rawValue: String(seed)))
        case .restorePreferences(nil):
            // The device keeps the id of its first launch.
            return [.savePreferences(preferences)]
        case .restorePreferences(let saved?):
            queueSync.device = saved.device
            queueSync.declinedOffer = saved.declinedOffer
            correctionsSeen = saved.correctionsSeen
            return perform(player.restore(saved, at: now))
        case .restoreQueue(let entries, let saved, let bookmark):
            return restore(entries, saved, bookmark)
        case .queueOverwritten:
            autosave.noteOverwritten()
        case .player(let event) where leadsToSilence(event):
            trouble = .notOnDevice
        case .player(let event):
            return noteLostConnection(in: event) + perform(player.handle(event, at: now))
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
        case .marks(let event):
            return mark(event)
        case .clearQueue(let part):
            return clearQueue(part)
        case .read(let reading):
            playlists.take(reading, pending: outbox.pending)
        case .speech(let event):
            return speech(event)
        case .outbox(let event):
            return settle(event)
        case .queueSync(let event):
            return syncQueue(event)
        case .carryOn:
            guard let (entries, place) = queueSync.accept(at: now) else { break }
            return perform(player.carryOn(with: entries, from: place, at: now))
        case .search(let event):
            return search(event)
        case .learnKeys(let keys):
            storedIndex = StoredIndex(keys)
        case .searchStored(let query, let token):
            return searchStored(query, for: token)
        case .cache(let event):
            return cache(event)
        case .gesture(let event):
            return gestures.handle(event, at: now).flatMap { perform($0) }
        case .navigation(let event):
            return navigation.handle(event, playing: player.playback.item, outline: &outline).map { .go($0) }
        case .compose(let text, let fileCount, let mode):
            plan = EpisodePlanView(text: text, fileCount: fileCount, chosen: mode)
        case .edited(let subject, let token):
            remember(EditName(.edit, subject), undo: .revert(token))
        case .shellStepFailed(let token, let wasUndo):
            history.noteFailure(of: token, wasUndo: wasUndo)
        case .offerUndo:
            history.offer(at: now)
        case .undo:
            return undo()
        case .redo:
            return redo()
        case .dismissTrouble:
            trouble = nil
        case .eventStream(let event):
            return followStream(event)
        case .connected:
            hasConnected = true
            outbox.noteConnection()
            queueSync.noteConnection()
            cache.noteConnection()
            return askingForCorrections
        case .itemsCorrected:
            return askingForCorrections
        case .correctionsRead(let corrected):
            return take(corrected)
        case .woke:
            wakeTimer.ring()
            cache.invalidate(.plan)
            history.wake(at: now)
            return perform(player.wake(at: now)) + gestures.wake(at: now).flatMap { perform($0) }
                + wakeStream()
        case .leaving:
            break
        }
        return []
    }

    func perform(_ effects: [Player.Effect]) -> [Effect] {
        effects.map { .player($0) }
    }

    private mutating func perform(_ effect: Gestures.Effect) -> [Effect] {
        guard case .turn(let steps) = effect else { return [.gesture(effect)] }
        return decide(.navigation(.turn(steps)))
    }

    private mutating func planWake() -> [Effect] {
        let deadlines =
            player.deadlines + cache.deadlines + eventStream.deadlines
            + [gestures.deadline, history.offerEnd, outbox.backoff.retryAt, queueSync.backoff.retryAt]
        return wakeTimer.set(forFirstOf: deadlines, at: now).map { [.wake(after: $0)] } ?? []
    }
}
