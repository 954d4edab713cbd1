// Performing the effects of the core's `Cache`.

extension Listening {
    func followDisk() {
        tasks.start(.diskNews) { [self] in
            for await _ in audio.news {
                await takeDiskNews()
                try await Task.sleep(for: .milliseconds(Timings.diskReportInterval))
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
        case .check(let rendition, let item, let data, let token):
            transfer(token) { [self] in try await check(rendition, of: item, saving: data, for: token) }
        case .saveOfflineData(let item, let data):
            answer { [self] in
                try await save(data, of: item)
                return .cache(.savedOfflineData(isDone: true))
            } else: { _ in
                .cache(.savedOfflineData(isDone: false))
            }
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
                let status = try await client.once(timeout: .milliseconds(Timings.probeTimeout)).call(
                    API.connection)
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

    private func save(_ data: OfflineData, of item: Item) async throws {
        let covers = try await catalog.save(data)
        learnt = nil
        // Music can be kept without its cover.
        for cover in ([item.artwork] + covers).compactMap(\.self).uniqued(by: \.self) {
            _ = try? await artwork.picture(cover, size: .medium)
        }
    }

    private func check(
        _ rendition: RenditionID, of item: Item, saving data: OfflineData, for token: RequestToken
    ) async throws -> Cache.Event {
        let manifest = try await client.once(timeout: .milliseconds(Timings.manifestTimeout))
            .call(API.manifest, rendition.path)
        try await save(data, of: item)
        var hashes: [String] = []
        for index in manifest.hashes.indices {
            hashes.append(try await audio.hash(ofSegment: index, of: rendition))
        }
        return .checked(manifest, hashes: hashes, for: token)
    }
}
