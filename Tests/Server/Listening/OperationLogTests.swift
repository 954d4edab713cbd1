import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore
import TestSupport
import Testing

@testable import Listening

@Suite struct OperationLogTests {
    private let library: TestLibrary
    private let mix = PlaylistID(rawValue: "mix")

    init() async throws {
        library = try await TestLibrary()
        try await library.apply(.createPlaylist(mix, name: "Mix"))
    }

    private func count(_ rows: SQL) async throws -> Int {
        try await library.data.database.read { try $0.one("SELECT \(rows)") { try $0["count"] } }
    }

    private func rowCount() async throws -> Int {
        try await count("count(*) AS count FROM operation")
    }

    private func flood(with change: Change, at time: Timestamp = 5) async throws {
        for _ in 1...3 {
            try await library.apply((1...400).map { _ in .init(id: .unique(), madeAt: time, change: change) })
        }
    }

    private func isDeleted() async throws -> Bool {
        try await count("count(*) AS count FROM playlist WHERE deleted_at IS NOT NULL") == 1
    }

    @Test func anEditThatIsSentAgainAfterThePruningDoesNothingAndAnOlderNewOneCounts() async throws {
        let deletion = ListenerOperation(
            id: ID(rawValue: "k3f-7"), madeAt: 900_000, change: .deletePlaylist(mix))
        try await library.apply([deletion])
        try await flood(with: .restorePlaylist(mix), at: 1_800_000)
        #expect(try await rowCount() == 0)

        #expect(try await library.apply([deletion]).refused.isEmpty)
        #expect(try await !isDeleted())
        try await library.apply([.init(id: ID(rawValue: "k3f-6"), madeAt: 1, change: .deletePlaylist(mix))])
        #expect(try await isDeleted())
    }

    @Test func oldPositionsLeaveNothingBehindUnlessTheirClockWasAhead() async throws {
        let archived: SQL = "sum(length(entries)) / 12 AS count FROM operation_archive"
        try await flood(with: .reached(.example, position: 1, isHeard: false))
        #expect(try await count(archived) == 1)
        try await flood(with: .reached(.example, position: 1, isHeard: false), at: .max)
        #expect(try await count(archived) == 1201)
    }

    @Test func theRowsOfTheFirstFormatArePrunedAndStillCount() async throws {
        try await library.data.database.write { [user = library.viewer.user.id] in
            try $0.execute(
                "INSERT INTO operation (user_id, id) SELECT \(user), 'old-' || value FROM \(each: Array(Int64(1)...3500))"
            )
        }
        try await OperationLog.pruneAll(in: library.data.database)
        #expect(try await rowCount() == 0)
        try await library.apply([.init(id: ID(rawValue: "old-77"), madeAt: 5, change: .deletePlaylist(mix))])
        #expect(try await !isDeleted())
    }

    @Test func pastTheArchivesLimitAnOldEditIsRefusedRatherThanAppliedTwice() async throws {
        let operations = (1...900).map { (minute: Int64) in
            ListenerOperation(id: .unique(), madeAt: minute * 60_000, change: .deletePlaylist(mix))
        }
        let verdicts = try await library.data.database.write { [user = library.viewer.user.id] db in
            try db.execute("DELETE FROM operation")
            let log = OperationLog(db: db, user: user, limits: .init(rows: 100, bucket: 2))
            let first = try operations.map { operation in
                try log.prune()
                return try log.admit(operation)
            }
            return (first: first, again: operations.map { try? log.admit($0) })
        }
        #expect(Set(verdicts.first) == [true])
        #expect(Set(verdicts.again) == [false, nil])
        #expect(try await count("max(length(entries)) AS count FROM operation_archive") == 24)
    }
}
