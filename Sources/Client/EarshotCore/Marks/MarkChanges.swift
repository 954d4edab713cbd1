import EarshotModel

/// Turns ratings, and favourite albums and artists, into operations, and shows them before the server has them.
///
/// A listener may have rated tens of thousands of tracks, so the shell keeps what the server has. This holds only
/// what lies over that.
public struct MarkChanges: Sendable {
    /// Each takes the marks as they are shown now, for undo. `subject` is what the listener calls them.
    public enum Event: Sendable {
        /// 0 takes a rating away.
        case rate(_ marks: [Mark], rating: Int, subject: String)
        case setFavourite(_ marks: [Mark], isFavourite: Bool, subject: String)
        /// The shell is about to ask the server for its marks. It makes up the token.
        case reading(_ token: RequestToken)
        /// It now shows the answer.
        case read(_ token: RequestToken)
    }

    struct Edit {
        let name: EditName
        let change: Change
        let undo: [Change]
    }

    /// One for each id that has changed.
    public private(set) var changes: [Mark] = []
    /// The server has these, but the shell's copy may be older.
    private var delivered: [Change] = []
    /// How many of them the latest reading includes.
    private var reading: (token: RequestToken, count: Int)?

    mutating func handle(_ event: Event, pending: [PendingOperation]) -> Edit? {
        switch event {
        case .rate(let marks, let rating, let subject):
            let rating = rating.clamped(to: 0...Mark.highestRating)
            let changed = marks.prefix(Entry.countLimit).filter { $0.rating ?? 0 != rating }
            let undo = (0...Mark.highestRating).map { old in
                Change.rate(changed.filter { $0.rating ?? 0 == old }.map { $0.id }, rating: old)
            }
            guard !changed.isEmpty else { return nil }
            return Edit(
                name: EditName(.rate, subject), change: .rate(changed.map { $0.id }, rating: rating),
                undo: undo.filter { $0.entryCount > 0 })
        case .setFavourite(let marks, let isFavourite, let subject):
            let ids = marks.prefix(Entry.countLimit).filter { $0.isFavourite ?? false != isFavourite }.map {
                $0.id
            }
            guard !ids.isEmpty else { return nil }
            return Edit(
                name: EditName(isFavourite ? .favourite : .unfavourite, subject),
                change: .setFavourite(ids, isFavourite: isFavourite),
                undo: [.setFavourite(ids, isFavourite: !isFavourite)])
        case .reading(let token):
            reading = (token, delivered.count)
        case .read(let token):
            guard let reading, reading.token == token else { break }
            delivered.removeFirst(reading.count)
            self.reading = nil
            review(pending: pending)
        }
        return nil
    }

    mutating func confirm(_ applied: [PendingOperation], pending: [PendingOperation]) {
        delivered += applied.map { $0.operation.change }.filter { $0.isMark }
        review(pending: pending)
    }

    mutating func review(pending: [PendingOperation]) {
        var places: [String: Int] = [:]
        var marks: [Mark] = []
        func update(_ ids: [String], _ change: (inout Mark) -> Void) {
            for id in ids {
                let place = places[id] ?? marks.count
                if place == marks.count { marks.append(Mark(id: id)) }
                places[id] = place
                change(&marks[place])
            }
        }
        for change in delivered + pending.map({ $0.operation.change }) {
            if case .rate(let ids, let rating) = change { update(ids) { $0.rating = rating } }
            if case .setFavourite(let ids, let isFavourite) = change {
                update(ids) { $0.isFavourite = isFavourite }
            }
        }
        changes = marks
    }
}

extension Change {
    var isMark: Bool {
        switch self {
        case .rate, .setFavourite: true
        default: false
        }
    }
}
