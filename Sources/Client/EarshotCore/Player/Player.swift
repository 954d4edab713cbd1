import EarshotModel

/// Plays the queue. It joins it to playback, the sleep timer, the volume and the device's other sounds.
public struct Player: Sendable {
    /// Later in a track than this, "previous" goes back to its start.
    static let restartThreshold: Milliseconds = 3000
    static let skipLimit = 5
    private static let skipLength: Milliseconds = 10_000
    private static let volumeStep = 5
    /// With no network, how long to wait for a track of which only a part may be on the device.
    private static let offlineTimeout: Milliseconds = 3000

    public internal(set) var queue: Queue
    public internal(set) var playback: Playback
    public internal(set) var sleepTimer: SleepTimer
    /// The last item that could not be played. It stays until the listener plays something.
    public internal(set) var failure: PlaybackFailure?
    let canSetVolume: Bool
    var loudness = Loudness()
    private(set) var lyrics = LyricsCursor()
    private(set) var transcriptCursor = TranscriptCursor()
    private(set) var speech = SpeechSettings()
    /// The output's, in percent.
    private(set) var speed = SpeechSettings.normalSpeed
    var points = ResumePoints()
    /// When it was last meant to be playing.
    private(set) var playedAt: Timestamp = 0
    /// When the listener last asked for sound. A new track or the end of a call does not count.
    private(set) var startedAt: Timestamp = 0
    var interrupted: InterruptedTrack?
    var reporter = PositionReporter()
    var radio = EndlessRadio()
    var reconnector = LiveReconnector()
    private var watchdog = StallWatchdog()
    var focus: AudioFocus
    var playCounter = PlayCounter()
    /// The entries that have failed since anything was last heard.
    var skipped: [EntryID] = []
    private var awaitedList: RequestToken?
    var plays: [ItemID] = []
    private var volume = Volume(percent: 100, gain: 0)
    /// When to leave the current track for one that is on the device.
    private var giveUpAt: Timestamp?
    private(set) var now: Timestamp = 0

    public init(seed: Int64 = 0, decoders: Decoders = Decoders(), canSetVolume: Bool = true) {
        self.canSetVolume = canSetVolume
        queue = Queue(seed: seed)
        playback = Playback(decoders: decoders)
        sleepTimer = SleepTimer(canSetVolume: canSetVolume)
        focus = AudioFocus(tab: seed)
    }

    public mutating func handle(_ event: Event, at now: Timestamp) -> [Effect] {
        step(at: now) { $0.decide(event) }
    }

    var deadlines: [Timestamp?] {
        [sleepTimer.deadline, giveUpAt, reconnector.deadline, watchdog.deadline, radio.backoff.retryAt]
    }

    var place: QueuePlace? {
        var place = queue.place(at: playback.position)
        place?.interrupted = interrupted
        return place
    }

    /// The items that have been listened to since this was last called.
    mutating func takePlays() -> [ItemID] {
        defer { plays = [] }
        return plays
    }

    mutating func wake(at now: Timestamp) -> [Effect] {
        step(at: now) { player in
            if let time = player.reconnector.deadline, now >= time {
                return player.drive(
                    player.reconnector.beginAttempt()
                        ? .reload : .giveUp(player.playback.chooser.isOffline ? .offline : .upstream))
            }
            if let time = player.giveUpAt, now >= time, let token = player.playback.token {
                return player.drive(.report(.failed(.offline), about: token))
            }
            guard let time = player.watchdog.deadline, now >= time else { return [] }
            player.watchdog.noteAttempt(at: now)
            return player.drive(.reload)
        }
    }

    /// What is playing stays as it is. What follows may change.
    mutating func take(_ chooser: RenditionChooser, at now: Timestamp) -> [Effect] {
        guard chooser != playback.chooser else { return [] }
        if playback.chooser.isOffline, !chooser.isOffline { reconnector.noteNetwork(at: now) }
        playback.chooser = chooser
        if failure?.fault == .offline, !chooser.isOffline, playback.status.wantsSound { failure = nil }
        _ = queue.handle(.restrict(to: chooser.isOffline ? Set(chooser.stored.keys) : nil))
        return step(at: now) { _ in [] }
    }

