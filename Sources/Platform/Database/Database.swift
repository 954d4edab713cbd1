import SystemSupport

/// An SQLite file in WAL mode, with one writer and a pool of readers, each on a thread of its own.
public final class Database: Sendable {
    private static let readerCount = 4

    /// Whether other processes are kept out, because the disk had no room for the file that they would share.
    public let isExclusive: Bool
    private let writer: ThreadPool<Connection>
    private let readers: ThreadPool<Connection>

    /// Opens or creates the file, and brings it up to date. One that is up to date opens on a full disk too.
    public init(_ path: FilePath, migrations: [Migration]) async throws {
        let opened: (writer: ThreadPool<Connection>, isExclusive: Bool)
        do {
            opened = try await (Self.openWriter(path, migrations: migrations, isExclusive: false), false)
        } catch DatabaseError.cannotWrite(.diskFull) {
            opened = try await (Self.openWriter(path, migrations: migrations, isExclusive: true), true)
        }
        writer = opened.writer
        isExclusive = opened.isExclusive
        readers = ThreadPool(name: "db-reader", threads: Self.readerCount) {
            try Connection(path, readOnly: true)
        }
    }

    private static func openWriter(
        _ path: FilePath, migrations: [Migration], isExclusive: Bool
    ) async throws -> ThreadPool<Connection> {
        // The writer stays, because closing it would checkpoint and remove the log each time it idles.
        let writer = ThreadPool(name: "db-writer", threads: 1, idleTimeout: .seconds(365 * 86_400)) {
            try Connection(path, readOnly: false, isExclusive: isExclusive)
        }
        do {
            try await writer.run { try $0.migrate(with: migrations, at: path) }
        } catch {
            await writer.drain()
            throw error
        }
        return writer
    }

    /// Lends a copy that nobody else has open, outside any transaction, and leaves it as a single file. Blocks.
    public static func edit<Value>(at path: FilePath, _ body: (Connection) throws -> Value) throws -> Value {
        let connection = try Connection(path, readOnly: false)
        let value = try body(connection)
        try connection.executeScript("PRAGMA journal_mode = DELETE")
        return value
    }

    /// Reads a file that another process may have open, without creating or migrating it. Blocks.
    public static func peek<Value>(at path: FilePath, _ body: (Connection) throws -> Value) throws -> Value {
        try Connection(path, readOnly: true).transaction("BEGIN", body)
    }

    /// Reads a file as these migrations would leave it. An older one is migrated in a temporary copy. Blocks.
    public static func peek<Value>(
        at path: FilePath, migrations: [Migration], _ body: (Connection) throws -> Value
    ) throws -> Value {
        try peek(at: path) { db in
            let version = try db.version(among: migrations)
            guard (1..<migrations.count).contains(version) else { return try body(db) }
            let copy = try db.temporaryCopy()
            for migration in migrations.dropFirst(version) { try copy.executeScript(migration.script) }
            return try body(copy)
        }
    }

    /// Copies a file that another process may be writing to. Blocks.
    public static func copy(_ path: FilePath, to destination: FilePath) throws {
        try Connection(path, readOnly: true).copy(to: destination)
    }

    /// Reads all of a file, and throws unless it is sound and these migrations know it. Blocks.
    public static func check(at path: FilePath, migrations: [Migration]) throws {
        try peek(at: path) { db in
            guard try db.version(among: migrations) > 0 else { throw DatabaseError.damaged("it is empty") }
            try db.checkIntegrity()
        }
    }

    /// Reads from one consistent snapshot, never waiting for a writer.
    public func read<Value: Sendable>(
        _ body: @escaping @Sendable (Connection) throws -> Value
    ) async throws -> Value {
        try await readers.run { try $0.transaction("BEGIN", body) }
    }

    /// Writes in one transaction, which is on disk when this returns.
    @discardableResult
    public func write<Value: Sendable>(
        _ body: @escaping @Sendable (Connection) throws -> Value
    ) async throws -> Value {
        try await write(urgency: .interactive, synchronous: "FULL", body)
    }

    /// Writes what can be worked out again, such as a batch of a scan. It lets every `write` go first,
    /// and a power cut may undo it, though never in part.
    @discardableResult
    public func writeInBackground<Value: Sendable>(
        _ body: @escaping @Sendable (Connection) throws -> Value
    ) async throws -> Value {
        try await write(urgency: .background, synchronous: "NORMAL", body)
    }

    /// Lends the writer outside any transaction, for work such as `compact`.
    public func maintain(_ body: @escaping @Sendable (Connection) throws -> Void) async throws {
        try await writer.run { connection in
            try connection.executeScript("PRAGMA synchronous = FULL")
            try body(connection)
        }
    }

    /// For a run of large writes all over the file. Meanwhile the writer keeps 100 MB of pages in memory, and lets the log
    /// grow as large, so that a page which changes again and again goes into the file only once.
    public func writingMuch(_ body: () async throws -> Void) async throws {
        try await writer.run {
            try $0.executeScript("PRAGMA cache_size = -100000; PRAGMA wal_autocheckpoint = 25000")
        }
        let outcome = await Result(awaiting: body)
        try await writer.run {
            try $0.executeScript(
                """
                PRAGMA cache_size = -2000; PRAGMA shrink_memory; PRAGMA wal_autocheckpoint = 1000;
                PRAGMA journal_size_limit = 8000000
                """)
        }
        try outcome.get()
    }

    /// Finishes waiting work, and folds the log into the file.
    public func close() async {
        await readers.drain()
        await writer.drain()
    }

    private func write<Value: Sendable>(
        urgency: Urgency, synchronous: String, _ body: @escaping @Sendable (Connection) throws -> Value
    ) async throws -> Value {
        try await writer.run(urgency: urgency) { connection in
            try connection.executeScript("PRAGMA synchronous = \(synchronous)")
            return try connection.transaction("BEGIN IMMEDIATE", body)
        }
    }
}
