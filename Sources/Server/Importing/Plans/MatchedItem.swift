import EarshotModel
import Library

/// A `SourceItem` that the library has.
struct MatchedItem: Sendable {
    let place: Int
    let subject: QuerySubject
    /// Its ids here: several only for a file that a cue sheet divides, whose plays go to its first track.
    var targets: [String]
    var marks: SourceMarks
}

extension [MatchedItem] {
    /// With the ids that they have now. A track may have been merged into another since it was matched.
    func current(in library: LibraryReader) throws -> [MatchedItem] {
        let successors = try library.successors(of: flatMap(\.targets))
        return map { item in
            var item = item
            item.targets = item.targets.map { successors[$0] ?? $0 }
            return item
        }
    }
}