    mutating func update(_ item: Item, at now: Timestamp) -> [Effect] {
        guard queue.entries.contains(where: { $0.item.id == item.id && $0.item != item }) else { return [] }
        _ = queue.handle(.update(item))
        return step(at: now) { _ in [] }
    }

    /// Returns whether the queue changed.
    mutating func relabel(_ labels: ItemCorrections) -> Bool {
        playback.relabel(labels)
        return queue.relabel(labels)
    }

    mutating func restore(_ preferences: Preferences, at now: Timestamp) -> [Effect] {
        loudness.percent = preferences.volume.clamped(to: 0...100)
        loudness.evensOut = preferences.evensOutLoudness
        speech = preferences.speech
        radio.seed = preferences.radio
        _ = queue.handle(.setRepeat(preferences.repeatMode))
        return wake(at: now)
    }

    /// Makes no sound.
    mutating func restore(
        _ entries: [Entry], _ saved: QueueSnapshot, to place: QueuePlace, at now: Timestamp
    ) -> [Effect] {
        interrupted = place.interrupted
        return step(at: now) {
            $0.move(.restore(entries, saved, place), playing: false, from: place.position)
        }
    }

    /// Plays on from a place in another device's queue. Its history comes along only into an empty queue.
    mutating func carryOn(with entries: [Entry], from place: QueuePlace, at now: Timestamp) -> [Effect] {
        guard let index = entries.index(of: place.current) else { return [] }
        let items = entries.map { $0.item }
        let start = min(entries.index(of: place.start) ?? 0, index)
        if queue.entries.isEmpty { _ = queue.handle(.play(Array(items[..<start]), index: 0)) }
        return step(at: now) { player in
            let effects = player.choose(
                .play(Array(items[start...]), index: index - start), from: place.position)
            // The entries have new ids here.
            if let theirs = place.interrupted, let waiting = entries.index(of: theirs.entry),
                let entry = player.queue.entries[safe: player.queue.position + waiting - index]
            {
                player.interrupted = InterruptedTrack(entry: entry.id, position: theirs.position)
            }
            return effects
        }
    }

    /// Goes on as it was, playing or paused, even if the current entry is removed.
    mutating func edit(_ event: Queue.Event, at now: Timestamp) -> Edit {
        let place = queue.place(at: playback.position)
        let isPlaying = playback.status.wantsSound
        var edit = Edit()
        edit.effects = step(at: now) { player in
            var effects: [Effect] = []
            for effect in player.queue.handle(event) {
                switch effect {
                case .moved(let entry):
                    effects += player.begin(entry, playing: isPlaying)
                case .ranOut(let last):
                    effects += player.begin(last, playing: false)
                case .edited(let undo):
                    let successor = player.queue.current?.id
                    let lost = successor == place?.current ? nil : place
                    edit.reversal = Reversal(
                        event: undo, place: lost, successor: successor,
                        stoppedSound: isPlaying && !player.playback.status.wantsSound)
                case .overflowed:
                    edit.hasOverflowed = true
                }
            }
            return effects
        }
        return edit
    }

    /// Returns to a removed track only if the listener has not moved on since.
    mutating func undo(_ reversal: Reversal, at now: Timestamp) -> Edit {
        let hasMovedOn = queue.current?.id != reversal.successor
        var edit = edit(reversal.event, at: now)
        if let place = reversal.place, !hasMovedOn {
            if reversal.stoppedSound { startedAt = now }
            edit.effects += step(at: now) {
                $0.move(
                    .returnTo(place.current), playing: reversal.stoppedSound || $0.playback.status.wantsSound,
                    from: place.position)
            }
        }
        return edit
    }
}

// MARK: Deciding

