import EarshotModel

/// How to make one list of entries out of an earlier one. A long list changes a little at a time, and writing
/// all of it out for a shell would hold up the tap that changed it.
public struct EntryListPatch: Equatable, Sendable {
    public enum Piece: Equatable, Sendable {
        /// A stretch of the earlier list.
        case kept(from: Int, count: Int)
        case added(_ entry: Entry)
    }

    public private(set) var pieces: [Piece] = []

    package init(from old: [Entry], to new: [Entry]) {
        // Most edits leave both ends alone, and comparing is much cheaper than hashing.
        let head = old.sharedPrefixCount(with: new)
        let tail = old[head...].reversed().sharedPrefixCount(with: new[head...].reversed())
        var places: [EntryID: Int] = [:]
        for place in head..<(old.count - tail) { places[old[place].id] = place }

        keep(from: 0, count: head)
        for entry in new[head..<(new.count - tail)] {
            if let place = places[entry.id], old[place] == entry {
                keep(from: place, count: 1)
            } else {
                pieces.append(.added(entry))
            }
        }
        keep(from: old.count - tail, count: tail)
    }

    private mutating func keep(from place: Int, count: Int) {
        if case .kept(let start, let length) = pieces.last, start + length == place {
            pieces[pieces.count - 1] = .kept(from: start, count: length + count)
        } else if count > 0 {
            pieces.append(.kept(from: place, count: count))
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

extension Sequence where Element: Equatable {
    func sharedPrefixCount(with other: Self) -> Int {
        zip(self, other).lazy.prefix { $0 == $1 }.reduce(0) { count, _ in count + 1 }
    }
}
