import EarshotModel

// Bringing the disk into line with what is wanted.

extension Cache {
    mutating func plan(at now: Timestamp) -> [Effect] {
        guard staleness > .nothing else { return [] }
        transfers.wake(at: now)
        let wants = isOpen && isLeading ? preloader.wants : []
        let canTidy = diskChanges.isIdle(at: now) && isOpen && isLeading
        if staleness >= .order { isUntidy = true }
        let hasNews = staleness >= .figures || (canTidy && isUntidy)
        if canTidy, isUntidy { tidy(sparing: wants, at: now) }

        let preloads = wants.filter { work(for: $0) != nil }
        let isInUse =
            upcomingPlayback.status.wantsSound || !preloads.isEmpty || unfinished.contains { $0.waitsForWiFi }
        let probe = network.askIfDue(isInUse: isInUse, waitingSince: waitingSince, at: now)
        var effects = run(preloads, at: now) + diskChanges.send() + saveAgain(at: now)
        effects += updateOfflineData()
        if let probe { effects.append(.probe(probe)) }
        if wantsLead, isOpen, !isLeading, upcomingPlayback.status.wantsSound || !unfinished.isEmpty {
            effects.append(.takeLead)
        }

        if hasNews { storage = StorageView(of: self) }
        preloading = wants.compactMap(progress)
        staleness = .nothing
        wantsLead = false
        return effects
    }

    /// What the listener has asked for, or cancelled, must outlast a full disk.
    private mutating func saveAgain(at now: Timestamp) -> [Effect] {
        guard resaving.allowsAttempt(at: now), isUnsaved else { return [] }
        isUnsaved = false
        return [.saveSettings(settings), .saveDownloads(downloads.all, removed: [])]
    }

    private var preloader: Preloader {
        // On mobile data, merely opening the app costs nothing.
        let isListening = upcomingPlayback.loaded != nil || networkKind == .wifi
        return Preloader(
            upcomingPlayback: isListening ? upcomingPlayback : UpcomingPlayback(), chooser: chooser,
            inventory: inventory,
            declined: declined,
            keepsPlayed: settings.keepsPlayed.allows(networkKind),
            fetchesAhead: settings.fetchesAhead.allows(networkKind))
    }

    private mutating func tidy(sparing wants: [WantedBytes], at now: Timestamp) {
        isUntidy = false
        let noted = plays.filter { inventory.copies[$0.rendition] != nil }
        plays.removeAll { inventory.copies[$0.rendition] != nil }
        // What was played decides what is evicted, so that waits for the next round.
        guard noted.isEmpty else {
            return diskChanges.add(noted.map { .notePlay($0.rendition, $0.item, at: $0.time) })
        }

        let claims = CacheInventory.Claims(
            downloads: pinned, upcoming: Set(wants.map { $0.rendition }),
            keepsPlayed: settings.keepsPlayed.allows(networkKind))
        let outcome = inventory.tidy(sparing: claims, keptLimit: settings.keptLimit, at: now)
        isFull = outcome.isFull
        diskChanges.add(relabelCopies() + outcome.changes)

        // A download is worth more than temporary files.
        guard isDiskFull, !unfinished.isEmpty, outcome.changes.isEmpty else { return }
        let spare = inventory.temporaryCopies(sparing: claims)
        diskChanges.add(spare.map { .remove($0) })
        isDiskFull = spare.isEmpty
    }

    /// Stops what is no longer wanted or has to make way, and starts what is first in line.
    private mutating func run(_ preloads: [WantedBytes], at now: Timestamp) -> [Effect] {
        let canFetch = isOpen && isLeading && !network.isOffline && !isDiskFull
        // Until the server has said where the device is, only what is allowed on mobile data begins.
        let isInDoubt = network.isInDoubt(assumed: settings.assumedNetwork, at: now) && networkKind == .wifi
        let isStarved =
            upcomingPlayback.status.wantsSound
            && preloads.contains { $0.priority == .high && $0.rendition == upcomingPlayback.loaded }
        let arriving = canFetch && !isStarved ? nextDownloads : []
        var chosen: [WantedBytes] = []
        for want in canFetch ? preloads : [] where chosen.count < preloadsAtOnce {
            let isTaken = (arriving.map { $0.want } + chosen).contains { $0.rendition == want.rendition }
            if !isTaken, want.priority > .low || arriving.isEmpty { chosen.append(want) }
        }

        let isPressed = chosen.contains { $0.priority == .high }
        let stopped = transfers.stop { transfer in
            let isSame = { (want: WantedBytes) in want.rendition == transfer.want.rendition }
            if arriving.contains(where: { isSame($0.want) }) { return false }
            if chosen.contains(where: transfer.serves) { return false }
            // One that is merely no longer first may finish its step, rather than waste what is on its way.
            return !canFetch || isPressed || transfer.isDownload || !preloads.contains(where: isSame)
        }
        var effects: [Effect] = stopped.map { .stop($0) }
        guard !diskChanges.isBusy else { return effects }

        for download in arriving where !(isInDoubt && download.waitsForWiFi) {
            effects += start(download.want, isDownload: true)
        }
        for want in chosen where !(isInDoubt && want.priority == .low) {
            let busy = transfers.running.filter { transfer in
                !arriving.contains { $0.rendition == transfer.want.rendition }
            }
            if busy.count < preloadsAtOnce { effects += start(want, isDownload: false) }
        }
        return effects
    }

