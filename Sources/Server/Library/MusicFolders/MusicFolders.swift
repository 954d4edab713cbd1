import Database
import EarshotAPI
import ServerCore
import Synchronization
import SystemSupport

/// The folders that this run was pointed at. Users' rights name them by number, and a folder keeps its number when
/// its drive is away or is mounted somewhere else.
public final class MusicFolders: Sendable {
    struct Root: Hashable, Sendable {
        let number: Int64
        let path: FilePath

        var shown: MusicFolder { MusicFolder(number: number, path: path.readable) }
    }

    private let table: RootTable
    private let log: Log
    private let paths: [FilePath]
    private let stored: Mutex<[Root]>

    var roots: [Root] { stored.withLock { $0.filter { paths.contains($0.path) } } }
    /// Those of earlier runs. Their music counts as missing, so that a library can move to another drive.
    var formerRoots: [Root] { stored.withLock { $0.filter { !paths.contains($0.path) } } }

    public var rootNumbers: [Int64] { roots.map(\.number) }

    /// Throws a `Failure` for a folder that cannot be read and has never been scanned.
    public init(_ checked: Checked, in database: Database, log: Log) async throws {
        table = RootTable(database: database)
        self.log = log
        let known = try await table.all()
        var paths = checked.readable.map(\.resolved)
        for folder in checked.unreadable {
            let away = known.first { $0.root.path == folder.given } ?? known.last { $0.given == folder.given }
            guard let away else { throw folder.failure }
            paths.append(away.root.path)
            log.warning("\(folder.failure) Its music is marked as missing until it is available again.")
        }
        self.paths = paths
        try await table.add(checked.readable, to: known)
        stored = Mutex(try await database.read(Self.storedRoots))

        try await followMoves()
        for name in try await table.usersWithoutMusic(among: rootNumbers) {
            log.warning(
                "\(name) has access only to music folders that are no longer in use. Choose a folder under You > Users."
            )
        }
    }

    /// Gives each folder's number to the path at which its files are now. A drive may be mounted at any time, so
    /// this comes before every scan.
    func followMoves() async throws {
        let moves = try await RootMoves.find(among: roots, and: formerRoots, in: table.database)
        guard !moves.isEmpty else { return }
        try await table.apply(moves)
        let moved = try await table.database.read(Self.storedRoots)
        stored.withLock { $0 = moved }
        for move in moves {
            log.info(
                "The music folder \(move.root.path) is now at \(move.path). Its users keep their access.")
        }
    }

    /// The folders of earlier runs that some user of this one may not hear. Leaving one out must not open it to them.
    func formerRoots(closedToAUserOf root: Root) async throws -> [Root] {
        let closed = try await table.roots(closedToAUserOf: root.number)
        return formerRoots.filter { closed.contains($0.number) }
    }

    /// For a process that was given no folders of its own.
    public static func everScanned(in database: Database) async throws -> [MusicFolder] {
        try await database.read(storedRoots).map(\.shown)
    }

    /// Those that held music at the last scan, or else all that have ever been scanned. Blocks.
    public static func inUse(inDataFolder folder: FilePath) throws -> [FilePath] {
        try Database.peek(at: DataFolder.database(in: folder)) { db in
            let holding: [FilePath] = try db.all(
                "SELECT root.path FROM root JOIN folder ON root = root.number WHERE parent IS NULL AND track_count > 0"
            ) { try $0["path"] }
            return holding.isEmpty ? try storedRoots(in: db).map(\.path) : holding
        }
    }

    @Sendable static func storedRoots(in db: Connection) throws -> [Root] {
        try db.all("SELECT number, path FROM root ORDER BY path") {
            try Root(number: $0.number(), path: $0["path"])
        }
    }
}
