import EarshotModel

extension Cache {
    /// The labels are kept, because the disk may not have been read yet, and only the leading tab changes copies.
    mutating func relabel(_ corrected: [Item]) -> [Effect] {
        labels.add(corrected)
        guard !labels.isEmpty else { return [] }
        let before = downloads
        downloads.relabel(corrected.isEmpty ? labels : ItemCorrections(corrected))
        invalidate(.everything)
        return saveDownloads(since: before)
    }

    var relabellings: [CopyChange] {
        guard !labels.isEmpty else { return [] }
        let stale = inventory.copies.values.filter { $0.item != $0.item.map(labels.applied) }
        return stale.ordered { $0.isBetter(than: $1) }.compactMap { copy in
            copy.item.map { .relabel(copy.rendition, labels.applied(to: $0)) }
        }
    }
}
