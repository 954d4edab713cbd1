import Database
import EarshotAPI
import Files
import Storage

/// The folders that this run was pointed at.
public struct MusicFolders: Sendable {
    public enum Failure: Error, CustomStringConvertible {
        case unusable(FilePath, SystemError)
        case nested(inner: FilePath, outer: FilePath)

        public var description: String {
            switch self {
            case .unusable(let path, .notFound):
                "the music folder \(path) does not exist. Check its spelling, and that its drive is mounted."
            case .unusable(let path, .notAFolder):
                "\(path) is not a folder. Give --music the folder that holds your music."
            case .unusable(let path, let cause):
                "cannot read the music folder \(path): \(cause). Let this user read it, or choose another."
            case .nested(let inner, let outer):
                "the music folder \(inner) is inside \(outer), which already covers it. Give only one of them."
            }
        }
    }

    /// Folders that exist and can be read, none inside another.
    public struct Checked: Sendable {
        public let paths: [FilePath]

        /// Blocks.
        public init(_ given: [FilePath]) throws(Failure) {
            var paths: Set<FilePath> = []
            for path in given {
                do {
                    _ = try path.entries()
                    paths.insert(try path.resolved())
                } catch {
                    throw .unusable(path, error.code)
                }
            }
            self.paths = paths.sorted()
            for outer in self.paths {
                if let inner = self.paths.first(where: { $0 != outer && $0.isInside(outer) }) {
                    throw .nested(inner: inner, outer: outer)
                }
            }
        }
    }

    struct Root: Hashable, Sendable {
        let number: Int64
        let path: FilePath

        var shown: MusicFolder { MusicFolder(number: number, path: path.readable) }
    }

    let roots: [Root]
    /// Those of earlier runs. Their music counts as missing, so that a library can move to another drive.
    let formerRoots: [Root]

    public var rootNumbers: [Int64] { roots.map(\.number) }

    public init(_ checked: Checked, in database: Database) async throws {
        let roots = try await database.write { db in
            try checked.paths.map { path in
                try db.one(
                    """
                    INSERT INTO root (path)
                    VALUES (\(path)) ON CONFLICT DO UPDATE SET path = path RETURNING number
                    """
                ) { try Root(number: $0["number"], path: path) }
            }
        }
        self.roots = roots
        formerRoots = try await database.read(Self.storedRoots).filter { !roots.contains($0) }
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
        try db.all("SELECT number, path FROM root") { try Root(number: $0.number(), path: $0["path"]) }
    }
}
