import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// The history of edits, and their corrections. Nothing is ever overwritten: an edit is undone by being marked so.
struct EditTable {
    private static let columns: SQL = "id, kind, made_at, is_undone, summary"

    let db: Connection

    /// A column that holds the value in force.
    static func ruling(_ aspect: Aspect, of subject: SQL) -> SQL {
        "(SELECT value FROM ruling WHERE subject = \(subject) AND aspect = \(aspect))"
    }

    /// `nil` if all of it is so already. Otherwise all is stored, so that it stands when earlier edits are undone.
    func add(_ plan: PlannedEdit, by user: UserID) throws -> (number: Int64, id: EditID)? {
        let hasNews = try plan.corrections.contains { correction in
            let ruling = Self.ruling(correction.aspect, of: "\(correction.subject)")
            return try db.one("SELECT \(ruling) IS NOT \(correction.value) AS is_new") { try $0["is_new"] }
        }
        guard hasNews else { return nil }
        let id = EditID.unique()
        let number = try db.insert(
            "INSERT INTO edit (id, user_id, kind, summary) VALUES (\(id), \(user), \(plan.kind), x'')")
        for correction in plan.corrections {
            try db.execute(
                """
                INSERT INTO correction (subject, aspect, edit, value)
                VALUES (\(correction.subject), \(correction.aspect), \(number), \(correction.value))
                """)
        }
        return (number, id)
    }

    func describe(_ edit: Int64, as summary: EditSummary) throws {
        try db.execute("UPDATE edit SET summary = \(json: summary) WHERE number = \(edit)")
    }

    func mark(_ id: EditID, isUndone: Bool, by user: User) throws -> (number: Int64, edit: Edit) {
        try db.first(
            """
            UPDATE edit SET is_undone = \(isUndone) WHERE id = \(id) AND \(Self.isOpen(to: user))
            RETURNING number, \(Self.columns)
            """
        ) {
            try ($0.number(), Self.decode($0))
        }
        .orNotFound(.edit)
    }

    func page(_ request: PageRequest, for user: User) throws -> Page<Edit> {
        try db.page(
            request, select: Self.columns, from: "edit WHERE \(Self.isOpen(to: user))",
            orderBy: "number DESC", decode: Self.decode)
    }

    /// For the resolver.
    func corrections(in folder: StoredFolder) throws -> [TrackTable.Place: TrackCorrections] {
        var corrections: [TrackTable.Place: TrackCorrections] = [:]
        try db.forEachRow(
            """
            SELECT file, start, aspect, value
            FROM file CROSS JOIN track ON track.file = file.number CROSS JOIN ruling ON subject = track.id
            WHERE folder = \(folder.number)
            """
        ) { row in
            let place = try TrackTable.Place(file: row["file"], start: row["start"])
            let aspect: Aspect = try row["aspect"]
            if aspect.isTag {
                corrections[place, default: TrackCorrections()].tags[aspect.rawValue] = try row.lines("value")
            } else if aspect == .pinnedTo {
                corrections[place, default: TrackCorrections()].album = try row["value"]
            }
        }
        return corrections
    }

    /// Others see only their own, since an edit may name music that they may not hear.
    private static func isOpen(to user: User) -> SQL {
        "(\(user.isOwner) OR user_id = \(user.id))"
    }

    private static func decode(_ row: Row) throws -> Edit {
        try Edit(
            id: row["id"], kind: row["kind"], madeAt: row["made_at"], isUndone: row["is_undone"],
            summary: row.json("summary"))
    }
}
