import Database
import ServerCore
import SystemSupport

/// The stored music folders.
struct RootTable {
    struct Stored: Sendable {
        let root: MusicFolders.Root
        /// As the command line last named it.
        let given: FilePath?
    }

    let database: Database

    func all() async throws -> [Stored] {
        try await database.read { try Self.stored(where: "1", in: $0) }
    }

    /// It writes only if a folder is new, so that a full disk does not keep the server from starting.
    func add(_ folders: [MusicFolders.Checked.Readable], to stored: [Stored]) async throws {
        let new = folders.filter { folder in
            !stored.contains { $0.root.path == folder.resolved && ($0.given ?? $0.root.path) == folder.given }
        }
        guard !new.isEmpty else { return }
        try await database.write { db in
            for folder in new {
                try db.execute("UPDATE root SET given_path = NULL WHERE given_path = \(folder.given)")
                try db.execute(
                    """
                    INSERT INTO root (path, given_path) VALUES (\(folder.resolved), \(folder.given))
                    ON CONFLICT DO UPDATE SET given_path = excluded.given_path
                    """)
            }
        }
    }

    /// The names of those who are limited to some folders, none of which is among these.
    func usersWithoutMusic(among roots: [Int64]) async throws -> [String] {
        try await database.read { db in
            try db.all(
                """
                SELECT name FROM user_view WHERE roots != ''
                AND id NOT IN (SELECT user_id FROM user_root WHERE root IN \(list: roots))
                ORDER BY name
                """
            ) { try $0["name"] }
        }
    }

    /// The numbers of those that some user of this one may not hear.
    func roots(closedToAUserOf root: Int64) async throws -> [Int64] {
        try await database.read { db in
            try db.all(
                """
                SELECT number FROM root AS other WHERE EXISTS (
                    SELECT user_id FROM user_root WHERE root = \(root)
                    EXCEPT SELECT user_id FROM user_root WHERE root = other.number)
                """
            ) { try $0.number() }
        }
    }

    /// Each root swaps its path with the one that has its new path now.
    func apply(_ moves: [RootMoves.Move]) async throws {
        try await database.write { db in
            for move in moves {
                let mover = try Self.stored(where: "number = \(move.root.number)", in: db)[0]
                guard let other = try Self.stored(where: "path = \(move.path)", in: db).first else {
                    continue
                }
                // Paths are unique at every step.
                try db.execute("UPDATE root SET path = x'' WHERE number = \(mover.root.number)")
                for (root, place) in [(other.root, mover), (mover.root, other)] {
                    try db.execute(
                        "UPDATE root SET path = \(place.root.path), given_path = \(place.given) WHERE number = \(root.number)"
                    )
                }
            }
        }
    }

    private static func stored(where condition: SQL, in db: Connection) throws -> [Stored] {
        try db.all("SELECT number, path, given_path FROM root WHERE \(condition) ORDER BY number") {
            try Stored(
                root: MusicFolders.Root(number: $0.number(), path: $0["path"]), given: $0["given_path"])
        }
    }
}
