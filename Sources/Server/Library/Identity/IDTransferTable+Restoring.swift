import Database
import ServerCore

// A merged album or artist has no row left, so it comes back as a new row of the same name.
extension IDTransferTable {
    /// Gives the album `heir` the id and the marks of each of these former rows that had its name. Returns the rows
    /// that had the marks.
    func restoreAlbum(named name: String, among formerRows: [Int64], to heir: Int64) throws -> [Int64] {
        try restore(named: name, where: "old_row IN (SELECT value FROM \(each: formerRows))", to: heir)
    }

    /// The same for an artist. With `standIn`, only if that is who has the marks.
    func restoreArtist(named name: String, from standIn: Int64?, to heir: Int64) throws -> [Int64] {
        try restore(named: name, where: standIn.map(isHeld) ?? "1", to: heir)
    }

    /// It has come back before, as a row that has not been merged since.
    private static let isBack: SQL = """
        (is_return AND heir_id NOT IN (SELECT old_id FROM id_transfer WHERE current_id = transfer.current_id))
        """

    private func isHeld(by row: Int64) -> SQL {
        "current_id = (SELECT id FROM \(table) WHERE number = \(row))"
    }

    private func restore(named name: String, where condition: SQL, to heir: Int64) throws -> [Int64] {
        // One that was merged into the heir itself has its marks there already, but may have the earlier id.
        let needsRestoring: SQL = "iif(\(table).number = \(heir), old_born < born, NOT \(Self.isBack))"
        let transfers = try db.all(
            """
            SELECT transfer.number, old_row FROM id_transfer AS transfer JOIN \(table) ON id = current_id
            WHERE transfer.name = \(name) AND \(condition) AND \(needsRestoring)
            ORDER BY old_born, transfer.number
            """
        ) { try (number: $0.number(), oldRow: $0["old_row"] as Int64) }

        return try transfers.map { transfer in
            let reversal = try reverse(transfer.number)
            let keepsOldID = try givesItsID(reversal.returning, named: name, to: member(inRow: heir))
            let number = try add(from: reversal.returning, to: heir, keepsOldID: keepsOldID)
            try db.execute(
                """
                UPDATE id_transfer SET name = \(name), old_row = \(transfer.oldRow), is_return = 1
                WHERE number = \(number)
                """)
            try leaveMarks(of: heir, with: reversal.standIn)
            return reversal.standIn
        }
    }

    /// Of namesakes, the first to be known gives the id, since the others may have lasted only for part of a retag.
    /// An id that the heir has taken over from another name always gives way.
    private func givesItsID(
        _ returning: IDGroup.Member, named name: String, to heir: IDGroup.Member
    ) throws -> Bool {
        let hasAnothersID = try db.first(
            "SELECT name FROM id_transfer WHERE current_id = \(heir.id) AND keeps_old_id ORDER BY number DESC LIMIT 1"
        ) { try ($0["name"] as String?) != name }
        return hasAnothersID == true || returning.born < heir.born
    }
}
