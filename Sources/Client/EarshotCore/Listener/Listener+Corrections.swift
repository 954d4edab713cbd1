import EarshotModel

// Following the owner's edits of the library.

extension Listener {
    var askingForCorrections: [Effect] { [.readCorrections(since: correctionsSeen)] }

    mutating func take(_ corrected: CorrectedItems) -> [Effect] {
        // An answer that another has overtaken is out of date. An empty one may come from a restored server.
        guard corrected.revision > correctionsSeen ?? -1 || corrected.items.isEmpty else { return [] }
        correctionsSeen = max(corrected.revision, 0)
        guard !corrected.items.isEmpty else { return corrected.hasMore ? askingForCorrections : [] }

        if player.relabel(ItemCorrections(corrected.items)) {
            outline.follow(player.queue, isRelabelled: true)
            autosave.noteRelabelled()
        }
        return cache.relabel(corrected.items).map { .cache($0) }
            + (corrected.hasMore ? askingForCorrections : [])
    }
}
