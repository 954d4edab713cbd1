// Keeping the core up to date with the server.

extension Listening {
    /// The stream is never given up, and a listener who leaves a tunnel should not have to wait for it.
    private static let longestDelay: Milliseconds = 3000
    /// A scan reports many changes a second, and the lists follow at most this often.
    private static let libraryInterval = Duration.seconds(1)

    /// Has `playlistPage` show this playlist or, with `nil`, none.
    public func open(_ playlist: PlaylistID?) {
        if let old = playlistPage.playlist { tasks.cancel(.reading("page/\(old)")) }
        send(.read(.page(playlist, entries: nil)))
        guard let playlist else { return }
        tasks.start(.reading("page/\(playlist)")) { [self] in
            let saved = await catalog.saved(.entries(of: playlist))
            try Task.checkCancellation()
            if playlistPage.entries == nil { send(.read(.page(playlist, entries: saved))) }
            readEntries(of: playlist)
        }
    }

    /// What the last launch knew.
    func readSaved() async {
        if let saved = await catalog.saved(.playlists) { send(.read(.list(saved))) }
        if let saved = await catalog.saved(.favourites) { send(.read(.favourites(saved))) }
        if let saved = await catalog.saved(.resumePoints) { send(.speech(.readPoints(saved))) }
        if let saved = await catalog.saved(.episodes) { take(saved) }
    }

    func followServer() async throws {
        var delays = Backoff.schedule[...]
        while true {
            isFollowing = false
            do {
                let events = try await client.events()
                isFollowing = true
                delays = Backoff.schedule[...]
                catchUp()
                for try await event in events { take(event) }
            } catch let refusal as APIError where refusal.code == .signInNeeded {
                return noteSignedOut()
            } catch {
                try Task.checkCancellation()
                send(.cache(isFollowing ? .connectionInDoubt : .connectionLost))
            }
            try await Task.sleep(for: .milliseconds(delays.popFirst() ?? Self.longestDelay))
        }
    }

    func followConnection() {
        tasks.start { [self] in await catalog.note(isOffline: cache.isOffline) }
        // A stream that a tunnel has cut may never say so.
        if cache.isOffline, isFollowing { tasks.start(.events, followServer) }
    }

    func followItem(after old: Item?) {
        let item = player.item
        if item?.artwork != old?.artwork {
            cover = nil
            tasks.start(.cover) { [self] in
                guard let id = item?.artwork else { return }
                let file = try await artwork.file(id, size: .medium)
                try Task.checkCancellation()
                cover = file
                showOnControls()
            }
        }
        guard item?.id != old?.id || item?.audioVersion != old?.audioVersion else { return }
        transcript = nil
        readTranscript()
    }

    func readPlaylists(and edited: Set<PlaylistID> = []) {
        read(.playlists) { [self] in send(.read(.list($0))) }
        read(.favourites) { [self] in send(.read(.favourites($0))) }
        for playlist in edited.union([playlistPage.playlist].compactMap(\.self)) { readEntries(of: playlist) }
        readStandingLists()
    }

    func readStandingLists() {
        for standing in cache.settings.standingLists {
            readEntries(of: PlaylistID(rawValue: standing.list.rawValue))
        }
    }

    /// Anything may have happened while there was no stream.
    private func catchUp() {
        send(.connected)
        noteLibrary()
        readEpisodes()
        if transcript == nil { readTranscript() }
        // It is also how the server's list of devices sees this one.
        tasks.start { [client] in try await client.call(API.mediaToken) }
    }

    private func take(_ event: ServerEvent) {
        switch event.kind {
        case .libraryChanged where !tasks.isRunning(.libraryPause):
            tasks.start(.libraryPause) { [self] in
                try await Task.sleep(for: Self.libraryInterval)
                noteLibrary()
            }
        case .itemsCorrected: send(.itemsCorrected)
        case .playlistsChanged: readPlaylists()
        case .queueChanged: send(.queueSync(.changed))
        case .playbackTakenOver: send(.queueSync(.takeoverAnnounced))
        case .podcastsChanged: readEpisodes()
        case .resumePointsChanged: readPoints()
        case .accountChanged:
            // Opening the stream again shows whether this device is still signed in.
            tasks.start(.events, followServer)
        default: break
        }
    }

    private func noteSignedOut() {
        needsSignIn = true
        send(.cache(.connectionLost))
    }

    private func noteLibrary() {
        libraryRevision += 1
        tasks.start { [catalog] in await catalog.noteChange() }
        readPlaylists()
        if search.stage != .empty { send(.search(.refresh)) }
    }

    private func readEntries(of playlist: PlaylistID) {
        read(.entries(of: playlist)) { [self] entries in
            if playlistPage.playlist == playlist { send(.read(.page(playlist, entries: entries))) }
            send(.cache(.listed(ListID(rawValue: playlist.rawValue), entries.map(\.item))))
        }
    }

    private func readEpisodes() {
        read(.episodes, then: take)
        readPoints()
    }

    private func readPoints() {
        read(.resumePoints) { [self] in send(.speech(.readPoints($0))) }
    }

    private func take(_ listed: [Episode]) {
        episodes = listed
        send(.speech(.listed(listed.map(\.item))))
    }

    private func readTranscript() {
        tasks.start(.reading("transcript")) { [self] in
            guard let item = player.item, item.is(.spoken) else { return }
            let text = try await catalog.read(.transcript(of: item))
            try Task.checkCancellation()
            transcript = text
            send(
                .player(
                    .transcript(
                        .load(item.id, lines: text.lines.map(\.start), chapters: text.chapters.map(\.start))))
            )
        }
    }

    /// Only the latest reading of a query counts. After a failure, the next connection reads again.
    private func read<Value>(_ query: Query<Value>, then take: @escaping @MainActor (Value) -> Void) {
        tasks.start(.reading(query.key)) { [catalog] in
            let value = try await catalog.fetch(query)
            try Task.checkCancellation()
            take(value)
        }
    }
}
