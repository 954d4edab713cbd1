import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport
import Text

extension Folder {
    /// Where an index of names files it.
    public var letter: String { Artist.letter(ofSortKey: name.nameSortKey()) }
}

extension LibraryReader {
    /// The number and the name of each music folder.
    public var rootNames: [(number: Int64, name: String)] {
        visibleRoots.map { ($0.number, $0.path.name.readable) }
    }

    public func rootFolders() throws -> [Folder] {
        try folders(where: "folder.parent IS NULL")
    }

    public func folder(_ id: FolderID) throws -> Folder? {
        try folders(where: "folder.id = \(id)").first
    }

    public func folders(in parent: FolderID) throws -> [Folder] {
        try folders(where: "above.id = \(parent)")
    }

    public func tracks(in folder: FolderID) throws -> [Track] {
        try tracks(Self.tracks(in: folder))
    }

    /// With no id: the music folders, or what is in the only one.
    public func contents(ofFolder id: FolderID?) throws -> FolderContents {
        let tops = try id.map { [try folder($0).orNotFound(.folder)] } ?? rootFolders()
        guard let top = tops.first, tops.count == 1 else {
            return FolderContents(folder: nil, folders: tops, items: [])
        }
        return try FolderContents(
            folder: top, folders: folders(in: top.id), items: items(Self.tracks(in: top.id)))
    }

    private static func tracks(in folder: FolderID) -> Selection {
        Selection(
            where: """
                track.file IN (
                    SELECT number FROM file WHERE folder = (SELECT number FROM folder WHERE id = \(folder)))
                """,
            orderBy: Selection.albumByAlbum)
    }

    private func folders(where condition: SQL) throws -> [Folder] {
        let folders = try db.all(
            """
            SELECT folder.id, above.id AS parent, root.path AS root_path, folder.path, folder.track_count, (
                SELECT track.artwork FROM file JOIN track ON track.file = file.number
                WHERE file.folder = folder.number AND lost IS NULL AND track.artwork IS NOT NULL LIMIT 1) AS artwork
            FROM folder JOIN root ON root.number = folder.root LEFT JOIN folder AS above ON above.number = folder.parent
            WHERE folder.root IN \(roots) AND folder.track_count > 0 AND \(condition)
            """
        ) { row in
            let path = try (row["root_path"] as FilePath) / row["path"]
            return try Folder(
                id: row["id"], parent: row["parent"], name: FilePath(path.readable).name.description,
                trackCount: row["track_count"], artwork: row["artwork"])
        }
        return folders.map { (key: $0.name.nameSortKey(), folder: $0) }.sorted { $0.key < $1.key }.map(
            \.folder)
    }
}

extension Selection {
    /// Whether a track's file is in one of these folders, however far down.
    static func isTrack(inOrBelow folders: [String]) -> SQL {
        """
        track.file IN (
            WITH RECURSIVE below (number) AS (
                SELECT folder.number FROM \(each: folders) AS wanted CROSS JOIN folder ON folder.id = wanted.value
                UNION SELECT folder.number FROM below CROSS JOIN folder ON folder.parent = below.number)
            SELECT file.number FROM below CROSS JOIN file ON file.folder = below.number)
        """
    }
}