extension Player {
    /// Makes a change, then brings all that depends on the player's state into line with it.
    mutating func step(at now: Timestamp, _ change: (inout Player) -> [Effect]) -> [Effect] {
        self.now = now
        // A page that was suspended past the timer's deadline learns of that only now.
        var effects = time(.expire(at: now))
        let wantedSound = playback.status.wantsSound
        let loadedToken = playback.token
        effects += change(&self)
        effects += topUp()
        reconnector.observe(playback, at: now)
        watchdog.observe(playback, at: now)

        let wantedSpeed = isSpeaking ? speech.speed : SpeechSettings.normalSpeed
        if wantedSpeed != speed {
            speed = wantedSpeed
            effects += [.audio(.setSpeed(percent: speed))] + time(.replan)
        }
        if wantedSound || playback.status.wantsSound { playedAt = now }
        reporter.observe(playback.item, at: playback.position, isPlaying: playback.status.wantsSound)

        if !playback.status.wantsSound { effects += time(.replan) }
        let moment = SleepTimer.PlayerState(
            now: now, item: playback.item, position: playback.position,
            isPlaying: playback.status == .playing, isAtEndOfAlbum: queue.isAtEndOfAlbum,
            speed: speed)
        effects += time(.observe(moment))
        let stopsHere = sleepsAfterThisTrack || playback.isFading
        effects += drive(.follow(with: stopsHere ? nil : seamlessSuccessor))

        let isStranded = playback.status == .loading && !playback.isStored
        if !isStranded || !(canSkipTunnel || (playback.chooser.isOffline && playback.hasStoredAlternative)) {
            giveUpAt = nil
        } else if giveUpAt == nil || playback.token != loadedToken {
            giveUpAt = now + Self.offlineTimeout
        }

        let wanted = loudness.volume(fadedTo: sleepTimer.level)
        if canSetVolume, wanted != volume {
            volume = wanted
            effects.append(.audio(.setVolume(wanted)))
        }
        if playback.status.wantsSound, !wantedSound { effects.append(.claim(focus.claim(at: now))) }
        return effects
    }

