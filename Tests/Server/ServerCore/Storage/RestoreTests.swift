import Accounts
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import SystemSupport
import TestSupport
import Testing

@testable import ServerCore

/// Ann owns the server. At the time of the backup, she and Mei each have one credential of every kind.
struct RestoreTests {
    private static let password = "correct horse"

    private struct Keys: Sendable {
        var token: String
        var appPassword: String
        var shareToken: String
    }

    private let scratch: Scratch
    private var folder: FilePath { scratch.path / "data" }
    private var keys: [String: Keys] = [:]

    init() async throws {
        scratch = try Scratch()
        keys = try await serve { data, accounts in
            try await accounts.createOwner(named: "Ann", password: Self.password)
            try await accounts.members.add(NewUser(username: "Mei", password: Self.password))
            return try await [
                "Ann": Self.makeKeys(for: "Ann", data, accounts),
                "Mei": Self.makeKeys(for: "Mei", data, accounts),
            ]
        }
        try scratch.write([1], to: "data/tls/authority.pem")
        _ = try Backup.make(of: folder, at: scratch.path / "backup")
    }

    private static func makeKeys(
        for name: String, _ data: DataFolder, _ accounts: Accounts
    ) async throws -> Keys {
        let signIn = try await accounts.signIn(Credentials(username: name, password: password), from: "a")
        let user = signIn.user
        try await data.database.write { db in
            try db.execute("INSERT INTO passkey VALUES (\(name), \(user.id), NULL, x'00', 'origin', 0, 0)")
            try db.execute("INSERT INTO series VALUES (\(name), \(user.id), 'Diary', 'cover', \(name), 0)")
        }
        return try await Keys(
            token: signIn.token,
            appPassword: accounts.appPasswords.create(NewAppPassword(name: "Car"), for: user).secret,
            shareToken: accounts.shareTokens.create(for: user).token)
    }

    private func serve<Value>(_ body: (DataFolder, Accounts) async throws -> Value) async throws -> Value {
        let data = try await DataFolder(at: folder)
        let value = try await body(data, Accounts(data: data))
        await data.close()
        return value
    }

    private func restore() async throws -> String {
        try Backup(at: scratch.path / "backup").stage(in: folder)
        return try await serve { data, _ in data.notes.joined() }
    }

    /// Which of a user's credentials open the server.
    private func working(_ name: String, _ given: Keys? = nil) async throws -> Set<String> {
        let keys = try #require(given ?? keys[name])
        return try await serve { data, accounts in
            let credentials = Credentials(username: name, password: Self.password)
            let verdicts = try await [
                "password": (try? accounts.signIn(credentials, from: "a")) != nil,
                "token": accounts.sessions.session(bearerToken: keys.token) != nil,
                "app": accounts.appSignIn.viewer(withKey: keys.appPassword, from: "a") != nil,
                "share": accounts.sessions.session(shareToken: keys.shareToken) != nil,
                "passkey": data.database.read { try $0.exists("passkey WHERE id = \(name)") },
                "feed": data.database.read { try $0.exists("series WHERE feed_secret = \(name)") },
            ]
            return Set(verdicts.filter(\.value).keys)
        }
    }

    private static let everything: Set<String> = ["password", "token", "app", "share", "passkey", "feed"]

    private func changeMeisPassword() async throws {
        try await serve { _, accounts in
            try await accounts.members.setPassword(
                of: accounts.members.named("Mei").user.id, to: "another horse")
        }
    }

    @Test func whatAPasswordChangeHasRevokedStaysRevokedAndTheRestGoesOn() async throws {
        try await changeMeisPassword()
        #expect(try await working("Mei") == [])
        try (folder / "tls/authority.pem").replace(with: [2])
        #expect(try await restore().contains("stay as they are now"))
        #expect(try await working("Mei") == [])
        #expect(try await working("Ann") == Self.everything)
        #expect(try (folder / "tls/authority.pem").contents(limit: 9) == [2])
        _ = try await serve { _, accounts in
            try await accounts.signIn(Credentials(username: "Mei", password: "another horse"), from: "a")
        }
    }

    @Test func aRestoreBringsBackTheLostKeyOfTheAppPasswords() async throws {
        try (folder / "secret.key").remove()
        _ = try await restore()
        #expect(try await working("Ann") == Self.everything)
    }

