import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogEditor {
    /// Applies those that are new. One that is refused changes nothing, and does not hold up the rest.
    public func apply(_ operations: [ListenerOperation]) throws -> Receipt {
        guard operations.count <= ListenerOperation.batchLimit else {
            throw APIError(.badRequest, "Send at most \(ListenerOperation.batchLimit) operations at a time.")
        }
        guard operations.reduce(0, { $0 + $1.change.entryCount }) <= Entry.countLimit else {
            throw APIError(
                .badRequest, "Send operations that name at most \(Entry.countLimit) entries at a time.")
        }
        var refused: [RefusedOperation] = []
        for operation in operations {
            do {
                try operation.id.check(as: "an operation")
                if try isNew(operation) { try apply(operation) }
            } catch let error as APIError {
                refused.append(RefusedOperation(id: operation.id, error: error))
            }
        }
        try OperationLog(db: db, user: userID).prune()
        return Receipt(refused: refused)
    }

    var userID: UserID { library.viewer.user.id }

    /// For `FROM`: a table `song` that has the item's present `id`, if it is music that the listener may see.
    func song(_ item: ItemID) -> SQL {
        item.songKey != nil
            ? "(SELECT \(item) AS id) AS song"
            : "(SELECT track.id FROM \(library.everyTrack) AND track.id = \(CatalogReader.current(item))) AS song"
    }

    /// Notes it, also if it is then refused: sent again, it must not take effect after its successors.
    private func isNew(_ operation: ListenerOperation) throws -> Bool {
        // A play is its own record.
        if case .played = operation.change { return true }
        return try OperationLog(db: db, user: userID).admit(operation)
    }

    /// Each case throws its refusal before it writes.
    private func apply(_ operation: ListenerOperation) throws {
        switch operation.change {
        case .played(let item):
            try recordPlay(operation.id, of: item, at: operation.madeAt)
        case .reached(let item, let position, let isHeard):
            try record(
                ResumePoint(item: item, position: position, isHeard: isHeard, changedAt: operation.madeAt))
        case .createPlaylist(let id, let name):
            try createPlaylist(id, named: name)
        case .renamePlaylist(let id, let name):
            try playlist(id).rename(to: name, at: operation.madeAt)
        case .movePlaylist(let id, let next):
            try playlist(id).move(before: next)
        case .deletePlaylist(let id):
            try playlist(id).setDeleted(true)
        case .restorePlaylist(let id):
            try playlist(id).setDeleted(false)
        case .addEntries(let slots, let id, let next):
            try playlist(id).add(slots, before: next)
        case .moveEntry(let entry, let id, let next):
            try playlist(id).move(entry, before: next)
        case .removeEntries(let entries, let id):
            try playlist(id).remove(entries)
        }
    }
}
