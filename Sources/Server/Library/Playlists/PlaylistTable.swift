import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// The stored playlists.
struct PlaylistTable {
    let db: Connection

    /// The files that have changed, or have entries without a track. A web address will never have one.
    func staleSources(where condition: SQL = "1") throws -> [PlaylistImport.Source] {
        try db.all(
            """
            SELECT file.number, \(FileRows.pathColumns), changed, content, encoding, playlist.number AS playlist
            FROM file \(FileRows.withFolder) LEFT JOIN playlist ON playlist.file = file.number
            WHERE kind = 'playlist' AND \(condition) AND is_usable AND NOT is_missing AND (file_changed IS NOT changed OR EXISTS (
                SELECT 1 FROM playlist_entry LEFT JOIN track ON track.id = item
                WHERE playlist_entry.playlist = playlist.number AND (item IS NULL OR lost IS NOT NULL)
                    AND target NOT LIKE 'http%://%'))
            """
        ) {
            try PlaylistImport.Source(
                file: $0["number"], path: FilePath(row: $0), changed: $0["changed"], content: $0["content"],
                encoding: $0["encoding"], playlist: $0["playlist"], folder: $0["folder_path"])
        }
    }

    /// Those whose files are gone and held these bytes. One of that name comes first.
    func missingPlaylists(with content: [UInt8], named name: String) throws -> [Int64] {
        try db.all(
            """
            SELECT playlist.number FROM playlist JOIN file ON file.number = playlist.file
            WHERE is_missing AND content = \(content) ORDER BY playlist.name != \(name)
            """
        ) { try $0.number() }
    }

    func entries(of playlist: Int64) throws -> [PlaylistImport.Entry] {
        try db.all(
            "SELECT target, info, item FROM playlist_entry WHERE playlist = \(playlist) ORDER BY place"
        ) {
            try PlaylistImport.Entry(target: $0["target"], info: $0["info"], item: $0["item"])
        }
    }

    /// Reads the smart playlists whose files have changed. They name no tracks, so there is nothing to match.
    func storeSmartPlaylists() throws {
        for source in try staleSources(
            where: "lower(substr(CAST(file.name AS TEXT), -3)) = \(NSPFile.fileExtension)")
        {
            let file = NSPFile(
                TextFile(source.content).text(in: source.encoding ?? .western), in: source.folder.readable)
            let name = file.name ?? FilePath(source.path.readable).stem.tidied
            let playlist = try store(
                source, as: source.playlist ?? missingPlaylists(with: source.content, named: name).first,
                named: name)
            let problem: SQL = try file.problem.map { try "\(json: $0)" } ?? "NULL"
            try db.execute(
                """
                UPDATE playlist SET rules = \(json: file.query), problem = \(problem), comment = \(file.comment)
                WHERE number = \(playlist)
                """)
            try note(
                file.problem.map { (.badSmartPlaylist, FailureDetail(cause: .invalidRules(problem: $0))) },
                about: source)
        }
    }

    /// Writes only the entries that differ.
    func store(_ list: PlaylistImport) throws {
        let former = list.formerEntries
        let playlist = try store(list.source, as: list.playlist, named: list.name)
        for (place, entry) in list.entries.enumerated() where place >= former.count || entry != former[place]
        {
            try db.execute(
                """
                INSERT OR REPLACE INTO playlist_entry (playlist, id, place, target, info, item)
                VALUES (\(playlist), \(String(place)), \(place), \(entry.target), \(entry.info), \(entry.item))
                """)
        }
        try db.execute(
            "DELETE FROM playlist_entry WHERE playlist = \(playlist) AND place >= \(list.entries.count)")
        try note(list.fault, about: list.source)
    }

    private func store(
        _ source: PlaylistImport.Source, as playlist: Int64?, named name: String
    ) throws -> Int64 {
        try db.one(
            """
            INSERT INTO playlist (number, id, file, file_changed, name)
            VALUES (\(playlist), \(PlaylistID.unique()), \(source.file), \(source.changed), \(name))
            ON CONFLICT DO UPDATE SET file = excluded.file, file_changed = excluded.file_changed, name = excluded.name
            RETURNING number
            """
        ) { try $0.number() }
    }

    private func note(
        _ fault: (reason: SkippedFile.Reason, detail: FailureDetail)?, about source: PlaylistImport.Source
    ) throws {
        try db.execute(
            """
            UPDATE file SET skip_reason = \(fault?.reason), skip_detail = \(try fault?.detail.stored())
            WHERE number = \(source.file) AND skip_reason IS NOT \(SkippedFile.Reason.stillCopying)
            """)
    }
}