    @Test func aRemovedUserGetsTheirDataBackButNoWayIn() async throws {
        try await serve { _, accounts in
            try await accounts.members.remove(accounts.members.named("Mei").user.id)
        }
        #expect(try await restore().hasSuffix("(earshot user password NAME): Mei."))
        #expect(try await working("Mei") == [])
        #expect(
            try await serve { data, _ in
                try await data.database.read { try $0.exists("series WHERE id = 'Mei'") }
            })
    }

    @Test func aNewerUserKeepsTheirAccountAndDoesNotInheritANamesakesData() async throws {
        let newer = try await serve { data, accounts in
            try await accounts.members.remove(accounts.members.named("Mei").user.id)
            try await accounts.members.add(NewUser(username: "Mei", password: Self.password))
            return try await Self.makeKeys(for: "Mei", data, accounts)
        }
        try await serve { data, _ in
            _ = try await data.database.write {
                try $0.execute("UPDATE series SET id = 'new' WHERE id = 'Mei'")
            }
        }
        _ = try await restore()
        #expect(try await working("Mei", newer) == Self.everything.subtracting(["feed"]))
        let holder: String = try await serve { data, _ in
            try await data.database.read { db in
                try db.one("SELECT name FROM user JOIN series ON user_id = user.id WHERE series.id = 'Mei'") {
                    try $0["name"]
                }
            }
        }
        #expect(holder.hasPrefix("Mei-"))
    }

    @Test func rightsThatWereTakenAwayAndCodesThatWereSpentStaySo() async throws {
        try await serve { data, _ in
            _ = try await data.database.write { try $0.execute("INSERT INTO credit_code VALUES (x'01', 5)") }
        }
        try (scratch.path / "backup").removeAll()
        _ = try Backup.make(of: folder, at: scratch.path / "backup")
        let rights = Rights(mayEdit: false, mayCreate: false, folders: [7])
        try await serve { data, accounts in
            let mei = try await accounts.members.named("Mei").user.id
            try await data.database.write { db in
                try db.execute("INSERT INTO root (number, path) VALUES (7, x'2F61')")
                try db.execute("DELETE FROM credit_code")
                try db.execute(
                    "INSERT INTO credit_entry (user_id, amount, code_hash) VALUES (\(mei), 5, x'01')")
            }
            try await accounts.members.setRights(of: mei, to: rights)
        }
        _ = try await restore()
        try await serve { data, accounts in
            let restored = try await accounts.members.named("Mei").rights
            let facts = try await data.database.read { db in
                try ["root WHERE number = 7", "credit_entry WHERE amount = 5", "credit_code"].map(db.exists)
            }
            #expect(!restored.mayCreate && restored.folders == [7])
            #expect(facts == [true, true, false])
        }
    }

    @Test func appPasswordsFollowTheKeyOfTheBackup() async throws {
        try (folder / "secret.key").remove()
        var ann = try #require(keys["Ann"])
        ann.appPassword = try await serve { _, accounts in
            let user = try await accounts.members.named("Ann").user
            return try await accounts.appPasswords.create(NewAppPassword(name: "New"), for: user).secret
        }
        _ = try await restore()
        #expect(try await working("Ann", ann) == Self.everything)
    }

    private static let damages: [(String, Set<String>, Set<String>)] = [
        ("play", everything, []), ("session", ["password"], []), ("user", ["password"], ["password"]),
        ("sqlite_autoindex_user_2", everything, []),
    ]

    @Test(arguments: damages)
    func whatCanStillBeReadOfADamagedDatabaseCounts(
        table: String, ann: Set<String>, mei: Set<String>
    ) async throws {
        try await changeMeisPassword()
        try damage(table, in: folder)
        #expect(try await restore().contains("every sign-in has been ended") == (ann != Self.everything))
        #expect(try await working("Ann") == ann)
        #expect(try await working("Mei") == mei)
    }

    @Test func rowsThatContradictEachOtherEndEverySignInAndDoNotStopTheRestore() async throws {
        try Database.edit(at: DataFolder.database(in: folder)) { db in
            try db.execute("PRAGMA foreign_keys = OFF")
            try db.execute("UPDATE share_token SET user_id = 'nobody' WHERE rowid = 1")
            try db.execute("UPDATE user SET password_hash = 'changed' WHERE name = 'Mei'")
        }
        #expect(try await restore().contains("every sign-in has been ended"))
        #expect(try await working("Ann") == ["password"])
        #expect(try await working("Mei") == [])
    }

    @Test func usersWhoHaveSwappedTheirNamesKeepTheirSignIns() async throws {
        try Database.edit(at: DataFolder.database(in: folder)) { db in
            for (old, new) in [("Ann", "Spare"), ("Mei", "Ann"), ("Spare", "Mei")] {
                try db.execute("UPDATE user SET name = \(new), name_key = lower(\(new)) WHERE name = \(old)")
            }
        }
        #expect(try await restore().hasPrefix("Restored a backup. Passwords, rights and sign-ins stay"))
        #expect(try await working("Mei", keys["Ann"]) == Self.everything)
    }

    @Test func filesThatTheBackupHasLostStay() async throws {
        try scratch.write([7], to: "data/files/podcasts/episode.mp3")
        _ = try await restore()
        #expect(try (folder / "files/podcasts/episode.mp3").contents(limit: 9) == [7])
    }

    @Test(arguments: [nil, [], Array("Not a database at all".utf8)] as [[UInt8]?])
    func withNoCurrentAccountsEverySignInEnds(content: [UInt8]?) async throws {
        try DataFolder.database(in: folder).remove()
        if let content { try DataFolder.database(in: folder).write(content) }
        #expect(try await restore().contains("every sign-in has been ended"))
        #expect(try await working("Ann") == ["password"])
    }
}