    private var nextDownloads: [Download] {
        Array(unfinished.lazy.filter { obstacle(to: $0) == nil }.prefix(Self.downloadsAtOnce))
    }

    /// Why a download that has not arrived is not in line.
    func obstacle(to download: Download) -> DownloadProgress.State? {
        if download.waitsForWiFi, networkKind == .mobile { return .waitingForWiFi }
        if isFull, inventory.copies[download.rendition]?.tier != .kept { return .noRoom }
        return transfers.failure(of: download.rendition).map { _ in .failed }
    }

    private func work(for want: WantedBytes) -> Transfers.Work? {
        transfers.work(for: want, given: inventory.copies[want.rendition])
    }

    private mutating func start(_ want: WantedBytes, isDownload: Bool) -> [Effect] {
        guard let work = work(for: want), let token = transfers.start(work, for: want, isDownload: isDownload)
        else { return [] }
        return switch work {
        case .fill(let bytes): [.fill(want.rendition, bytes, for: token)]
        case .check: [.check(want.rendition, want.item, saving: OfflineData(for: want.item), for: token)]
        case .lookUp: [.lookUp(want.item.id, for: token)]
        }
    }

    private func progress(of want: WantedBytes) -> Preload? {
        guard
            transfers.running.contains(where: {
                !$0.isDownload && $0.want.priority == want.priority && $0.serves(want)
            })
        else { return nil }
        let percent = inventory.copies[want.rendition]?.percent(of: want.bytes) ?? 0
        return Preload(title: want.item.title, priority: want.priority, percent: percent)
    }
}

// MARK: Answers

extension Cache {
    mutating func settleFill(_ token: RequestToken, at now: Timestamp) {
        guard let transfer = transfers.finish(token) else { return }
        guard case .fill(let bytes) = transfer.work, let copy = inventory.copies[transfer.want.rendition],
            copy.firstGap(in: bytes) == nil
        else { return fail(transfer, .server, at: now) }
        transfers.succeed(transfer)
    }

    mutating func settleCheck(
        _ token: RequestToken, _ manifest: Manifest, _ hashes: [String], at now: Timestamp
    ) {
        guard let transfer = transfers.finish(token), case .check(let changedAt) = transfer.work,
            let copy = inventory.copies[transfer.want.rendition], copy.changedAt == changedAt
        else { return }
        let wrong = copy.sizes.indices.filter {
            hashes[safe: $0] == nil || hashes[safe: $0] != manifest.hashes[safe: $0]
        }
        if manifest.length != copy.edition.length {
            diskChanges.add([.remove(copy.rendition)])
        } else if !wrong.isEmpty {
            diskChanges.add([.drop(segments: wrong, of: copy.rendition)])
        } else {
            diskChanges.add([.noteVerified(copy.rendition, transfer.want.item, changedAt: changedAt)])
            return transfers.succeed(transfer)
        }
        fail(transfer, .damaged, at: now)
    }

    mutating func settleLookUp(_ token: RequestToken, _ item: Item, at now: Timestamp) {
        guard let transfer = transfers.finish(token) else { return }
        // Whatever the answer, nothing more is to be had of that version.
        fail(transfer, .changed, at: now)
        guard item.id == transfer.want.item.id else { return }
        _ = downloads.update(item, onlyOnWiFi: false, for: chooser.decoders)
    }

    mutating func fail(_ transfer: Transfers.Transfer, _ fault: TransferFault, at now: Timestamp) {
        guard fault != .diskFull else { return isDiskFull = true }
        if fault == .offline { network.suspect() }
        transfers.fail(transfer, fault, at: now)
    }
}

extension Download {
    fileprivate var want: WantedBytes { WantedBytes(item: item, rendition: rendition) }
}
