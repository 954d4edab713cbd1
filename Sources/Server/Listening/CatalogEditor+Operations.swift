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
        var refused: [RefusedOperation] = []
        for operation in operations {
            do {
                try operation.id.check(as: "an operation")
                guard try !db.exists("operation WHERE user_id = \(userID) AND id = \(operation.id)") else {
                    continue
                }
                try apply(operation)
                try db.execute("INSERT INTO operation VALUES (\(userID), \(operation.id))")
            } catch let error as APIError {
                refused.append(RefusedOperation(id: operation.id, error: error))
            }
        }
        return Receipt(refused: refused)
    }

    var userID: UserID { library.viewer.user.id }

    /// Each case throws its refusal before it writes.
    private func apply(_ operation: ListenerOperation) throws {
        switch operation.change {
        case .played(let item):
            try recordPlay(operation.id, of: item, at: operation.madeAt)
        case .createPlaylist(let id, let name):
            try createPlaylist(id, named: name)
        case .renamePlaylist(let id, let name):
            try playlist(id).rename(to: name)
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
