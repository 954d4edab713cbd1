import EarshotModel

// Keeping things, on the device and on the server.

extension Listener {
    var preferences: Preferences {
        Preferences(
            device: queueSync.device, volume: player.loudness.percent,
            evensOutLoudness: player.loudness.evensOut,
            repeatMode: player.queue.repeatMode, declinedOffer: queueSync.declinedOffer,
            speech: player.speech, correctionsSeen: correctionsSeen, radio: player.radio.seed)
    }

    mutating func restore(_ entries: [Entry], _ saved: QueueSnapshot, _ separate: Bookmark?) -> [Effect] {
        let bookmark =
            separate.flatMap { $0.place?.revision == saved.bookmark.place?.revision ? $0 : nil }
            ?? saved.bookmark
        guard player.queue.entries.isEmpty, let place = bookmark.place else { return [] }
        let effects = perform(player.restore(entries, saved, to: place, at: now))
        let restored = player.place
        restoredAt = bookmark.time.clamped(to: Self.times)
        autosave.noteRestored(entries, restored)
        queueSync.noteRestored(player.queue.entries, Bookmark(place: restored, time: restoredAt))
        return effects
    }

    mutating func send(_ step: PlannedChange) -> [Effect] {
        step.split(every: Outbox.entriesPerRequest).map { part in
            let operation = outbox.add(part.change, showing: part.items, at: now)
            playlists.show(operation)
            if part.change.isMark { marks.review(pending: outbox.pending) }
            return .outbox(.keep(operation))
        }
    }

    mutating func settle(_ event: Outbox.Event) -> [Effect] {
        let settled = outbox.handle(event, at: now)
        let refused: [OperationID] = if case .delivered(let refused, _) = event { refused } else { [] }
        let applied = settled.filter { !refused.contains($0.operation.id) }
        if applied.count < settled.count { trouble = .changeRefused }
        playlists.confirm(applied, pending: outbox.pending)
        marks.confirm(applied, pending: outbox.pending)
        if case .restore(let waiting) = event {
            return changePoints { points in
                for pending in waiting { points.apply(pending.operation) }
            }
        }
        return settled.isEmpty ? [] : [.outbox(.forget(settled.map { $0.operation.id }))]
    }

    mutating func syncQueue(_ event: QueueSync.Event) -> [Effect] {
        let pauses = queueSync.pauses(player, on: event)
        queueSync.handle(event, at: now)
        guard pauses else { return [] }
        let effects = perform(player.handle(.pause, at: now))
        queueSync.noteYielded(at: player.place)
        return effects
    }

    mutating func keep(isLeaving: Bool) -> [Effect] {
        let saves = autosave.keep(player, isLeaving: isLeaving, at: now).map { effect -> Effect in
            switch effect {
            case .saveQueue(let patch, let snapshot): .saveQueue(patch, snapshot)
            case .saveBookmark(let bookmark): .saveBookmark(bookmark)
            }
        }
        return saves + outbox.sendIfDue(at: now).map { .outbox($0) }
            + queueSync.follow(player, isLeaving: isLeaving, at: now).map { .queueSync($0) }
    }
}
