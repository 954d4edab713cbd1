import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// The stored productions. Each is its own durable job: its state says whether there is work to do on it.
struct DraftTable {
    /// Of one listener's, that are not ready.
    static let unfinishedLimit = 50

    private typealias State = DraftStatus.State

    let db: Connection

    func add(_ draftRecord: DraftRecord, of input: EpisodeInput, for user: UserID, requestID: String?) throws
    {
        guard try unfinished(of: user).count < Self.unfinishedLimit else {
            throw APIError(.tooManyDrafts(limit: Self.unfinishedLimit))
        }
        let status = draftRecord.draft.status
        try db.execute(
            """
            INSERT INTO draft (id, user_id, request_id, series_id, state, status, production, brief, material)
            VALUES (
                \(status.id), \(user), \(requestID), \(status.series), \(status.state), \(json: status),
                \(json: draftRecord), \(json: input), \(json: SourceMaterial()))
            """)
    }

    func draftRecord(_ id: ItemID, of user: UserID) throws -> DraftRecord {
        guard let draftRecord = try productions(where: "id = \(id) AND user_id = \(user)").first else {
            throw APIError(.episodeNotFound)
        }
        return draftRecord
    }

    func draftRecord(requestedAs requestID: String?, by user: UserID) throws -> DraftRecord? {
        try productions(where: "request_id = \(requestID) AND user_id = \(user)").first
    }

    func unfinished(of user: UserID) throws -> [DraftStatus] {
        try db.all(
            "SELECT status FROM draft WHERE user_id = \(user) AND state != \(State.ready) ORDER BY number DESC"
        ) { try $0.json("status") }
    }

    func productions(in series: SeriesID) throws -> [DraftRecord] {
        try productions(where: "series_id = \(series)")
    }

    func inputs(of id: ItemID) throws -> (input: EpisodeInput, material: SourceMaterial) {
        try db.one("SELECT brief, material FROM draft WHERE id = \(id)") {
            try ($0.json("brief"), $0.json("material"))
        }
    }

    func input(of id: ItemID, by user: UserID) throws -> EpisodeInput? {
        try db.first("SELECT brief FROM draft WHERE id = \(id) AND user_id = \(user)") {
            try $0.json("brief")
        }
    }

    /// The oldest that waits, or that the last process was working on. A listener with none running goes first.
    func claim(except running: [ItemID]) throws -> (draftRecord: DraftRecord, user: UserID)? {
        let ids = running.map(\.rawValue)
        let next = try db.first(
            """
            SELECT user_id, production FROM draft
            WHERE state IN (\(State.waiting), \(State.working)) AND id NOT IN \(list: ids)
            ORDER BY user_id IN (SELECT user_id FROM draft WHERE id IN \(list: ids)), number LIMIT 1
            """
        ) { try (draftRecord: $0.json("production") as DraftRecord, user: $0["user_id"] as UserID) }
        guard var next else { return nil }
        next.draftRecord.claim()
        try save(next.draftRecord)
        return next
    }

    func save(_ draftRecord: DraftRecord) throws {
        try db.execute(
            """
            UPDATE draft
            SET state = \(draftRecord.state), status = \(json: draftRecord.draft.status), production = \(json: draftRecord)
            WHERE id = \(draftRecord.draft.status.id)
            """)
    }

    /// Throws `CancellationError` if it has been cancelled or deleted since it was claimed.
    func expectWorking(on id: ItemID) throws {
        guard try db.exists("draft WHERE id = \(id) AND state = \(State.working)") else {
            throw CancellationError()
        }
    }

    /// For the one who works on it.
    func saveWork(_ draftRecord: DraftRecord, material: SourceMaterial? = nil) throws {
        let id = draftRecord.draft.status.id
        try expectWorking(on: id)
        try save(draftRecord)
        if let material { try db.execute("UPDATE draft SET material = \(json: material) WHERE id = \(id)") }
    }

    func remove(_ id: ItemID, of user: UserID) throws {
        try db.execute("DELETE FROM draft WHERE id = \(id) AND user_id = \(user)")
    }

    func productions(where condition: SQL) throws -> [DraftRecord] {
        try db.all("SELECT production FROM draft WHERE \(condition) ORDER BY number DESC") {
            try $0.json("production")
        }
    }
}
