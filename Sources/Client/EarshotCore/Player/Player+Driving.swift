import EarshotModel

// Passing events to playback and the sleep timer, and acting on what they answer.

extension Player {
    /// Speech keeps its place instead, and a station waits.
    var canSkipTunnel: Bool {
        playback.chooser.isOffline && playback.item?.is(.spoken) == false && playback.item?.is(.live) == false
            && queue.hasAlternative
    }

    var sleepsAfterThisTrack: Bool { sleepTimer.endsWithTrack(isAtEndOfAlbum: queue.isAtEndOfAlbum) }

    /// When several fail in a row their drive is probably away, so the listener's place is kept for its return.
    private mutating func skipFailedItem() -> [Effect] {
        guard let failed = queue.current else { return [] }
        if sleepTimer.setting == .endOfAlbum, queue.isAtEndOfAlbum {
            return time(.set(.off)) + move(.next, playing: false)
        }
        skipped.append(failed.id)
        guard skipped.count >= Self.skipLimit else { return move(.next, playing: true) }
        let first = skipped[0]
        skipped = []
        return move(.returnTo(first), playing: false)
    }

    mutating func time(_ event: SleepTimer.Event) -> [Effect] {
        sleepTimer.handle(event).flatMap { effect -> [Effect] in
            switch effect {
            case .prepareFade(let item, let start): [.prepareFade(item, start: start)]
            case .playFade(let start): drive(.fade(from: start))
            case .pause: decide(.pause)
            }
        }
    }

    mutating func drive(_ event: Playback.Event) -> [Effect] {
        let wasFading = playback.isFading
        var effects: [Effect] = []
        let outcome = playback.handle(event)
        if outcome.contains(.finished(wasPlaying: true)) || outcome.contains(.finished(wasPlaying: false)) {
            reporter.finish()
        }
        for effect in outcome {
            switch effect {
            case .audio(let command):
                effects.append(.audio(command))
            case .lookUp(let item, let token):
                effects.append(.lookUp(item, for: token))
            case .began:
                _ = playCounter.handle(.begin)
                reporter.begin(playback.item, at: playback.position)
                loudness.beginTrack(in: queue)
                effects += time(.replan)
            case .heard(let length, let item):
                skipped = []
                for case .count(let item) in playCounter.handle(.heard(length, of: item)) {
                    plays.append(item)
                }
            case .finished(let wasPlaying):
                let fallsAsleep = wasFading || sleepsAfterThisTrack
                if fallsAsleep { effects += time(.set(.off)) }
                effects += move(.finish, playing: wasPlaying && !fallsAsleep)
            case .wentOn:
                _ = queue.handle(.finish)
                loudness.beginTrack(in: queue)
            case .fadedOut:
                effects += time(.set(.off))
            case .pausedBySystem:
                focus.notePauseBySystem(at: now)
            case .dropped(let fault):
                if !reconnector.noteDrop(at: now) { effects += drive(.giveUp(fault)) }
            case .gaveUp(let item, let fault, let wasPlaying):
                failure = PlaybackFailure(title: item.title, fault: fault)
                if wasPlaying, fault.concernsOnlyTheItem || (fault == .offline && canSkipTunnel) {
                    effects += skipFailedItem()
                }
            }
        }
        return effects
    }
}
