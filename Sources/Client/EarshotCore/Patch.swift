import EarshotModel

/// How to make one list of entries out of an earlier one. A long list changes a little at a time, and writing
/// all of it out for a shell would hold up the tap that changed it.
public struct Patch: Equatable, Sendable {
    public enum Piece: Equatable, Sendable {
        /// A stretch of the earlier list.
        case kept(from: Int, count: Int)
        case added(Entry)
    }

    public private(set) var pieces: [Piece] = []

    init(from old: [Entry], to new: [Entry]) {
        var places = [EntryID: Int](minimumCapacity: old.count)
        for (place, entry) in old.enumerated() { places[entry.id] = place }
        for entry in new {
            guard let place = places[entry.id], old[place] == entry else {
                pieces.append(.added(entry))
                continue
            }
            if case .kept(let start, let count) = pieces.last, start + count == place {
                pieces[pieces.count - 1] = .kept(from: start, count: count + 1)
            } else {
                pieces.append(.kept(from: place, count: 1))
            }
        }
    }

    public func applied(to old: [Entry]) -> [Entry] {
        pieces.flatMap { piece -> ArraySlice<Entry> in
            switch piece {
            case .kept(let start, let count): old.dropFirst(start).prefix(count)
            case .added(let entry): [entry]
            }
        }
    }
}
