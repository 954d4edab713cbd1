import Database
import EarshotModel
import ServerCore
import SystemSupport

/// Recognises a music folder at another path by the files in it.
enum RootMoves {
    struct Move: Sendable {
        let root: MusicFolders.Root
        let path: FilePath
    }

    /// Some of the audio files that a root held, by their paths below it.
    private struct Sample: Sendable {
        let root: MusicFolders.Root
        let sizes: [FilePath: Int64]
        /// Whether they turned up in another root as they went. They were moved there, or copied as their drive left.
        let seemsMoved: Bool

        /// Whether most of them are in the folder. Blocks.
        func isFound(in folder: FilePath) -> Bool {
            let found = sizes.count { path, size in
                // One that cannot be examined is not found.
                (try? (folder / path).status().stamp.size) == size
            }
            return found * 2 > sizes.count
        }
    }

    private static let sampleSize = 40
    private static let walkingTime = Duration.seconds(2)

    /// The roots whose music is no longer at their own paths, but at that of one of `current`.
    static func find(
        among current: [MusicFolders.Root], and former: [MusicFolders.Root], in database: Database
    ) async throws -> [Move] {
        guard current.count + former.count > 1 else { return [] }
        let disk = BlockingPool(name: "roots", threads: 1)
        let own = try await database.read { db in try current.map { try sample(of: $0, in: db) } }
        let changed = try await disk.run { own.filter { !$0.isFound(in: $0.root.path) }.map(\.root.path) }
        guard !changed.isEmpty else { return [] }

        let others = try await database.read { db in try former.map { try sample(of: $0, in: db) } }
        let hits = try await disk.run {
            own.flatMap { target in
                sources(of: target, among: own, and: others).map { Move(root: $0, path: target.root.path) }
            }
        }
        let explainsChange = hits.contains { changed.contains($0.path) || changed.contains($0.root.path) }
        guard explainsChange else { return [] }

        var places: [Move] = []
        for hits in hits.grouped(by: \.path) {
            let files = try await disk.run { audioFiles(below: hits[0].path) }
            places += try await database.read { db in try accounting(for: files, among: hits, in: db) }
        }
        return unambiguousMoves(among: places)
    }

    /// The roots whose files are at the target's path. Blocks.
    private static func sources(
        of target: Sample, among current: [Sample], and former: [Sample]
    ) -> [MusicFolders.Root] {
        let isNew = target.sizes.isEmpty
        // Files that go from a folder in use into one that has never had any are being sorted by hand.
        let candidates = (isNew ? current.filter { !$0.root.path.exists } : current) + former
        let found = candidates.filter { $0.isFound(in: target.root.path) }
        // Files that were moved are the other root's, so they count only in a new folder that no other root fits.
        let owners = found.filter { !$0.seemsMoved || $0.root == target.root }
        return (owners.isEmpty && isNew ? found : owners).map(\.root)
    }

    /// A folder that holds much more than a root did, or another root's music too, must not be opened to its users.
    private static func accounting(
        for files: Set<FilePath>, among hits: [Move], in db: Connection
    ) throws -> [Move] {
        let known = try hits.map { try knownFiles(among: files, in: $0.root, db: db) }
        return zip(hits, known).filter { hit, own in
            let isStaying = hit.root.path == hit.path
            return own.count * 2 >= files.count && (isStaying || known.allSatisfy(own.isSuperset))
        }
        .map(\.0)
    }

    /// A root that fits its own path stays there. So does one that fits several others, or shares one.
    private static func unambiguousMoves(among places: [Move]) -> [Move] {
        func conflict(_ one: Move, _ other: Move) -> Bool { one.root == other.root || one.path == other.path }
        let staying = places.filter { $0.root.path == $0.path }
        let moves = places.filter { move in !staying.contains { conflict($0, move) } }
        return moves.filter { move in moves.count { conflict($0, move) } == 1 }
    }

    /// Of the files that were there last, whether or not they have gone missing since.
    private static func sample(of root: MusicFolders.Root, in db: Connection) throws -> Sample {
        let last: SQL = """
            lost = (
                SELECT max(lost) FROM track JOIN file ON file.number = track.file
                JOIN folder ON folder.number = file.folder WHERE root = \(root.number))
            """
        for condition in ["lost IS NULL", "\(last) AND moved_at IS NULL"] as [SQL] {
            let sizes = try sampledSizes(in: root, where: condition, db: db)
            if !sizes.isEmpty { return Sample(root: root, sizes: sizes, seemsMoved: false) }
        }
        return try Sample(root: root, sizes: sampledSizes(in: root, where: last, db: db), seemsMoved: true)
    }

    private static func sampledSizes(
        in root: MusicFolders.Root, where condition: SQL, db: Connection
    ) throws -> [FilePath: Int64] {
        // Folders' ids are random, so the first of them are spread over the root. Each gives one file in turn.
        let tracks: SQL = "file CROSS JOIN track ON track.file = file.number"
        let isInFolder: SQL = "file.folder = folder.number AND start = 0 AND \(condition)"
        let files: [(FilePath, Int64)] = try db.all(
            """
            WITH chosen AS (
                SELECT number, path FROM folder
                WHERE +root = \(root.number) AND EXISTS (SELECT 1 FROM \(tracks) WHERE \(isInFolder))
                ORDER BY id LIMIT \(sampleSize))
            SELECT path, name, size FROM chosen AS folder CROSS JOIN \(tracks) WHERE \(isInFolder)
            ORDER BY row_number() OVER (PARTITION BY folder.number) LIMIT \(sampleSize)
            """
        ) { try (($0["path"] as FilePath) / $0["name"], $0["size"]) }
        return Dictionary(files) { first, _ in first }
    }

    /// As many as can be listed in a moment, by their paths below it. Blocks.
    private static func audioFiles(below path: FilePath) -> Set<FilePath> {
        var walk = FolderWalk(root: path, avoiding: [], watcher: nil)
        let files = walk.next(within: walkingTime).flatMap { listing in
            listing.files.filter { $0.kind == .audio }.map { listing.path / $0.name }
        }
        return Set(files)
    }

    private static func knownFiles(
        among files: Set<FilePath>, in root: MusicFolders.Root, db: Connection
    ) throws -> Set<FilePath> {
        var known: Set<FilePath> = []
        try db.forEachRow(
            "SELECT path, name FROM folder JOIN file ON file.folder = folder.number WHERE root = \(root.number)"
        ) { row in
            let file = try (row["path"] as FilePath) / row["name"]
            if files.contains(file) { known.insert(file) }
        }
        return known
    }
}
