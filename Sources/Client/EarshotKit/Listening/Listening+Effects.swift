// Performing the core's effects, apart from the cache's and the search's.

extension Listening {
    /// For what the core tries again by itself.
    var client: Client { session.client.once() }

    func perform(_ effect: Listener.Effect) {
        switch effect {
        case .player(let effect): perform(effect)
        case .saveQueue(let patch, let snapshot): records.saveQueue(patch, snapshot)
        case .saveBookmark(let bookmark): records.save(bookmark, as: .bookmark)
        case .savePreferences(let preferences): records.save(preferences, as: .preferences)
        case .outbox(.keep(let pending)): records.saveOutbox(adding: [pending])
        case .outbox(.forget(let ids)): records.saveOutbox(removing: Set(ids))
        case .outbox(.send(let operations, let token)): deliver(operations, for: token)
        case .queueSync(let effect): perform(effect)
        case .search(let effect): perform(effect)
        case .cache(let effect): perform(effect)
        case .eventStream(let effect): perform(effect)
        case .readCorrections(let revision):
            tasks.start { [self] in
                send(
                    .correctionsRead(
                        try await client.call(API.correctedItems, RevisionQuery(since: revision))))
            }
        case .wake(let delay):
            tasks.start(.wakeTimer) { [self] in
                try await Task.sleep(for: .milliseconds(delay))
                send(.woke)
            }
        case .gesture, .go, .revert, .reapply, .undone, .redone:
            // A native app has its own gestures and navigation.
            break
        }
    }

    /// Gives the core what comes of some work, or else what it is to hear of a failure.
    func answer(
        as name: TaskRegistry.Name? = nil, _ work: @escaping @MainActor () async throws -> Listener.Event,
        else failure: @escaping @MainActor (any Error) -> Listener.Event
    ) {
        tasks.start(name) { [self] in
            do {
                send(try await work())
            } catch {
                if !Task.isCancelled { send(failure(error)) }
            }
        }
    }

    private func perform(_ effect: Player.Effect) {
        switch effect {
        case .audio(let command):
            output?.perform(command)
        case .lookUp(let item, let token):
            answer { [self] in
                .player(.found(try await session.client.call(API.item, ItemPath(item: item)), for: token))
            } else: {
                .player(.report(.failed(Fault($0)), about: token))
            }
        case .fetchRadio(let seed, let recent, let token):
            answer { [self] in
                let items = try await client.call(
                    API.libraryRadio, body: RadioRequest(seed: seed, recent: recent))
                return .player(.radio(.answered(items, for: token)))
            } else: { _ in
                .player(.radio(.failed(token)))
            }
        case .prepareFade, .claim:
            // These are for a browser, which has tabs, and may be unable to set its volume.
            break
        }
    }

    private func deliver(_ operations: [ListenerOperation], for token: RequestToken) {
        answer(as: .outbox) { [self] in
            let receipt = try await client.call(
                API.applyOperations, body: Operations(operations, sentAt: .now))
            // A reading that began earlier would seem to undo them.
            let edited = Set(operations.compactMap(\.change.playlist))
            if !edited.isEmpty { readPlaylists(and: edited) }
            return .outbox(.delivered(refused: receipt.refused.map(\.id), for: token))
        } else: { _ in
            .outbox(.failed(token))
        }
    }

    private func perform(_ effect: QueueSync.Effect) {
        func ask(
            for token: RequestToken, _ work: @escaping @MainActor (Client) async throws -> QueueSync.Event
        ) {
            answer(as: .queueSync) { [client] in
                .queueSync(try await work(client))
            } else: { _ in
                .queueSync(.failed(token))
            }
        }

        switch effect {
        case .send(let update, let token):
            ask(for: token) {
                let receipt = try await $0.call(API.saveQueue, body: update)
                return receipt.isTakenOver == true
                    ? .takenOver(token) : .sent(needsEntries: receipt.needsEntries, for: token)
            }
        case .check(let token):
            ask(for: token) { .checked(try await $0.call(API.savedQueue).queue, for: token) }
        case .fetch(let history, let token):
            ask(for: token) {
                .fetched(
                    try await $0.all(API.savedQueueEntries, QueueQuery(historyLimit: history)), for: token)
            }
        }
    }
}
