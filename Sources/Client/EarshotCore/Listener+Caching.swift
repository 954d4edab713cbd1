import EarshotModel

// The audio on the device, and doing without a network.

extension Listener {
    mutating func cache(_ event: Cache.Event) -> [Effect] {
        let before = (
            downloads: cache.downloads.active, standing: cache.settings.standingLists,
            wasOffline: cache.network.isOffline
        )
        var effects: [Effect] = []
        if case .found(let item, let token) = event,
            cache.transfers.running.contains(where: { $0.token == token })
        {
            effects = perform(player.update(item, at: now))
        }
        effects += cache.handle(event, at: now).map { .cache($0) }
        if before.wasOffline, !cache.network.isOffline { outbox.noteConnection() }

        switch event {
        case .removeList(_, let name), .removeAlbum(_, let name):
            let (changed, _) = Downloads(before.downloads).difference(from: cache.downloads)
            let standing = before.standing.filter { !cache.settings.standingLists.contains($0) }
            if !changed.isEmpty { remember(EditName(.remove, name), undo: .downloads(changed, standing)) }
        default:
            break
        }
        return effects
    }

    /// A track that fails for want of a connection is the first sign of a tunnel, and decides what is played next.
    mutating func noteTunnel(in event: Player.Event) -> [Effect] {
        guard case .report(.failed(.offline), let token) = event, token == player.playback.token else {
            return []
        }
        return cache(.connectionLost) + supplyPlayer()
    }

    mutating func supplyPlayer() -> [Effect] {
        cache.review() ? perform(player.take(cache.supply, at: now)) : []
    }

    mutating func planCache() -> [Effect] {
        let effects = cache.note(Outlook(of: player), at: now) + cache.plan(at: now)
        return effects.map { .cache($0) }
    }

    /// Answers one of the search's requests from what is on the device.
    mutating func searchStored(_ query: StoredQuery, for token: SearchToken) -> [Effect] {
        search(.answered(storedIndex.results(for: query, among: cache.stored.playable), for: token))
    }
}
