import EarshotModel

extension Cache {
    /// The corrections are kept, because the disk may not have been read yet, and only the leading tab changes copies.
    mutating func relabel(_ corrected: [Item]) -> [Effect] {
        corrections.add(corrected)
        guard !corrections.isEmpty else { return [] }
        let before = downloads
        downloads.relabel(corrected.isEmpty ? corrections : ItemCorrections(corrected))
        invalidate(.everything)
        return saveDownloads(since: before)
    }

    /// What was saved with a relabelled copy, such as its search keys, is outdated too.
    mutating func relabelCopies() -> [CopyChange] {
        let changes = relabellings
        for case .relabel(let rendition, let item) in changes
        where inventory.copies[rendition]?.isWhole == true {
            offlineDataUpdates.add(item)
        }
        return changes
    }

    mutating func updateOfflineData() -> [Effect] {
        guard !network.isOffline, let item = offlineDataUpdates.next() else { return [] }
        return [.saveOfflineData(item, OfflineData(for: item))]
    }

    private var relabellings: [CopyChange] {
        guard !corrections.isEmpty else { return [] }
        let stale = inventory.copies.values.filter { $0.item != $0.item.map(corrections.applied) }
        return stale.ordered { $0.isBetter(than: $1) }.compactMap { copy in
            copy.item.map { .relabel(copy.rendition, corrections.applied(to: $0)) }
        }
    }
}
