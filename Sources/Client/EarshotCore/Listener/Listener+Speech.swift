import EarshotModel

// Episodes, and the listener's place in each.

extension Listener {
    public enum SpeechEvent: Sendable {
        /// The listener's episodes, the newest first, from the server or from the shell's copy of that.
        case listed(_ items: [Item])
        case readPoints(_ points: [ResumePoint])
        /// The listener has ended the subscription that had these.
        case unsubscribed(_ items: [ItemID])
        /// Either way, it will next play from its start.
        case mark(_ item: ItemID, isHeard: Bool)
        /// The "Continue listening" shortcut.
        case continueListening
    }

    mutating func speech(_ event: SpeechEvent) -> [Effect] {
        switch event {
        case .listed(let items):
            // One from a feed leaves the list when it is no longer news, and is still there to be played.
            var deleted = Set((episodes ?? []).filter { !$0.is(.relayed) }.map { $0.id })
            for item in items { deleted.remove(item.id) }
            episodes = items
            let changes = player.forget(deleted, at: now) + player.renew(items, at: now)
            return perform(changes) + (deleted.isEmpty ? [] : cache(.episodesDeleted(deleted)))
                + reviewEpisodes()
        case .unsubscribed(let items):
            return perform(player.forget(Set(items), at: now)) + cache(.episodesDeleted(Set(items)))
        case .readPoints(let saved):
            let pending = outbox.pending
            return changePoints { $0.replace(with: saved, pending: pending) }
        case .mark(let item, let isHeard):
            let effects = send(position: 0, in: item, isHeard: isHeard)
            return effects + perform(player.catchUp(at: now))
        case .continueListening:
            return continueListening()
        }
    }

    /// For news from elsewhere. An episode that is paused here moves to where it has been heard up to since.
    mutating func changePoints(_ change: (inout ResumePoints) -> Void) -> [Effect] {
        let current = player.playback.item?.id
        let old = current.flatMap { player.points[$0] }
        change(&player.points)
        guard let new = current.flatMap({ player.points[$0] }), new.position != old?.position,
            new.changedAt > restoredAt
        else { return reviewEpisodes() }

        // Nobody has used this device, so its queue must not replace that of the one in use.
        let before = player.place
        let effects = perform(player.catchUp(at: now))
        autosave.overlookMove(from: before, to: player.place)
        queueSync.overlookMove(from: before, to: player.place)
        return effects + reviewEpisodes()
    }

    mutating func reportPositions(isLeaving: Bool) -> [Effect] {
        player.takeReports(isLeaving: isLeaving).flatMap { report in
            let isHeard = report.hasEnded || player.points[report.item]?.isHeard == true
            return send(position: report.position, in: report.item, isHeard: isHeard)
        }
    }

    /// Brings the view, and what downloads by itself, into line with the episodes and their points.
    mutating func reviewEpisodes() -> [Effect] {
        let old = episodesView.unheard
        episodesView = EpisodesView(of: episodes ?? [], player.points)
        guard let episodes, player.points.areKnown,
            episodes != cache.episodes?.all || episodesView.unheard != old
        else { return [] }
        return cache(.episodesChanged(episodes, unheard: player.points.unheard(among: episodes)))
    }

    private mutating func send(position: Milliseconds, in item: ItemID, isHeard: Bool) -> [Effect] {
        let outdated = outbox.withdrawPositions(in: item)
        let report = outbox.add(
            .reached(item, position: position, isHeard: isHeard),
            at: player.points.timeOfReport(on: item, at: now))
        player.points.apply(report.operation)
        let forgetting: [Effect] = outdated.isEmpty ? [] : [.outbox(.forget(outdated))]
        return [.outbox(.keep(report))] + forgetting + reviewEpisodes()
    }

    private mutating func continueListening() -> [Effect] {
        let current = player.playback.item.map { item in
            ContinueListeningChoice.Current(
                isPlaying: player.playback.status.wantsSound,
                isOver: player.points[item.id]?.isHeard == true && player.points.start(of: item) == 0,
                usedAt: max(player.playedAt, restoredAt))
        }
        let unfinished = firstPlayable(of: episodesView.unfinished).map {
            (item: $0, usedAt: player.points[$0.id]?.changedAt ?? 0)
        }
        let event: Player.Event
        switch ContinueListeningChoice(
            current: current, unfinished: unfinished, newestUnheard: firstPlayable(of: episodesView.unheard))
        {
        case .resume: event = .play
        case .play(let item): event = .playList([item], index: 0)
        case .nothing: return [.go(.section(.home))]
        }
        return perform(player.handle(event, at: now)) + [.go(.fullPlayer)]
    }

    private func firstPlayable(of candidates: [ItemID]) -> Item? {
        let chosen = candidates.first { !cache.chooser.isOffline || cache.chooser.stored[$0] != nil }
        return episodes?.first { $0.id == chosen }
    }
}
