import Database
import EarshotAPI
import EarshotModel
import Files
import Storage
import Text

/// Makes playlists of the M3U files among the music. An entry that has found its track keeps it, also when
/// the track moves and the file still names the old place.
struct PlaylistImport {
    private struct Source {
        let file: Int64
        let path: FilePath
        let changed: Int64
        let content: [UInt8]
        let encoding: TextEncoding?
        let playlist: Int64?

        /// The likeliest first. The one that finds the most music is right.
        var readings: [PlaylistFile] {
            let text = TextFile(content)
            let encodings = text.sample == nil ? [nil] : [encoding ?? .western] + TextEncoding.allCases
            return encodings.uniqued(by: \.self).map { PlaylistFile(text.text(in: $0)) }
        }
    }

    let db: Connection

    func run() throws {
        let sources = try staleSources().map { (source: $0, readings: $0.readings) }
        guard !sources.isEmpty else { return }
        let index = try TrackPaths(lookingFor: sources.flatMap(\.readings).flatMap(\.targets), db: db)
        for (source, readings) in sources {
            let folder = source.path.parent.readable
            let found = readings.map { reading in
                (
                    reading: reading,
                    matches: reading.targets.prefix(PlaylistFile.entryLimit + 1).map {
                        index.match($0, from: folder)
                    }
                )
            }
            guard
                let best = found.max(by: { $0.matches.count { $0 != nil } < $1.matches.count { $0 != nil } })
            else { continue }
            try store(best.reading, matches: best.matches, from: source)
        }
    }

    /// Those that have changed, or have entries without a track.
    private func staleSources() throws -> [Source] {
        try db.all(
            """
            SELECT file.number, \(FileRows.pathColumns), changed, content, encoding, playlist.number AS playlist
            FROM file \(FileRows.withFolder) LEFT JOIN playlist ON playlist.file = file.number
            WHERE kind = 'playlist' AND is_usable AND NOT is_missing AND (file_changed IS NOT changed OR EXISTS (
                SELECT 1 FROM playlist_entry LEFT JOIN track ON track.id = item
                WHERE playlist_entry.playlist = playlist.number AND (item IS NULL OR lost IS NOT NULL)))
            """
        ) {
            try Source(
                file: $0["number"], path: FilePath(row: $0), changed: $0["changed"], content: $0["content"],
                encoding: $0["encoding"], playlist: $0["playlist"])
        }
    }

    private func store(_ list: PlaylistFile, matches: [TrackPaths.Match?], from source: Source) throws {
        let playlist = try row(for: source, named: list.name ?? FilePath(source.path.readable).stem.tidied)
        let before = try db.all(
            "DELETE FROM playlist_entry WHERE playlist = \(playlist) RETURNING place, target, item"
        ) {
            try (place: $0["place"] as Int, target: $0["target"] as String, item: $0["item"] as ItemID?)
        }
        let known = Dictionary(grouping: before.sorted { $0.place < $1.place }, by: \.target)
            .mapValues { $0.compactMap(\.item).uniqued(by: \.self) }

        let isTooLong = list.targets.count > PlaylistFile.entryLimit
        let entries = zip(isTooLong ? [] : list.targets, matches).lazy.flatMap { target, match in
            let kept = match?.isExact == true ? [] : known[target] ?? []
            let items: [ItemID?] = kept.isEmpty ? match?.items ?? [nil] : kept
            return items.map { (target: target, item: $0) }
        }
        var hasMusic = false
        for (place, entry) in entries.prefix(PlaylistFile.entryLimit).enumerated() {
            try db.execute(
                "INSERT INTO playlist_entry (playlist, place, target, item) VALUES (\(playlist), \(place), \(entry.target), \(entry.item))"
            )
            hasMusic = hasMusic || entry.item != nil
        }

        let fault: (reason: SkippedFile.Reason, detail: String)? =
            if isTooLong {
                (.tooLarge, "it has more than \(PlaylistFile.entryLimit) entries")
            } else if !hasMusic {
                (
                    .noKnownTracks,
                    list.targets.first.map {
                        "none of its entries, such as \"\($0.prefix(200))\", is in the library"
                    } ?? "it has no entries"
                )
            } else {
                nil
            }
        try db.execute(
            """
            UPDATE file SET skip_reason = \(fault?.reason), skip_detail = \(fault?.detail)
            WHERE number = \(source.file) AND skip_reason IS NOT \(SkippedFile.Reason.stillCopying)
            """)
    }

    /// A file that has been moved or renamed keeps its playlist.
    private func row(for source: Source, named name: String) throws -> Int64 {
        let known =
            try source.playlist
            ?? db.first(
                """
                SELECT playlist.number FROM playlist JOIN file ON file.number = playlist.file
                WHERE is_missing AND content = \(source.content) ORDER BY playlist.name != \(name) LIMIT 1
                """
            ) { try $0.number() }
        guard let known else {
            return try db.insert(
                "INSERT INTO playlist (id, file, file_changed, name) VALUES (\(PlaylistID.unique()), \(source.file), \(source.changed), \(name))"
            )
        }
        try db.execute(
            "UPDATE playlist SET file = \(source.file), file_changed = \(source.changed), name = \(name) WHERE number = \(known)"
        )
        return known
    }
}
