import EarshotModel

// The audio on the device, and doing without a network.

extension Listener {
    mutating func cache(_ event: Cache.Event) -> [Effect] {
        switch event {
        case .removeList(_, let name), .removeAlbum(_, let name), .removeItems(_, let name):
            let outcome = removeDownloads(event)
            if let step = outcome.opposite { remember(EditName(.remove, name), undo: step) }
            return outcome.effects
        default:
            break
        }
        let wasOffline = cache.network.isOffline
        var effects: [Effect] = []
        if case .found(let item, let token) = event,
            cache.transfers.running.contains(where: { $0.token == token })
        {
            effects = perform(player.update(item, at: now))
        }
        effects += cache.handle(event, at: now).map { .cache($0) }
        if wasOffline, !cache.network.isOffline { outbox.noteConnection() }
        return effects
    }

    mutating func removeDownloads(_ removal: Cache.Event) -> StepOutcome {
        let before = (downloads: cache.downloads, standing: cache.settings.standingLists)
        let effects: [Effect] = cache.handle(removal, at: now).map { .cache($0) }
        let removed = Downloads(before.downloads.active).difference(from: cache.downloads).changed
        let standing = before.standing.filter { !cache.settings.standingLists.contains($0) }
        return (effects, removed.isEmpty ? nil : .restoreDownloads(removed, standing, removedBy: removal))
    }

    /// A track that fails for want of a connection is the first sign of a tunnel, and decides what is played next.
    mutating func noteLostConnection(in event: Player.Event) -> [Effect] {
        guard case .report(.failed(.offline), let token) = event, token == player.playback.token else {
            return []
        }
        return cache(.connectionLost) + updatePlayersRenditions()
    }

    /// Whether it would stop the music for something that cannot be played.
    func leadsToSilence(_ event: Player.Event) -> Bool {
        guard cache.chooser.isOffline, player.playback.status == .playing else { return false }
        let chosen: [Item] =
            switch event {
            case .playList(let items, let index): [items[safe: index]].compactMap { $0 }
            case .playAwaited(let item, _, _), .playFrom(let item, _): [item]
            case .playInOrder(let items), .shuffleList(let items), .playAwaitedList(let items, _, _): items
            case .jump(let entry): player.queue.entries.filter { $0.id == entry }.map { $0.item }
            default: []
            }
        return !chosen.isEmpty && chosen.allSatisfy { cache.chooser.stored[$0.id] == nil }
    }

    mutating func updatePlayersRenditions() -> [Effect] {
        guard cache.review() else { return [] }
        if trouble == .notOnDevice, !cache.chooser.isOffline { trouble = nil }
        return perform(player.take(cache.chooser, at: now))
    }

    mutating func planCache() -> [Effect] {
        let effects = cache.note(UpcomingPlayback(of: player), at: now) + cache.plan(at: now)
        return effects.map { .cache($0) }
    }

    /// Answers one of the search's requests from what is on the device.
    mutating func searchStored(_ query: StoredQuery, for token: SearchToken) -> [Effect] {
        var folded = query
        folded.text = folding.fold(query.text)
        return search(.answered(storedIndex.results(for: folded, among: cache.stored.playable), for: token))
    }
}
