import Cryptography
import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// Remembers which of one listener's operations have been dealt with, so that none takes effect twice.
///
/// Each is a row until there are too many. Then positions are forgotten, since repeating one changes nothing, and of
/// edits a short digest is kept, so age alone never decides: a device may come back after years.
public struct OperationLog {
    struct Limits {
        /// More rows than this are pruned.
        var rows = 1000
        /// The digests in each of the archive's 256 buckets.
        var bucket = 2048
    }

    /// So many rows are pruned in one transaction.
    private static let pruningStep = 2000

    let db: Connection
    let user: UserID
    var limits = Limits()

    /// Prunes what earlier releases, which never did, have left.
    public static func pruneAll(in database: Database) async throws {
        let users: [UserID] = try await database.read { db in
            try db.all("SELECT user_id FROM operation GROUP BY user_id HAVING count(*) > \(Limits().rows)") {
                try $0["user_id"]
            }
        }
        for user in users {
            while try await database.writeInBackground({ try OperationLog(db: $0, user: user).prune() }) {
                try Task.checkCancellation()
            }
        }
    }

    /// Notes it, and returns whether it is new. Throws if it is too old to tell.
    func admit(_ operation: ListenerOperation) throws -> Bool {
        let (number, entry) = ArchiveBucket.place(of: operation.id, madeAt: operation.madeAt)
        let bucket = try bucket(number)
        if bucket.contains(entry) { return false }
        if try db.exists("operation WHERE user_id = \(user) AND id = \(operation.id)") { return false }

        let isPosition = if case .reached = operation.change { true } else { false }
        guard isPosition || !bucket.mayHaveForgotten(entry) else {
            throw APIError(.changeTooOld)
        }
        // A position from a clock that is ahead is stored with the server's time, so a repeat would seem newer.
        try db.execute(
            """
            INSERT INTO operation (user_id, id, made_at, is_repeatable)
            VALUES (\(user), \(operation.id), \(operation.madeAt), \(isPosition) AND \(operation.madeAt) <= \(SQL.now))
            """)
        return true
    }

    /// Returns whether there was anything to prune.
    @discardableResult
    func prune() throws -> Bool {
        guard try db.exists("operation WHERE user_id = \(user) LIMIT 1 OFFSET \(limits.rows)") else {
            return false
        }
        let rows = try db.all(
            """
            DELETE FROM operation WHERE user_id = \(user)
            AND id IN (SELECT id FROM operation WHERE user_id = \(user) LIMIT \(Self.pruningStep))
            RETURNING id, coalesce(made_at, \(SQL.now)) AS made_at, is_repeatable
            """
        ) { row in
            try row["is_repeatable"] ? nil : ArchiveBucket.place(of: row["id"], madeAt: row["made_at"])
        }
        for (number, places) in Dictionary(grouping: rows.compactMap(\.self), by: \.bucket) {
            var bucket = try bucket(number)
            bucket.add(places.map(\.entry), limit: limits.bucket)
            try db.execute(
                """
                INSERT OR REPLACE INTO operation_archive
                VALUES (\(user), \(number), \(bucket.bytes), \(bucket.forgottenUntil))
                """)
        }
        return true
    }

    private func bucket(_ number: Int) throws -> ArchiveBucket {
        let stored = try db.first(
            "SELECT entries, forgotten_until FROM operation_archive WHERE user_id = \(user) AND bucket = \(number)"
        ) { try ArchiveBucket(bytes: $0["entries"], forgottenUntil: $0["forgotten_until"]) }
        return stored ?? ArchiveBucket()
    }
}

/// The digests of pruned operations that share their first byte.
private struct ArchiveBucket {
    /// Eight bytes of the digest, then four of the minute in which the operation was made, the highest first.
    struct Entry {
        static let length = 12
        static let digestLength = 8

        let bytes: ArraySlice<UInt8>

        var digest: ArraySlice<UInt8> { bytes.prefix(Self.digestLength) }
        var minute: Int64 { bytes.dropFirst(Self.digestLength).reduce(0) { $0 << 8 | Int64($1) } }
    }

    var bytes: [UInt8] = []
    var forgottenUntil: Int64?

    static func place(of id: OperationID, madeAt: Timestamp) -> (bucket: Int, entry: Entry) {
        let digest = Digest.of(id.rawValue.utf8)
        let minute = withUnsafeBytes(of: UInt32(clamping: madeAt / 60_000).bigEndian) { Array($0) }
        return (Int(digest[0]), Entry(bytes: digest[1...Entry.digestLength] + minute))
    }

    func contains(_ entry: Entry) -> Bool {
        let first = entry.digest.first
        return starts.contains { bytes[$0] == first && self.entry(at: $0).digest == entry.digest }
    }

    func mayHaveForgotten(_ entry: Entry) -> Bool {
        forgottenUntil.map { entry.minute <= $0 } ?? false
    }

    /// Past the limit, those that were made first are dropped.
    mutating func add(_ new: [Entry], limit: Int) {
        bytes += new.flatMap(\.bytes)
        guard bytes.count > limit * Entry.length else { return }
        let entries = starts.map(entry(at:)).sorted { $0.minute < $1.minute }
        forgottenUntil = max(forgottenUntil ?? 0, entries.dropLast(limit).last?.minute ?? 0)
        bytes = entries.suffix(limit).flatMap(\.bytes)
    }

    private var starts: StrideThrough<Int> {
        stride(from: 0, through: bytes.count - Entry.length, by: Entry.length)
    }

    private func entry(at start: Int) -> Entry {
        Entry(bytes: bytes[start..<(start + Entry.length)])
    }
}
