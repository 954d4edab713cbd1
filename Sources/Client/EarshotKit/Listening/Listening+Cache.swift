// Performing the effects of the core's `Cache`.

extension Listening {
    /// Many segments may be saved in a second, and the core follows at most this often.
    private static let newsInterval = Duration.milliseconds(250)
    private static let probeTimeout = Duration.seconds(8)
    /// The server may have to convert a whole track before it can give its hashes.
    private static let manifestTimeout = Duration.seconds(15 * 60)

    func followDisk() {
        tasks.start(.diskNews) { [self] in
            for await _ in audio.news {
                await takeDiskNews()
                try await Task.sleep(for: Self.newsInterval)
            }
        }
    }

    func perform(_ effect: Cache.Effect) {
        switch effect {
        case .fill(let rendition, let bytes, let token):
            transfer(token) { [audio] in
                try await audio.store(bytes, of: rendition)
                return .filled(token)
            }
        case .check(let rendition, let item, let token):
            transfer(token) { [self] in try await check(rendition, of: item, for: token) }
        case .lookUp(let item, let token):
            transfer(token) { [client] in
                .found(try await client.call(API.item, ItemPath(item: item)), for: token)
            }
        case .stop(let token):
            tasks.cancel(.transfer(token))
        case .change(let changes, let token):
            tasks.start { [self] in
                let isDone = (try? await audio.apply(changes)) != nil
                await takeDiskNews()
                send(.cache(.changed(token, isDone: isDone)))
            }
        case .saveDownloads(let changed, let removed):
            records.saveDownloads(changed, removing: removed)
        case .saveSettings(let settings):
            records.save(settings, as: .settings)
        case .probe(let token):
            answer { [client] in
                let status = try await client.once(timeout: Self.probeTimeout).call(API.connection)
                return .cache(.probed(token, isLocal: status.isLocal))
            } else: { _ in
                .cache(.probed(token, isLocal: nil))
            }
        case .takeLead:
            // The lock on the folder leaves nobody to take it from.
            break
        }
    }

    /// The core must know what has reached the disk before it hears how the transfer went.
    private func transfer(_ token: RequestToken, _ work: @escaping @MainActor () async throws -> Cache.Event)
    {
        tasks.start(.transfer(token)) { [self] in
            let outcome: Cache.Event
            do {
                outcome = try await work()
            } catch {
                outcome = .failed(TransferFault(error), token)
            }
            await takeDiskNews()
            send(.cache(outcome))
        }
    }

    private func takeDiskNews() async {
        if let news = await audio.takeNews() { send(.cache(news)) }
    }

    private func check(
        _ rendition: RenditionID, of item: Item, for token: RequestToken
    ) async throws -> Cache.Event {
        let manifest = try await client.once(timeout: Self.manifestTimeout).call(
            API.manifest, rendition.path)
        try await catalog.keepAll(about: item)
        // Music can be kept without its cover.
        if let cover = item.artwork { _ = try? await artwork.picture(cover, size: .medium) }
        var hashes: [String] = []
        for index in manifest.hashes.indices {
            hashes.append(try await audio.hash(ofSegment: index, of: rendition))
        }
        return .checked(manifest, hashes: hashes, for: token)
    }
}
