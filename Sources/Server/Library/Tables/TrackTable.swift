import Database
import EarshotAPI
import EarshotModel
import ServerCore
import Text

/// The stored tracks, and who is on each.
struct TrackTable {
    /// Tells a track from the others for as long as its file's row lasts.
    struct Place: Hashable {
        let file: Int64
        let start: Milliseconds
    }

    struct Stored {
        let number: Int64
        let album: Int64
        /// The same, unless the owner has pinned it to another.
        let home: Int64
        let isMissing: Bool
    }

    let db: Connection

    func stored(in folder: StoredFolder) throws -> [Place: Stored] {
        let rows = try db.all(
            """
            SELECT track.number, file, start, album, coalesce(home, album) AS home, lost IS NOT NULL AS is_lost
            FROM file JOIN track ON track.file = file.number WHERE folder = \(folder.number)
            """
        ) {
            try (
                Place(file: $0["file"], start: $0["start"]),
                Stored(number: $0["number"], album: $0["album"], home: $0["home"], isMissing: $0["is_lost"])
            )
        }
        return Dictionary(uniqueKeysWithValues: rows)
    }

    func store(_ track: ResolvedTrack, on album: Int64, by artists: [Int64], replacing old: Stored?) throws {
        let draft = track.draft
        let gain = track.draft.replayGain
        let place = Place(of: track.draft)
        let genres = draft.genres
        let home = draft.pinnedAlbum == nil || old?.home == album ? nil : old?.home
        let uncorrected: SQL = try track.uncorrected.map { try "\(json: $0)" } ?? "NULL"
        let details = track.details
        let classical: SQL = try details.classical.map { try "\(json: $0)" } ?? "NULL"
        let hasLyrics = track.lyricsFile != nil || draft.tags.keys.contains(where: Lyrics.isLyrics)
        let columns: SQL = """
            stop, duration, album, title, sort_title, artist_name, disc, disc_total, position, position_total, year,
            genres, musicbrainz_id, artwork, lyrics_file, track_gain, album_gain, track_peak, album_peak, name_order,
            is_untagged, home, uncorrected, version, better_file, better_start, title_key, sort_key, is_audiobook,
            is_lossless, has_lyrics, classical
            """
        let values: SQL = """
            \(draft.span.end), \(draft.duration), \(album), \(draft.title), \(draft["TITLESORT"]),
            \(draft.artist), \(draft.disc), \(draft.discTotal), \(draft.number), \(draft.trackTotal),
            \(draft.year), \(genres.isEmpty ? nil : genres.joined(separator: "\n")),
            \(draft.musicBrainzIDs("MUSICBRAINZ_TRACKID").first), \(track.artwork), \(track.lyricsFile),
            \(gain.trackGain), \(gain.albumGain), \(gain.trackPeak), \(gain.albumPeak),
            \(draft.number == nil ? draft.file.stem.naturalOrderKey : ""),
            \(draft.isUntagged), \(home), \(uncorrected), \(track.version.key),
            \(track.betterCopy?.file), \(track.betterCopy?.start), \(draft.title.nameKey), \(details.sortKey),
            \(details.isAudiobook), \(draft.file.raw.quality?.isLossless == true), \(hasLyrics), \(classical)
            """

        let number: Int64
        if old == nil {
            // The first scan finds everything at once, so there the files' own times give "recently added".
            number = try db.insert(
                """
                INSERT INTO track (id, born, added_at, file, start, \(columns))
                SELECT \(ItemID.unique()), scan.number,
                    min(unixepoch() * 1000, iif(scan.number = 1, max(file.modified / 1000000, 0), 1 << 62)),
                    file.number, \(place.start), \(values)
                FROM scan, file WHERE file.number = \(place.file)
                """)
        } else {
            number = try db.one(
                """
                UPDATE track SET lost = NULL, (\(columns)) = (\(values))
                WHERE file = \(place.file) AND start = \(place.start) RETURNING number
                """
            ) { try $0.number() }
            try db.execute("DELETE FROM credit WHERE track = \(number)")
            try db.execute("DELETE FROM track_tag WHERE track = \(number)")
        }
        for (place, tag) in details.tags.enumerated() {
            try db.execute(
                """
                INSERT INTO track_tag VALUES (
                    \(number), \(tag.field), \(place), \(tag.value), \(tag.key), \(tag.sortKey), \(tag.instrument))
                """)
        }
        for (place, artist) in artists.uniqued(by: \.self).enumerated() {
            try db.execute(
                "INSERT INTO credit (track, place, artist) VALUES (\(number), \(place), \(artist))")
        }
    }

    func markMissing(_ tracks: [Int64]) throws {
        guard !tracks.isEmpty else { return }
        try db.execute(
            "UPDATE track SET lost = \(ScanRecord.number) WHERE number IN (SELECT value FROM \(each: tracks))"
        )
    }

    /// Also counts for every folder above it.
    func adjustCount(of folder: StoredFolder, by difference: Int) throws {
        guard difference != 0 else { return }
        try db.execute(
            """
            WITH RECURSIVE line(number) AS (
                VALUES (\(folder.number)) UNION ALL SELECT parent FROM folder JOIN line USING (number))
            UPDATE folder SET track_count = track_count + \(difference) WHERE number IN line
            """)
    }
}

extension TrackTable.Place {
    init(of draft: TrackDraft) {
        self.init(file: draft.file.raw.number, start: draft.span.start)
    }
}
