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
        var rows: [String] = []
        try forEachFile(mentioning: ["\(name)\0"]) { file, tags, encoding in
            rows += (tags[name] ?? []).map { "\(file) \(encoding.repair($0).tidied.nameKey)" }
        }
        let tag = RawTag(name: name, rows: rows)
        known[name] = tag
        return tag
    }

    /// Visits the audio files whose stored tags hold one of these texts. A zero ends each name there.
    func forEachFile(
        mentioning texts: [String],
        _ visit: (_ file: Int64, _ tags: [String: [String]], TextEncoding) throws -> Void
    ) throws {
        let mentions: [SQL] = texts.map { "instr(content, \(Array($0.utf8)))" }
        try db.forEachRow(
            """
            SELECT number, content, encoding FROM file
            WHERE kind = \(FileKind.audio) AND (\(SQL(joining: mentions, with: " OR ")))
            """
        ) { try visit($0.number(), Tags(bytes: $0["content"]).byName, $0["encoding"] ?? .western) }
    }
}
