import Database
import Dispatch
import SystemSupport
import TestSupport
import Testing

@Suite struct DatabaseTests {
    static let notes = Migration("CREATE TABLE note (text TEXT, bytes BLOB, number INTEGER)")

    let scratch: Scratch
    var path: FilePath { scratch.path / "test.db" }

    init() throws {
        scratch = try Scratch()
    }

    static func texts(in db: Connection) throws -> [String] {
        try db.all("SELECT text FROM note ORDER BY rowid") { try $0["text"] }
    }

    @Test func valuesComeBackAsTheyWentIn() async throws {
        let database = try await Database(path, migrations: [Self.notes])
        let text = "'); DROP TABLE note; -- \u{0} 周杰倫"
        try await database.write {
            try $0.execute("INSERT INTO note VALUES (\(text), \([UInt8]()), \(Int?.none))")
        }
        let row = try await database.read { db in
            try db.one("SELECT * FROM note") { row -> (String, [UInt8], Int?) in
                try (row["text"], row["bytes"], row["number"])
            }
        }
        #expect(row == (text, [], nil))
        #expect(
            try await database.read { try $0.one("PRAGMA journal_mode") { try $0["journal_mode"] } } == "wal")
    }

    @Test func aColumnOfAnotherTypeIsAnError() async throws {
        let database = try await Database(path, migrations: [])
        await #expect(throws: DatabaseError.wrongType(column: "a", expected: "Int")) {
            try await database.read { try $0.one("SELECT 'x' AS a") { try $0["a"] as Int } }
        }
    }

    @Test func aWriteThatThrowsLeavesNothingAndAReaderCannotWrite() async throws {
        let database = try await Database(path, migrations: [Self.notes])
        await #expect(throws: DatabaseError.noRow) {
            try await database.write { db in
                try db.execute("INSERT INTO note (text) VALUES ('half')")
                throw DatabaseError.noRow
            }
        }
        await #expect(throws: DatabaseError.self) {
            try await database.read { try $0.execute("INSERT INTO note (text) VALUES ('read')") }
        }
        #expect(try await database.read(Self.texts).isEmpty)
    }

    @Test func readersDoNotWaitForTheWriter() async throws {
        let database = try await Database(path, migrations: [Self.notes])
        let isWriting = Shared(false)
        let release = DispatchSemaphore(value: 0)
        async let write: Void = database.write { db in
            try db.execute("INSERT INTO note (text) VALUES ('new')")
            isWriting.update { $0 = true }
            release.wait()
        }
        try await eventually { isWriting.value }
        #expect(try await database.read(Self.texts).isEmpty)
        release.signal()
        try await write
        #expect(try await database.read(Self.texts) == ["new"])
    }

    @Test func onlyBackgroundWritesSkipTheSync() async throws {
        let database = try await Database(path, migrations: [])
        let level: @Sendable (Connection) throws -> Int = {
            try $0.one("PRAGMA synchronous") { try $0["synchronous"] }
        }
        #expect(try await database.writeInBackground(level) == 1)
        #expect(try await database.write(level) == 2)
    }

    @Test func anUpgradeKeepsTheDataAndABackup() async throws {
        let old = try await Database(path, migrations: [Self.notes])
        try await old.write { try $0.execute("INSERT INTO note (text) VALUES ('kept')") }
        await old.close()

        let new = try await Database(
            path, migrations: [Self.notes, Migration("UPDATE note SET text = text || '!'")])
        #expect(try await new.read(Self.texts) == ["kept!"])
        await new.close()

        let backup = try await Database("\(path).v1.backup", migrations: [Self.notes])
        #expect(try await backup.read(Self.texts) == ["kept"])
        await #expect(throws: DatabaseError.fromNewerRelease(found: 2, supported: 1)) {
            try await Database(path, migrations: [Self.notes])
        }
    }

    @Test func anUpgradeThatFailsChangesNothing() async throws {
        await (try Database(path, migrations: [Self.notes])).close()
        await #expect(throws: DatabaseError.self) {
            try await Database(
                path, migrations: [Self.notes, Migration("DROP TABLE note"), Migration("NOT SQL")])
        }
        #expect(try await Database(path, migrations: [Self.notes]).read(Self.texts).isEmpty)
    }
}
