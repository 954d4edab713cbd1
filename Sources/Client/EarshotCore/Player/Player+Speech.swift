import EarshotModel

// Spoken items, and the music that makes way for them.

extension Player {
    /// Plays speech without losing the music's place: the track that it interrupts comes next, from where it was.
    mutating func interpose(_ items: [Item], from position: Milliseconds? = nil) -> [Effect] {
        if let current = queue.current, current.item.id == items.first?.id {
            _ = queue.handle(.interpose(Array(items.dropFirst()), isAheadOfCurrent: false))
            _ = queue.handle(.returnTo(current.id))
            return (position.map { decide(.seek(to: $0)) } ?? []) + decide(.play)
        }
        let hasRunOut = playback.position == 0 && !playback.status.wantsSound && queue.upcoming.isEmpty
        let music = isSpeaking || hasRunOut ? nil : queue.current
        if let music { interrupted = InterruptedTrack(entry: music.id, position: playback.position) }
        return choose(.interpose(items, isAheadOfCurrent: music != nil), from: position)
    }

    /// Goes on from the listener's place in it, on whichever device that was reached, or else starts it.
    mutating func playBook(_ parts: [Item]) -> [Effect] {
        guard let place = points.all.placeInBook(parts) else {
            return interpose(
                parts, from: queue.current?.item.id == parts[0].id && playback.position > 0 ? nil : 0)
        }
        // A position from before the part ahead of it was finished is from an earlier listening.
        let latest = points.all.first { $0.item == parts[place].id || $0.item == parts[safe: place - 1]?.id }
        return interpose(Array(parts[place...]), from: latest?.item == parts[place].id ? nil : 0)
    }

    var isSpeaking: Bool { playback.item?.is(.spoken) == true }

    /// What the output may go on to by itself. It can neither start part-way nor change its speed, and
    /// a live item that ends has only dropped.
    var seamlessSuccessor: Item? {
        guard let next = queue.following, !isSpeaking, !next.item.is(.spoken),
            playback.item?.is(.live) != true, next.id != interrupted?.entry
        else { return nil }
        return next.item
    }

    /// The positions in spoken items that the server is to be told.
    mutating func takeReports(isLeaving: Bool) -> [PositionReporter.Report] {
        if isLeaving { reporter.flush() }
        return reporter.takeReports()
    }

    /// Takes in episodes that have been made again. One that is playing finishes as it was.
    mutating func renew(_ episodes: [Item], at now: Timestamp) -> [Effect] {
        let queued = Set(queue.entries.map { $0.item.id })
        let before = queue.current?.item
        var effects = episodes.filter { queued.contains($0.id) }.flatMap { update($0, at: now) }
        if let item = queue.current?.item, item != before, !playback.status.wantsSound {
            effects += step(at: now) { $0.drive(.cue(item, at: $0.playback.position)) }
        }
        return effects
    }

    /// Moves a paused spoken item to its resume point.
    mutating func catchUp(at now: Timestamp) -> [Effect] {
        guard let item = queue.current?.item, item.is(.spoken), !playback.status.wantsSound,
            points.start(of: item) != playback.position
        else { return [] }
        return step(at: now) { $0.drive(.cue(item, at: $0.points.start(of: item))) }
    }

    /// Takes deleted episodes out of the queue. That cannot be undone.
    mutating func forget(_ episodes: Set<ItemID>, at now: Timestamp) -> [Effect] {
        let entries = queue.entries.filter { episodes.contains($0.item.id) }.map { $0.id }
        return entries.isEmpty ? [] : edit(.remove(entries), at: now).effects
    }
}

extension [Item] {
    var isOneBook: Bool { !isEmpty && allSatisfy { $0.isAudiobook && $0.albumID == self[0].albumID } }
}
