import Database
import Foundation
import SystemSupport
import TestSupport
import Testing

@testable import ServerCore

struct BackupTests {
    private let scratch: Scratch
    private var data: FilePath { scratch.path / "data" }

    init() throws {
        scratch = try Scratch()
    }

    private func serverID(in folder: FilePath) async throws -> String {
        let opened = try await DataFolder(at: folder)
        await opened.close()
        return opened.serverID
    }

    @Test func thereIsOneBackupANightAndOnlyTheLatestAreKept() async throws {
        _ = try await serverID(in: data)
        try scratch.write([], to: "data/backups/mine/earshot.db")
        try scratch.write([], to: "data/backups/2026-12-31.earshot-part/earshot.db")
        let backups = NightlyBackups(of: data, keeping: 2)
        func catchUp(at time: String) throws -> FilePath? {
            try backups.catchUp(now: Date(time, strategy: .iso8601), in: .gmt)?.path.name
        }
        #expect(try catchUp(at: "2027-01-01T12:00:00Z") == "2027-01-01")
        #expect(try catchUp(at: "2027-01-02T02:59:00Z") == nil)
        #expect(try catchUp(at: "2027-01-02T03:01:00Z") == "2027-01-02")
        #expect(try catchUp(at: "2027-01-09T20:00:00Z") == "2027-01-09")
        #expect(try (data / "backups").entries().map(\.name) == ["2027-01-02", "2027-01-09", "mine"])
        try Database.check(at: data / "backups/2027-01-09/earshot.db", migrations: Migration.all)
        #expect(try NightlyBackups(of: data, keeping: 0).catchUp(now: .distantFuture) == nil)
    }

    /// The moves of a restoration, in order, up to where it was cut short.
    @Test(arguments: 0...4) func aRestorationThatWasCutShortIsFinishedAtTheNextStart(done: Int) async throws {
        let other = scratch.path / "other"
        let wanted = try await serverID(in: other)
        _ = try await serverID(in: data)
        try scratch.write([1], to: "other/files/new")
        try scratch.write([2], to: "data/files/old")
        try Backup.make(of: other, at: scratch.path / "backup").stage(in: data)

        try (data / "aside").createFolder()
        let moves: [(FilePath, FilePath)] = [
            ("earshot.db", "aside/earshot.db"), ("restore/earshot.db", "earshot.db"),
            ("files", "aside/files"),
            ("restore/files", "files"),
        ]
        for (old, new) in moves.prefix(done) { try (data / old).move(to: data / new) }
        #expect(try await serverID(in: data) == wanted)
        #expect(try (data / "files").entries().map(\.name) == ["new", "old"])
        #expect(!Restoration(in: data).isWaiting)
    }
}
