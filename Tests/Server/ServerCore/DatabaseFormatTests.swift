import Cryptography
import SystemSupport
import TestSupport
import Testing

@testable import Database
@testable import ServerCore

@Suite struct DatabaseFormatTests {
    @Test func theReleasedMigrationHasTheTextThatItWasReleasedWith() {
        #expect(
            SHA256Digest.hex(of: Array(Migration.all[0].script.utf8))
                == "df1cb743d13b950a253cc9269bb08faffb794d7b36dcef7f20400e82e7376d41")
    }

    @Test func anOlderFileIsReadInTheCurrentFormatAndLeftAsItIs() async throws {
        let scratch = try Scratch()
        let file = scratch.path / "old.db"
        let old = try await Database(file, migrations: [Migration.all[0]])
        try await old.write { try $0.execute("INSERT INTO root (number, path) VALUES (7, x'2f')") }
        await old.close()
        let before = try file.contents(limit: 1 << 24)

        let roots = try Database.peek(at: file, migrations: Migration.all) { db in
            try db.all("SELECT number FROM root_view") { try $0.number() }
        }
        #expect(roots == [7])
        #expect(try file.contents(limit: 1 << 24) == before)
    }
}
