import Cryptography
import Database
import EarshotAPI
import Foundation
import SystemSupport
import TestSupport
import Testing

@testable import ServerCore

struct BackupCheckTests {
    private let scratch: Scratch
    private var data: FilePath { scratch.path / "data" }

    init() async throws {
        scratch = try Scratch()
        await (try DataFolder(at: data)).close()
    }

    private func noon(_ day: Int) throws -> Date {
        try Date("2027-01-0\(day)T12:00:00Z", strategy: .iso8601)
    }

    @discardableResult
    private func backUp(on days: Int..., keeping count: Int = 2) throws -> [FilePath] {
        for day in days { _ = try NightlyBackups(of: data, keeping: count).catchUp(now: noon(day), in: .gmt) }
        return try (data / "backups").entries().map(\.name)
    }

    @Test func aDamagedDatabaseMakesNoBackupAndRemovesNone() throws {
        try backUp(on: 1, keeping: 1)
        try damage("play", in: data)
        let failure = #expect(throws: Backup.Failure.self) { try backUp(on: 2, keeping: 1) }
        #expect(failure?.description.contains("the database is damaged") == true)
        #expect(try backUp() == ["2027-01-01"])
        try Backup(at: data / "backups/2027-01-01").verify()
    }

    @Test func aBackupThatHasGoneBadDoesNotCount() throws {
        try backUp(on: 1, 2)
        try damage("play", in: data / "backups/2027-01-02")
        let survey = try NightlyBackups(of: data, keeping: 2).survey()
        #expect(survey.latestGood?.path.name == "2027-01-01" && survey.unusable.count == 1)
        #expect(try backUp(on: 3) == ["2027-01-01", "2027-01-03"])
    }

    @Test func lastNightsIsMadeAgainIfItIsDamaged() throws {
        try backUp(on: 1)
        try damage("play", in: data / "backups/2027-01-01")
        #expect(try backUp(on: 1) == ["2027-01-01"])
        try Backup(at: data / "backups/2027-01-01").verify()
    }

    @Test func backupsOfANewEmptyDatabaseDoNotReplaceTheLastOfALostOne() async throws {
        try backUp(on: 1, 2)
        try DataFolder.database(in: data).remove()
        await (try DataFolder(at: data)).close()
        #expect(try backUp(on: 3, 4, 5) == ["2027-01-02", "2027-01-04", "2027-01-05"])
    }

    @Test(arguments: [false, true])
    func aStartWithoutTheDatabaseNamesItsLastBackup(isEmptied: Bool) async throws {
        func notesOfAStart() async throws -> String {
            let folder = try await DataFolder(at: data)
            await folder.close()
            return folder.notes.joined()
        }
        try backUp(on: 1, 2)
        #expect(try await notesOfAStart().isEmpty)
        try DataFolder.database(in: data).remove()
        if isEmptied { try DataFolder.database(in: data).write([]) }
        #expect(try await notesOfAStart().contains("backups/2027-01-02 is its last backup"))
        try backUp(on: 3)
        #expect(try LostDatabase(in: data)?.advice.contains("2027-01-02") == true)

        try Backup(at: data / "backups/2027-01-02").stage(in: data)
        #expect(try await !notesOfAStart().contains("is its last backup"))
    }

    @Test func theLastBackupWithALostKeyStaysWhileAnAppPasswordNeedsIt() async throws {
        let secret = try SecretBox(keyIn: data).seal(appPassword: "secret")
        try Database.edit(at: DataFolder.database(in: data)) { db in
            try db.execute(
                "INSERT INTO user (id, name, name_key, password_hash, is_owner) VALUES ('a', 'a', 'a', '', 1)"
            )
            try db.execute(
                "INSERT INTO app_password (id, user_id, name, created_at, secret) VALUES ('a', 'a', 'Car', 0, \(secret))"
            )
        }
        try backUp(on: 1, 2)
        try (data / SecretBox.keyFile).remove()
        let reopened = try await DataFolder(at: data)
        #expect(reopened.notes.joined().contains("cannot be decrypted"))
        #expect(try backUp(on: 3, 4, 5) == ["2027-01-02", "2027-01-04", "2027-01-05"])

        _ = try await reopened.database.write { try $0.execute("DELETE FROM app_password") }
        #expect(try backUp(on: 6) == ["2027-01-05", "2027-01-06"])
    }

    @Test func theOwnerLearnsOfAFailingBackupUntilOneSucceeds() async throws {
        let folder = try await DataFolder(at: data)
        let messages = Shared<[String]>([])
        let monitor = DataMonitor(data: folder, backupCount: 3, log: messages.log)
        let sound = try await monitor.health()
        #expect(sound.databaseDamage == nil && sound.backupFailure == nil && sound.lastBackupAt == nil)

        try scratch.write([], to: "data/backups")
        #expect(try await monitor.health().backupFailure != nil)
        await monitor.backUp(now: .now)
        try (data / "backups").remove()
        #expect(try await monitor.health().backupFailure != nil)
        #expect(try NightlyBackups(of: data, keeping: 0).lastFailure() != nil)

        await monitor.backUp(now: .now)
        let mended = try await monitor.health()
        #expect(mended.backupFailure == nil && mended.lastBackupAt != nil)
        #expect(try NightlyBackups(of: data, keeping: 0).lastFailure() == nil)
    }

    @Test func theOwnerLearnsOfDamageThatCameAfterTheLastCheck() async throws {
        let folder = try await DataFolder(at: data)
        let messages = Shared<[String]>([])
        let monitor = DataMonitor(data: folder, backupCount: 3, log: messages.log)
        #expect(try await monitor.health().databaseDamage == nil)
        await folder.close()
        try damage("play", in: data)
        await monitor.backUp(now: .now)
        let health = try await monitor.health()
        #expect(health.databaseDamage != nil && health.backupFailure != nil)
    }

    @Test func theCopyOfADamagedDatabaseBeforeAnUpgradeReplacesNoBackup() async throws {
        let old = scratch.path / "old"
        try scratch.write([1], to: "old/earshot.db.v1.backup")
        await (try Database(old / "earshot.db", migrations: [Migration.all[0]])).close()
        try damage("bookmark", in: old)
        await (try Database(old / "earshot.db", migrations: [Migration.all[0], Migration("")])).close()
        #expect(try (old / "earshot.db.v1.backup").contents(limit: 9) == [1])
        #expect((old / "earshot.db.v1.damaged").exists)
    }
}
