import EarshotModel

/// A change that is to become an operation, with the items of the entries that it adds.
struct PlannedChange: Equatable, Sendable {
    let change: Change
    var items: [Item] = []

    /// The same, in steps that each name no more entries than this.
    func split(every limit: Int) -> [Self] {
        guard change.entryCount > limit else { return [self] }
        return stride(from: 0, to: change.entryCount, by: limit).map { start in
            func part<Element>(_ elements: [Element]) -> [Element] {
                Array(elements.dropFirst(start).prefix(limit))
            }
            return switch change {
            case .addEntries(let slots, let id, let next):
                Self(change: .addEntries(part(slots), to: id, before: next), items: part(items))
            case .removeEntries(let entries, let id): Self(change: .removeEntries(part(entries), from: id))
            case .rate(let ids, let rating):
                Self(change: .rate(part(ids), rating: rating))
            case .setFavourite(let ids, let isFavourite):
                Self(change: .setFavourite(part(ids), isFavourite: isFavourite))
            default: self
            }
        }
    }

    static func adding(_ entries: [Entry], to id: PlaylistID, before next: EntryID?) -> Self {
        Self(
            change: .addEntries(entries.map { $0.slot }, to: id, before: next), items: entries.map { $0.item }
        )
    }
}
