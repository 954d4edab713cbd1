import Accounts
import Cryptography
import Database
import EarshotAPI
import SystemSupport
import TestSupport
import Testing

@testable import ServerCore

struct AppPasswordUpgradeTests {
    private static let mark = "plain-secret"

    private let scratch: Scratch
    private var data: FilePath { scratch.path / "data" }

    /// Release 0.1.0's data folder with app passwords, and with copies of them in its free pages.
    init() async throws {
        scratch = try Scratch()
        try await run(
            "tar", ["-xf", Places.project / "Tests/Releases/0.1.0/data.tar.xz", "-C", scratch.path])
        try Database.edit(at: DataFolder.database(in: data)) { db in
            try db.execute("PRAGMA secure_delete = OFF")
            try db.execute(
                """
                INSERT INTO app_password (id, user_id, name, secret)
                SELECT value, user.id, 'App', \(Self.mark) || value FROM \(each: Array(Int64(1)...99)), user WHERE is_owner
                """)
            try db.execute("CREATE TABLE scrap AS SELECT secret, zeroblob(3000) FROM app_password")
            try db.execute("DROP TABLE scrap")
        }
    }

    private func filesWithClearSecrets(in folder: FilePath) throws -> [FilePath] {
        try folder.entries().flatMap { entry -> [FilePath] in
            let path = folder / entry.name
            if entry.kind == .folder { return try filesWithClearSecrets(in: path) }
            let text = String(decoding: try path.contents(limit: .max), as: UTF8.self)
            return text.utf8.firstRange(of: Self.mark.utf8) == nil ? [] : [path]
        }
    }

    private func admits(_ folder: DataFolder) async throws -> Bool {
        let proof = AppSignIn.Proof.token(try #require(MD5.hex(of: Self.mark + "42salt")), salt: "salt")
        return try await Accounts(data: folder).appSignIn.viewer(named: "admin", proof: proof, from: "a") {}
            != nil
    }

    @Test func theyKeepWorkingAndNoClearCopyStaysInTheDataFolder() async throws {
        for copy in ["backups/2026-01-01", "replaced-1"] as [FilePath] {
            try (data / copy).createFolder()
            for name in ["earshot.db", "secret.key"] as [FilePath] {
                try (data / name).copy(to: data / copy / name)
            }
        }
        #expect(try filesWithClearSecrets(in: data).count == 3)

        let opened = try await DataFolder(at: data)
        #expect(opened.notes.isEmpty)
        #expect(try await admits(opened))
        // In another process, because closing a file here would drop SQLite's locks on it.
        let script: FilePath = #"grep -rl "$0" "$1"; true"#
        #expect(try await run("sh", ["-c", script, FilePath(Self.mark), data]).isEmpty)
        #expect((data / "earshot.db.v1.backup").exists)
        try Backup(at: data / "backups/2026-01-01").verify()
        #expect(try await admits(DataFolder(at: data / "backups/2026-01-01")))
    }

    @Test func aBackupThatIsMadeBeforeTheUpgradeHasThemEncrypted() async throws {
        let backup = try Backup.make(of: data, at: scratch.path / "backup")
        #expect(try filesWithClearSecrets(in: backup.path).isEmpty)
        try backup.stage(in: data)
        #expect(try await admits(DataFolder(at: data)))
    }

    @Test func aNewOneIsOfNoUseWithoutTheKey() async throws {
        let test = try await TestAccounts()
        let user = try await test.accounts.members.named("Ann").user
        let secret = try await test.accounts.appPasswords.create(NewAppPassword(name: "Car"), for: user)
            .secret
        let stored: String = try await test.data.database.read { db in
            try db.one("SELECT secret FROM app_password") { try $0["secret"] }
        }
        #expect(try SecretBox(keyIn: test.data.path).open(appPassword: stored) == secret)
        #expect(try SecretBox(keyIn: data).open(appPassword: stored) == nil)
        #expect(try await test.accounts.appSignIn.viewer(withKey: stored, from: "a") == nil)
    }
}