    mutating func decide(_ event: Event) -> [Effect] {
        switch event {
        case .playList(let items, let index) where items[safe: index]?.is(.spoken) == true:
            // The rest of an audiobook follows the part that was chosen.
            let later = items[(index + 1)...].prefix { $0.isAudiobook && $0.albumID == items[index].albumID }
            return interpose([items[index]] + later)
        case .playList(let items, let index):
            return choose(.play(items, index: index))
        case .awaitList(let token):
            awaitedList = token
            return [.audio(.prime)]
        case .playAwaited(let item, let items, let token):
            guard token == awaitedList else { break }
            let index = items.firstIndex { $0.id == item.id }
            return decide(.playList(index == nil ? [item] : items, index: index ?? 0))
        case .playAwaitedList(let items, let isShuffled, let token):
            guard token == awaitedList else { break }
            return decide(isShuffled ? .shuffleList(items) : .playInOrder(items))
        case .playInOrder(let items) where items.isOneBook:
            return playBook(items)
        case .playInOrder(let items) where items.first?.isEpisode == true:
            let unheard = points.unheard(among: items)
            return interpose(unheard.isEmpty ? items : unheard)
        case .playInOrder(let items):
            return choose(.playInOrder(items))
        case .shuffleList(let items):
            let music = items.filter { !$0.isAudiobook }
            return music.isEmpty ? decide(.playInOrder(items)) : choose(.playShuffled(music))
        case .jump(let entry):
            let item = queue.entries.first { $0.id == entry }?.item
            if let item, item.isEpisode, !isSpeaking || interrupted != nil { return interpose([item]) }
            return choose(.jump(to: entry))
        case .playFrom(let item, let cue):
            guard cue.isExact, item.is(.spoken) else { break }
            transcriptCursor.handle(.follow)
            return interpose([item], from: cue.start)
        case .next:
            return choose(.next)
        case .previous where playback.position > Self.restartThreshold || !queue.hasPrevious:
            return decide(.seek(to: 0))
        case .previous:
            return choose(.previous)
        case .togglePlay:
            return decide(playback.status.wantsSound ? .pause : .play)
        case .play:
            failure = nil
            startedAt = now
            focus.forgetInterruption()
            return drive(.play)
        case .pause:
            awaitedList = nil
            focus.forgetInterruption()
            return drive(.pause)
        case .seek(let position):
            return drive(.seek(to: position)) + time(.replan)
        case .skip(let direction):
            let length = isSpeaking ? Milliseconds(speech.skipSeconds) * 1000 : Self.skipLength
            return decide(.seek(to: playback.position + Milliseconds(direction.signum()) * length))
        case .toggleShuffle:
            _ = queue.handle(.shuffle(!queue.isShuffled))
        case .cycleRepeat:
            let next: Queue.Repeat = queue.repeatMode == .off ? .all : queue.repeatMode == .all ? .one : .off
            _ = queue.handle(.setRepeat(next))
        case .setVolume(let percent):
            loudness.percent = percent.clamped(to: 0...100)
        case .stepVolume(let direction):
            return decide(.setVolume(percent: loudness.percent + direction.signum() * Self.volumeStep))
        case .evenOutLoudness(let isOn):
            loudness.evensOut = isOn
        case .configureSpeech(let settings):
            speech = settings
        case .sleep(let minutes):
            return time(
                .set(.until(now + Milliseconds(minutes.clamped(to: 1...SleepTimer.minuteLimit)) * 60_000)))
        case .sleepAfterTrack:
            return time(.set(.endOfTrack))
        case .sleepAfterAlbum:
            return time(.set(.endOfAlbum))
        case .stayAwake:
            return time(.set(.off))
        case .fadeIsReady(let item, let start):
            return time(.fadeIsReady(item, start: start))
        case .lyrics(let item, let starts):
            lyrics = LyricsCursor(item: item, starts: starts)
        case .transcript(let event):
            transcriptCursor.handle(event)
        case .radio(let event):
            return decide(event)
        case .focus(let event):
            return focus.handle(event, wantsSound: playback.status.wantsSound, at: now)
                .flatMap { drive($0 == .pause ? .pause : .play) }
        case .report(let report, let token):
            return drive(.report(report, about: token))
        case .found(let item, let token):
            let stale = playback.item
            let effects = drive(.found(item, for: token))
            if playback.item == item, stale != item { _ = queue.handle(.update(item)) }
            return effects
        }
        return []
    }

    /// A move through the queue that the listener asked for.
    mutating func choose(_ event: Queue.Event, from position: Milliseconds? = nil) -> [Effect] {
        guard case .moved(let entry) = queue.handle(event).first else { return [] }
        failure = nil
        skipped = []
        awaitedList = nil
        switch event {
        case .play, .playInOrder, .playShuffled: radio.stop()
        default: break
        }
        startedAt = now
        focus.forgetInterruption()
        return begin(entry, playing: true, from: position)
    }

    mutating func move(
        _ event: Queue.Event, playing: Bool, from position: Milliseconds? = nil
    ) -> [Effect] {
        guard case .moved(let entry) = queue.handle(event).first else { return [] }
        return begin(entry, playing: playing, from: position, hasFinishedPart: event == .finish)
    }

    /// With no position, it goes on from where it was left, if that was kept.
    private mutating func begin(
        _ entry: Entry?, playing: Bool, from position: Milliseconds? = nil, hasFinishedPart: Bool = false
    ) -> [Effect] {
        let left = interrupted.flatMap { $0.entry == entry?.id ? $0.position : nil }
        if !queue.upcoming.contains(where: { $0.id == interrupted?.entry }) { interrupted = nil }
        guard let item = entry?.item else { return drive(.cue(nil, at: 0)) }
        // Whoever has heard one part of a book to its end hears the next from its start.
        let continuesBook = item.isAudiobook && hasFinishedPart && playback.item?.albumID == item.albumID
        let start = position ?? left ?? (continuesBook ? 0 : points.start(of: item))
        return drive(playing ? .start(item, at: start) : .cue(item, at: start))
    }
}
