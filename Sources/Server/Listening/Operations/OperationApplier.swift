import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// Applies the changes that a listener's device sends, each only once.
public struct OperationApplier {
    private let editor: LibraryEditor
    private let log: OperationLog

    public init(_ editor: LibraryEditor) {
        self.editor = editor
        self.log = OperationLog(db: editor.db, user: editor.library.viewer.user.id)
    }

    /// Applies those that are new. One that is refused changes nothing, and does not hold up the rest.
    public func apply(_ operations: [ListenerOperation], sentAt: Timestamp? = nil) throws -> Receipt {
        guard operations.count <= ListenerOperation.batchLimit else {
            throw APIError(.badRequest, "Send at most \(ListenerOperation.batchLimit) operations at a time.")
        }
        guard operations.reduce(0, { $0 + $1.change.entryCount }) <= Entry.countLimit else {
            throw APIError(
                .badRequest, "Send operations that name at most \(Entry.countLimit) entries at a time.")
        }
        let now = try editor.db.now()
        let lag = sentAt.map { max(now - max($0, 0), 0) } ?? ChangeTime.usualLag
        var refused: [RefusedOperation] = []
        for operation in operations {
            do {
                try operation.id.check(as: "an operation")
                if try isNew(operation) { try apply(operation, at: ChangeTime(operation.madeAt, lag: lag)) }
            } catch let error as APIError {
                refused.append(RefusedOperation(id: operation.id, error: error))
            }
        }
        try log.prune()
        return Receipt(refused: refused)
    }

    /// Notes it, also if it is then refused: sent again, it must not take effect after its successors.
    private func isNew(_ operation: ListenerOperation) throws -> Bool {
        // A play is its own record.
        if case .played = operation.change { return true }
        return try log.admit(operation)
    }

    /// Each case throws its refusal before it writes.
    private func apply(_ operation: ListenerOperation, at time: ChangeTime) throws {
        switch operation.change {
        case .played(let item):
            try editor.recordPlay(operation.id, of: item, at: operation.madeAt)
        case .reached(let item, let position, let isHeard):
            let point = ResumePoint(
                item: item, position: position, isHeard: isHeard, changedAt: operation.madeAt)
            try editor.resumePoints.record(point)
            try editor.recordInAudiobook(point)
        case .rate(let ids, let rating):
            try editor.setRating(rating == 0 ? nil : rating, on: ids, at: time)
        case .setFavourite(let ids, let isFavourite):
            try editor.setFavourite(isFavourite, on: ids, at: time)
        case .createSmartPlaylist(let id, let name, let rules):
            try editor.createSmartPlaylist(id, named: name, rules: rules)
        case .setRules(let id, let rules):
            try editor.playlist(id).setRules(rules, at: time)
        case .describePlaylist(let id, let comment):
            try editor.playlist(id).setComment(comment, at: time)
        case .createPlaylist(let id, let name):
            try editor.createPlaylist(id, named: name)
        case .renamePlaylist(let id, let name):
            try editor.playlist(id).rename(to: name, at: time)
        case .movePlaylist(let id, let next):
            try editor.playlist(id).move(before: next)
        case .deletePlaylist(let id):
            try editor.playlist(id).setDeleted(true)
        case .restorePlaylist(let id):
            try editor.playlist(id).setDeleted(false)
        case .addEntries(let slots, let id, let next):
            try editor.playlist(id).add(slots, before: next)
        case .moveEntry(let entry, let id, let next):
            try editor.playlist(id).move(entry, before: next)
        case .removeEntries(let entries, let id):
            try editor.playlist(id).remove(entries)
        }
    }
}
