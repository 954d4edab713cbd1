import Accounts
import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport

/// The library's queries, on one snapshot and within one viewer's roots.
public struct LibraryReader {
    /// For another module to read its own tables, and the published views, as of the same moment.
    public let db: Connection
    public let viewer: Viewer
    let visibleRoots: [MusicFolders.Root]
    /// The other roots of this run.
    var closedRoots: [MusicFolders.Root] = []
    let pictureFolder: FilePath

    public var rootNumbers: [Int64] { visibleRoots.map(\.number) }

    /// The roots, as a list for `IN`.
    var roots: SQL { "\(list: rootNumbers)" }

    /// The same moment as another viewer has it, within what this one may see.
    public func reader(for other: Viewer) -> LibraryReader {
        let roots = visibleRoots.filter { other.roots.allow($0.number) }
        let closed = closedRoots + visibleRoots.filter { !roots.contains($0) }
        return LibraryReader(
            db: db, viewer: other, visibleRoots: roots, closedRoots: closed, pictureFolder: pictureFolder)
    }

    public func summary() throws -> LibrarySummary {
        try db.one(
            """
            SELECT (SELECT count(*) FROM \(albumArtists)) AS artists, count(*) AS albums,
                coalesce(sum(\(albumTrackCount)), 0) AS tracks
            FROM album WHERE \(albumIsVisible)
            """
        ) { try LibrarySummary(artists: $0["artists"], albums: $0["albums"], tracks: $0["tracks"]) }
    }

    /// When a scan or an edit last changed anything.
    public func lastChange() throws -> Timestamp {
        try db.one("SELECT changed_at FROM scan") { try $0["changed_at"] }
    }

    /// Those that a scan could not use, and those of which only a part can be played.
    public func skippedFiles(_ page: PageRequest) throws -> Page<SkippedFile> {
        try db.page(
            page, select: "\(FileRows.pathColumns), skip_reason, skip_detail",
            from: """
                file \(FileRows.withFolder) WHERE folder.root IN \(roots) AND NOT is_missing AND file.number IN (
                    SELECT number FROM file WHERE skip_reason IS NOT NULL UNION
                    SELECT file FROM track_sound JOIN track ON track.number = track_sound.track WHERE is_incomplete)
                """,
            orderBy: "root.path, folder.path, file.name"
        ) {
            let stored: String =
                try $0["skip_detail"] ?? "it is incomplete, so only a part of it can be played"
            let detail = FailureDetail(stored: stored)
            return try SkippedFile(
                path: FilePath(row: $0).readable, reason: $0["skip_reason"] ?? .damaged,
                detail: detail.description, cause: detail.cause)
        }
    }

    /// The id itself, or the one that it was merged into.
    public static func current<Subject>(_ id: ID<Subject>) -> SQL {
        // Reversible mergers are not collapsed, so they form chains.
        """
        (WITH RECURSIVE trail (id, step) AS (
            SELECT \(id), 0 UNION ALL SELECT successor, step + 1 FROM trail JOIN alias USING (id) WHERE step < 100)
        SELECT id FROM trail ORDER BY step DESC LIMIT 1)
        """
    }
}
