import EarshotModel

// Downloading and removing, as the listener asks.

extension Cache {
    mutating func askFor(
        _ list: ListID, named name: String, _ all: [Item], isLongPress: Bool, at now: Timestamp
    ) {
        guard isOpen else { return }
        let items = all.filter { $0.is(.cacheable) }
        let known = Set(downloads.active.filter { $0.shownLists.contains(list) }.map { $0.item.id })
        let isAskedFor = items.allSatisfy { known.contains($0.id) }
        let isStanding = settings.standingLists.contains { $0.list == list }
        guard isLongPress || isAskedFor || isStanding || networkKind == .mobile else {
            // It was Wi-Fi that made asking unnecessary.
            return download(items, as: list, at: .source, waitsForWiFi: true, insists: true, now: now)
        }
        // A quality that would bring the same bytes as a better one is no choice.
        var choices: [DownloadOffer.Choice] = []
        for quality in Quality.allCases where !items.isEmpty {
            let choice = DownloadOffer.Choice(quality: quality, size: size(of: items, at: quality))
            if choice.size != choices.last?.size, choice.size > 0 || !isAskedFor { choices.append(choice) }
        }
        offer = (DownloadOffer(list: list, name: name, choices: choices, isAskedFor: isAskedFor), items)
    }

    mutating func acceptOffer(at quality: Quality, waitsForWiFi: Bool, now: Timestamp) {
        guard let (view, items) = offer else { return }
        offer = nil
        settings.standingLists = settings.standingLists.map {
            $0.list == view.list ? .init(list: view.list, quality: quality) : $0
        }
        download(items, as: view.list, at: quality, waitsForWiFi: waitsForWiFi, insists: true, now: now)
    }

    mutating func keepUpToDate(_ list: ListID, _ isOn: Bool) {
        settings.standingLists.removeAll { $0.list == list }
        guard isOn else { return downloads.release(from: list) { $0.isCancelled } }
        let qualities = downloads.active.filter { $0.lists.contains(list) }.map { $0.profile.quality }
        settings.standingLists.append(.init(list: list, quality: qualities.min() ?? .source))
    }

    /// What has left the playlist stays on the device until it is evicted, since its drive may only be away.
    mutating func follow(_ list: ListID, holding items: [Item], at now: Timestamp) {
        guard isOpen, let standing = settings.standingLists.first(where: { $0.list == list }) else { return }
        let present = Set(items.map { $0.id })
        downloads.release(from: list) { !present.contains($0.item.id) && !$0.isCancelled }
        download(
            items.filter { $0.is(.cacheable) }, as: list, at: standing.quality, waitsForWiFi: true,
            insists: false,
            now: now)
    }

    /// A track that was also downloaded with another list stays.
    mutating func removeList(_ list: ListID) -> [Effect] {
        let ending = downloads.active.filter { $0.lists == [list] }
        offer = nil
        if downloads.all.contains(where: { $0.item.isEpisode && $0.item.storageGroup == list }) {
            return removeAlbum(list)
        }
        settings.standingLists.removeAll { $0.list == list }
        downloads.release(from: list) { _ in true }
        return removeCopies(of: Set(ending.map { $0.item.id }))
    }

    mutating func removeAlbum(_ album: ListID) -> [Effect] {
        let known = downloads.active.map { $0.item } + inventory.copies.values.compactMap { $0.item }
        return remove(Set(known.filter { $0.storageGroup == album }.map { $0.id }))
    }

    mutating func remove(_ items: Set<ItemID>) -> [Effect] {
        downloads.cancel(items, standing: settings.standingLists.map { $0.list } + [.newEpisodes])
        return removeCopies(of: items)
    }

    mutating func clear() -> [Effect] {
        let items = inventory.copies.keys.map { $0.item } + downloads.all.map { $0.item.id }
        settings.standingLists = []
        downloads.cancel(Set(items), standing: [.newEpisodes])
        return removeCopies(of: Set(items))
    }

    /// Undoes a removal, by downloading again.
    mutating func bringBack(
        _ removed: [Download], standing: [CacheSettings.StandingList], at now: Timestamp
    )
        -> [Effect]
    {
        let before = downloads
        downloads.restore(removed)
        var new = settings
        new.standingLists += standing.filter { old in !new.standingLists.contains { $0.list == old.list } }
        return handle(.configure(new), at: now) + saveDownloads(since: before)
    }

    mutating func download(
        _ items: [Item], as list: ListID, at quality: Quality, waitsForWiFi: Bool, insists: Bool,
        now: Timestamp
    ) {
        let wanted = items.map { (item: $0, profile: chooser.rendition(of: $0, atLeast: quality).profile) }
        hasOverflowed = !downloads.add(
            wanted, to: list, waitsForWiFi: waitsForWiFi, insists: insists, at: now)
        if insists { tryAgain() }
    }

    mutating func removeCopies(of items: Set<ItemID>) -> [Effect] {
        declined.formUnion(items)
        plays.removeAll { items.contains($0.item.id) }
        isDiskFull = false
        hasOverflowed = false
        let doomed = inventory.copies.values.filter { items.contains($0.rendition.item) }
        diskChanges.add(doomed.ordered { $0.goes(before: $1) }.map { .remove($0.rendition) })
        return transfers.stop { items.contains($0.want.item.id) }.map { .stop($0) }
    }

    /// What is left to fetch.
    private func size(of items: [Item], at quality: Quality) -> ByteCount {
        items.prefix(Downloads.countLimit).reduce(0) { total, item in
            let rendition = chooser.rendition(of: item, atLeast: quality)
            return total + (chooser.has(rendition) ? 0 : item.size(at: rendition.profile.quality))
        }
    }
}

extension Item {
    /// What it is listed under among the things on the device.
    var storageGroup: ListID { ListID(rawValue: albumID?.rawValue ?? id.rawValue) }
}
