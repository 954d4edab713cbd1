import EarshotModel

// Keeping episodes on the device, unasked.

extension ListID {
    /// Stands for the episodes that have downloaded by themselves.
    static let newEpisodes = ListID(rawValue: "new episodes")
}

extension Cache {
    /// How many of the newest unheard episodes are kept downloaded.
    static let newEpisodeLimit = 10

    /// Downloads the new ones, and renews those that have been made again. One that has been heard may be evicted,
    /// unless the listener asked for it.
    mutating func followEpisodes(at now: Timestamp) -> [Effect] {
        guard isOpen, let (all, unheard) = episodes else { return [] }
        let before = downloads
        let downloaded = Set(downloads.all.map { $0.item.id })
        for episode in all where downloaded.contains(episode.id) {
            _ = downloads.update(episode, onlyOnWiFi: true, for: chooser.decoders)
        }

        let wanted = Array(unheard.prefix(settings.downloadsNewEpisodes ? Self.newEpisodeLimit : 0))
        downloads.release(from: .newEpisodes) { download in !wanted.contains { $0.id == download.item.id } }
        if !wanted.isEmpty {
            download(wanted, as: .newEpisodes, at: .source, waitsForWiFi: true, insists: false, now: now)
        }
        return saveDownloads(since: before)
    }
}

extension Download {
    /// Those under which its progress is shown. An episode is also a list of its own, however it came.
    var shownLists: [ListID] {
        item.isEpisode && !lists.contains(item.storageGroup) ? lists + [item.storageGroup] : lists
    }
}
