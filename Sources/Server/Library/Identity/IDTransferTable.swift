import Database
import EarshotModel
import ServerCore

/// Passes the marks of a track, an album or an artist that has gone to another, and takes that back if it returns.
///
/// Each transfer is recorded. To change an `IDGroup`, every member first gets its own marks back, and then they are
/// moved again as the new group calls for. So transfers can be reversed in any order. Members with no marks join and
/// leave without that, or a retag that merges thousands of albums would take time in the square of their number.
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
        guard try keepsOldID || oldGroup.ids.contains(where: marks.hasMarks) else {
            let transfer = try record(from: oldGroup.head, to: head(ofGroupShownAs: kept), keepsOldID: false)
            for id in oldGroup.ids { try addAlias(from: id, to: kept) }
            try assign(oldGroup.transfers + [transfer], to: kept)
            return transfer.number
        }
        let heirGroup = try dissolveGroup(shownAs: kept)
        let transfer = try record(from: oldGroup.head, to: heirGroup.head, keepsOldID: keepsOldID)
        try label(heir, as: form(heirGroup.adding(transfer, from: oldGroup)))
        return transfer.number
    }

    func reverse(_ number: Int64) throws -> Reversal {
        let (transfer, standIn) = try db.one(
            """
            SELECT id_transfer.*, holder.number AS holder FROM id_transfer JOIN \(table) AS holder ON id = current_id
            WHERE id_transfer.number = \(number)
            """
        ) { try (IDGroup.Transfer(row: $0), $0["holder"] as Int64) }
        let returning = try group(headedBy: transfer.old)
        if try transfer.keepsOldID || returning.ids.contains(where: marks.hasMovedMarks) {
            let staying = try dissolveGroup(shownAs: member(inRow: standIn)).removing(returning)
            try label(standIn, as: form(staying))
        } else {
            for id in returning.ids { try removeAlias(from: id) }
        }
        try db.execute("DELETE FROM id_transfer WHERE number = \(number)")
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

    /// The transfer is in no group until it is assigned to one.
    private func record(
        from old: IDGroup.Member, to heir: IDGroup.Member, keepsOldID: Bool
    ) throws -> IDGroup.Transfer {
        let number = try db.insert(
            """
            INSERT INTO id_transfer (old_id, old_born, heir_id, heir_born, keeps_old_id, current_id)
            VALUES (\(old.id), \(old.born), \(heir.id), \(heir.born), \(keepsOldID), '')
            """)
        return IDGroup.Transfer(number: number, old: old, heir: heir, keepsOldID: keepsOldID)
    }

    /// The latest transfer of a group is always to its head.
    private func head(ofGroupShownAs current: IDGroup.Member) throws -> IDGroup.Member {
        let latest = try db.first(
            "SELECT * FROM id_transfer WHERE current_id = \(current.id) ORDER BY number DESC LIMIT 1",
            IDGroup.Transfer.init)
        return latest?.heir ?? current
    }

    /// The member, with those that had passed their marks to it.
    private func group(headedBy head: IDGroup.Member) throws -> IDGroup {
        let transfers = try db.all(
            """
            WITH RECURSIVE member (id) AS (
                SELECT \(head.id) UNION SELECT old_id FROM member JOIN id_transfer ON heir_id = member.id)
            SELECT id_transfer.* FROM member CROSS JOIN id_transfer ON heir_id = member.id
            """, IDGroup.Transfer.init)
        return IDGroup(head: head, transfers: transfers)
    }

    /// Gives each member its own marks back.
    private func dissolveGroup(shownAs current: IDGroup.Member) throws -> IDGroup {
        let transfers = try db.all(
            "SELECT * FROM id_transfer WHERE current_id = \(current.id)", IDGroup.Transfer.init)
        let group = IDGroup(transfers: transfers) ?? IDGroup(head: current)
        for id in group.otherIDs.reversed() {
            try removeAlias(from: id)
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
            try addAlias(from: id, to: current)
        }
        try assign(group.transfers, to: current)
        return current
    }

    private func assign(_ transfers: [IDGroup.Transfer], to current: IDGroup.Member) throws {
        try db.execute(
            """
            UPDATE id_transfer SET current_id = \(current.id)
            WHERE number IN (SELECT value FROM \(each: transfers.map(\.number))) AND current_id != \(current.id)
            """)
    }

    private func addAlias(from id: String, to current: IDGroup.Member) throws {
        try db.execute("INSERT OR REPLACE INTO alias VALUES (\(id), \(current.id), 0)")
    }

    private func removeAlias(from id: String) throws {
        try db.execute("DELETE FROM alias WHERE id = \(id)")
    }
}

extension IDGroup.Transfer {
    fileprivate init(row: Row) throws {
        try self.init(
            number: row.number(), old: IDGroup.Member(id: row["old_id"], born: row["old_born"]),
            heir: IDGroup.Member(id: row["heir_id"], born: row["heir_born"]), keepsOldID: row["keeps_old_id"])
    }
}
