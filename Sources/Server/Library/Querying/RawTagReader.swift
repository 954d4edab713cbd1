import Database
import Media
import ServerCore
import Text

/// All the values of a tag that has no index.
struct RawTag: Hashable {
    /// In `RuleTable.rawTag`, what a rule compares.
    static let column: SQL = "substr(value, instr(value, ' ') + 1)"

    let name: String
    /// Each is the number of a file, a space and the value's key, since a bound list has only one column.
    let rows: [String]

    static func == (one: Self, other: Self) -> Bool { one.name == other.name }

    func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

/// Reads such a tag from every file that mentions it, once, however many rules ask for it.
final class RawTagReader {
    private let db: Connection
    private var known: [String: RawTag] = [:]

    init(db: Connection) {
        self.db = db
    }

    func tag(named name: String) throws -> RawTag {
        if let tag = known[name] { return tag }
        let mention = Array(name.utf8) + [0]
        let rows = try db.all(
            "SELECT number, content, encoding FROM file WHERE kind = \(FileKind.audio) AND instr(content, \(mention))"
        ) { row in
            let encoding: TextEncoding = try row["encoding"] ?? .western
            let values = try Tags(bytes: row["content"]).byName[name] ?? []
            return try values.map { try "\(row.number()) \(encoding.repair($0).tidied.nameKey)" }
        }
        let tag = RawTag(name: name, rows: rows.flatMap(\.self))
        known[name] = tag
        return tag
    }
}
