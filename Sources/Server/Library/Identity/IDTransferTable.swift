import Database
import EarshotModel
import Storage

/// Passes the marks of a track, an album or an artist that has gone to another, and takes that back if it returns.
///
/// Each transfer is recorded. To change an `IDGroup`, every member first gets its own marks back, and then they are
/// moved again as the new group calls for. So transfers can be reversed in any order.
struct IDTransferTable {
    enum Subject {
        case track
        case album
        case artist
    }

    /// What a reversed transfer has set free.
    struct Reversal {
        /// No row has it yet.
        let returning: IDGroup.Member
        /// The row that had the marks meanwhile.
        let standIn: Int64
    }

    let db: Connection
    let subject: Subject

    private var marks: MarkMover { MarkMover(db: db) }

    var table: SQL {
        switch subject {
        case .track: "track"
        case .album: "album"
        case .artist: "artist"
        }
    }

    /// Of a row of the table. An artist may be in several.
    private var root: SQL? {
        switch subject {
        case .track:
            "(SELECT root FROM file JOIN folder ON folder.number = folder WHERE file.number = track.file)"
        case .album: "root"
        case .artist: nil
        }
    }

    func member(inRow row: Int64) throws -> IDGroup.Member {
        try db.one("SELECT id, born FROM \(table) WHERE number = \(row)") {
            try IDGroup.Member(id: $0["id"], born: $0["born"])
        }
    }

    /// Deletes the row `old`, to which nothing may refer any more. Unless `keepsOldID` says which of the two ids is
    /// shown, it is the one that has been known longer. Only one that has a `name` can be restored.
    func merge(_ old: Int64, named name: String?, into heir: Int64, keepsOldID: Bool? = nil) throws {
        let gone = try member(inRow: old)
        try db.execute("DELETE FROM \(table) WHERE number = \(old)")
        let keepsOldID = try keepsOldID ?? (gone.born < member(inRow: heir).born)
        let transfer = try add(from: gone, to: heir, keepsOldID: keepsOldID)
        try db.execute("UPDATE id_transfer SET name = \(name), old_row = \(old) WHERE number = \(transfer)")
    }

    /// No row may have the id of `gone` any more. Returns the number of the transfer.
    @discardableResult
    func add(from gone: IDGroup.Member, to heir: Int64, keepsOldID: Bool) throws -> Int64 {
        let kept = try member(inRow: heir)
        // A merger that the owner made between the two, or from the id that is given up, has nothing left to do.
        let givenUp = keepsOldID ? kept.id : gone.id
        try db.execute(
            "DELETE FROM alias WHERE id IN (\(gone.id), \(kept.id)) AND (id = \(givenUp) OR successor = \(givenUp))"
        )

        let oldGroup = try dissolveGroup(shownAs: gone)
        let heirGroup = try dissolveGroup(shownAs: kept)
        let number = try db.insert(
            """
            INSERT INTO id_transfer (old_id, old_born, heir_id, heir_born, keeps_old_id, current_id)
            VALUES (
                \(oldGroup.head.id), \(oldGroup.head.born), \(heirGroup.head.id), \(heirGroup.head.born),
                \(keepsOldID), \(keepsOldID ? gone.id : kept.id))
            """)
        let transfer = IDGroup.Transfer(
            number: number, old: oldGroup.head, heir: heirGroup.head, keepsOldID: keepsOldID)
        try label(heir, as: form(heirGroup.adding(transfer, from: oldGroup)))
        return number
    }

    func reverse(_ number: Int64) throws -> Reversal {
        let (transfer, standIn) = try db.one(
            """
            SELECT id_transfer.*, holder.number AS holder FROM id_transfer JOIN \(table) AS holder ON id = current_id
            WHERE id_transfer.number = \(number)
            """
        ) { try (IDGroup.Transfer(row: $0), $0["holder"] as Int64) }
        let (returning, staying) = try dissolveGroup(shownAs: member(inRow: standIn)).split(at: transfer)
        try db.execute("DELETE FROM id_transfer WHERE number = \(number)")
        try label(standIn, as: form(staying))
        return Reversal(returning: try form(returning), standIn: standIn)
    }

    /// Gives the stand-in, for good, the marks on `row` of the users who may hear only the stand-in.
    func leaveMarks(of row: Int64, with standIn: Int64) throws {
        guard let root else { return }
        func listeners(of row: Int64) -> SQL {
            "SELECT user_id FROM user_root WHERE root = (SELECT \(root) FROM \(table) WHERE number = \(row))"
        }
        let users = try db.all("\(listeners(of: standIn)) EXCEPT \(listeners(of: row))") {
            try $0["user_id"] as UserID
        }
        guard !users.isEmpty else { return }
        try marks.move(from: member(inRow: row).id, to: member(inRow: standIn).id, madeBy: users)
    }

    func label(_ row: Int64, as member: IDGroup.Member) throws {
        try db.execute("UPDATE \(table) SET id = \(member.id), born = \(member.born) WHERE number = \(row)")
    }

    /// Gives each member its own marks back.
    private func dissolveGroup(shownAs current: IDGroup.Member) throws -> IDGroup {
        let transfers = try db.all(
            "SELECT * FROM id_transfer WHERE current_id = \(current.id)", IDGroup.Transfer.init)
        let group = IDGroup(transfers: transfers) ?? IDGroup(head: current)
        for id in group.otherIDs.reversed() {
            try db.execute("DELETE FROM alias WHERE id = \(id)")
            try marks.moveBack(from: current.id, to: id)
        }
        return group
    }

    /// Puts the marks of all members under one id, and returns that member.
    private func form(_ group: IDGroup) throws -> IDGroup.Member {
        let current = group.current
        let replaced = group.replacedIDs
        for id in group.otherIDs {
            let isCopy = subject == .track && !replaced.contains(id)
            try marks.move(from: id, to: current.id, edits: isCopy ? .songNames : .all)
            try db.execute("INSERT OR REPLACE INTO alias VALUES (\(id), \(current.id), 0)")
        }
        try db.execute(
            """
            UPDATE id_transfer SET current_id = \(current.id)
            WHERE number IN (SELECT value FROM \(each: group.transfers.map(\.number))) AND current_id != \(current.id)
            """)
        return current
    }
}

extension IDGroup.Transfer {
    fileprivate init(row: Row) throws {
        try self.init(
            number: row.number(), old: IDGroup.Member(id: row["old_id"], born: row["old_born"]),
            heir: IDGroup.Member(id: row["heir_id"], born: row["heir_born"]), keepsOldID: row["keeps_old_id"])
    }
}
