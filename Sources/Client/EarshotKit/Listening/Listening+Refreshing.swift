// Keeping the core up to date with the server.

extension Listening {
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

    func followConnection() {
        tasks.start { [self] in await catalog.note(isOffline: cache.isOffline) }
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

    func refresh(_ data: ServerData) {
        switch data {
        case .everything:
            noteLibrary()
            readEpisodes()
            if transcript == nil { readTranscript() }
            // It is also how the server's list of devices sees this one.
            tasks.start { [client] in try await client.call(API.mediaToken) }
        case .library:
            noteLibrary()
        case .lyrics:
            tasks.start { [catalog] in await catalog.noteChange(in: QueryPrefix.lyrics) }
        case .playlists:
            readPlaylists()
        case .podcasts:
            tasks.start { [catalog] in await catalog.noteChange(in: QueryPrefix.podcasts) }
            readEpisodes()
        case .resumePoints:
            readPoints()
        case .account:
            // Opening the stream again shows whether this device is still signed in.
            send(.eventStream(.reopen))
        case .plays, .marks:
            // Smart playlists follow both.
            if playlists.contains(where: { $0.rules != nil }) { readPlaylists() }
        case .drafts, .voices, .discovery, .stations, .imports, .onAir:
            // The kit keeps none of these.
            break
        }
    }

    private func noteLibrary() {
        libraryRevision += 1
        tasks.start { [catalog] in await catalog.noteChange(in: QueryPrefix.any) }
        readPlaylists()
        if search.stage != .empty { send(.search(.refresh)) }
    }

    private func readEntries(of playlist: PlaylistID) {
        let list = ListID(rawValue: playlist.rawValue)
        read(.entries(of: playlist)) { [self] entries in
            if playlistPage.playlist == playlist { send(.read(.page(playlist, entries: entries))) }
            send(.cache(.listed(list, entries.map(\.item))))
        } ifDeleted: { [self] in
            send(.cache(.listed(list, [])))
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
    private func read<Value>(
        _ query: Query<Value>, then take: @escaping @MainActor (Value) -> Void,
        ifDeleted: @escaping @MainActor () -> Void = {}
    ) {
        tasks.start(.reading(query.key)) { [catalog] in
            do {
                let value = try await catalog.fetch(query)
                try Task.checkCancellation()
                take(value)
            } catch let error as APIError where error.code == .notFound {
                try Task.checkCancellation()
                ifDeleted()
            }
        }
    }
}
