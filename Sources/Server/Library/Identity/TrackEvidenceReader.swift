import Database
import Media
import ServerCore
import SystemSupport
import Text

/// Reads the tracks that a `MovedTrackMatcher` compares. A track that the owner has edited is given twice: as its
/// file names it, and as they do.
struct TrackEvidenceReader {
    private static let withFile: SQL = "track JOIN file ON file.number = track.file"
    private static let isNew: SQL = "lost IS NULL AND born = \(ScanRecord.number)"
    /// Of the track that has a transferred track's marks.
    private static func standIn(_ column: SQL) -> SQL {
        """
        (SELECT \(column) FROM id_transfer JOIN track AS stand_in ON stand_in.id = current_id
        JOIN album AS its_album ON its_album.number = stand_in.album WHERE id_transfer.number = track.transfer)
        """
    }
    /// It has no track that is there to hold its marks.
    private static let isMissing: SQL = """
        lost IS NOT NULL AND (track.transfer IS NULL OR \(standIn("stand_in.lost")) IS NOT NULL)
        """

    let db: Connection

    /// One is also known by the files that it has taken over from, so each of those is given in its name.
    func missing() throws -> [TrackEvidence] {
        try tracks(where: Self.isMissing) { own, ofStandIn in "coalesce(\(Self.standIn(ofStandIn)), \(own))" }
    }

    /// The missing tracks for which a copy stands in, or that have moved where some of their listeners may not hear
    /// them, and which one of this scan's new files may be. The stand-in may be missing too.
    func replacedByCopies() throws -> [TrackEvidence] {
        let new: SQL = "FROM \(Self.withFile) WHERE \(Self.isNew)"
        let isOutOfReach: SQL = """
            EXISTS (SELECT user_id FROM user_root WHERE user_root.root = folder.root
                EXCEPT SELECT user_id FROM user_root WHERE user_root.root = \(Self.standIn("its_album.root")))
            """
        return try tracks(
            where: """
                track.transfer IS NOT NULL AND (moved_at IS NULL OR \(isOutOfReach))
                AND \(Self.sharesAudioOrTitle(with: new))
                """, standInRoot: Self.standIn("its_album.root"))
    }

    /// Those that are new, or have something in common with a missing one.
    func present() throws -> [TrackEvidence] {
        let missing: SQL = "FROM \(Self.withFile) WHERE \(Self.isMissing)"
        return try tracks(
            where: """
                lost IS NULL AND (born = \(ScanRecord.number) OR \(Self.sharesAudioOrTitle(with: missing))
                    OR track.album IN (SELECT number FROM album WHERE key IN (
                        SELECT key FROM album WHERE number IN (SELECT track.album \(missing))))
                    OR track.id IN (SELECT value FROM correction WHERE aspect = \(Aspect.hiddenFor)
                        AND subject IN (SELECT track.id \(missing)))
                    OR recording IN (SELECT recording FROM track_sound WHERE track IN (SELECT track.number \(missing))))
                """)
    }

    /// `others` is a `FROM` clause of tracks with their files.
    private static func sharesAudioOrTitle(with others: SQL) -> SQL {
        let audio: SQL = "(SELECT audio_name \(others) UNION SELECT audio_name_with_header \(others))"
        let titleInFile: SQL = "lower(CAST(uncorrected AS TEXT) ->> 'title')"
        let titles: SQL = "(SELECT lower(title) \(others) UNION SELECT \(titleInFile) \(others))"
        return """
            (audio_name IN \(audio) OR audio_name_with_header IN \(audio)
                OR lower(track.title) IN \(titles) OR \(titleInFile) IN \(titles))
            """
    }

    /// `holder` chooses between a column of the track itself and that of its stand-in.
    private func tracks(
        where condition: SQL, standInRoot: SQL = "NULL",
        holder: (_ own: SQL, _ ofStandIn: SQL) -> SQL = { own, _ in own }
    ) throws -> [TrackEvidence] {
        var tracks: [TrackEvidence] = []
        try db.forEachRow(
            """
            SELECT \(holder("track.number", "stand_in.number")) AS number, \(holder("born", "stand_in.born")) AS born,
                \(holder("lost", "stand_in.lost")) AS lost, \(holder("root", "its_album.root")) AS root,
                \(holder("album", "stand_in.album")) AS album, \(standInRoot) AS stand_in_root, folder, name, start, stop,
                size, modified, \(AudioSignature.columns), file.duration AS file_duration, track.duration, content,
                title, artist_name, disc, position, year, musicbrainz_id, version, is_untagged, uncorrected,
                (SELECT title FROM album WHERE number = track.album) AS album_title, recording, copy_group,
                \(CommonAudioTable.holdsFile) AS has_common_audio, moved_at IS NOT NULL AS was_moved,
                track.transfer IS NOT NULL AS is_transferred,
                track_sound.track IS NOT NULL AS is_fingerprinted, is_distinctive IS 1 AS is_distinctive,
                is_incomplete IS 1 AS is_incomplete,
                iif(is_hidden, (
                    SELECT number FROM track AS kept WHERE kept.id = \(EditTable.ruling(.hiddenFor, of: "track.id"))
                ), NULL) AS kept_copy
            FROM \(Self.withFile) JOIN folder ON folder.number = file.folder
            LEFT JOIN track_sound ON track_sound.track = track.number
            WHERE \(condition) ORDER BY track.transfer IS NOT NULL, name, start
            """
        ) { row in
            let edited = try TrackEvidence(row: row)
            if try (row["uncorrected"] as [UInt8]?) != nil {
                var unedited = edited
                unedited.names = try TrackEvidence.Names(row.json("uncorrected"))
                if unedited.names != edited.names { tracks.append(unedited) }
            }
            tracks.append(edited)
        }
        return tracks
    }
}

extension TrackEvidence {
    fileprivate init(row: Row) throws {
        let names = try TrackNames(
            title: row["title"], artist: row["artist_name"], album: row["album_title"], disc: row["disc"],
            number: row["position"])
        let name: FilePath = try row["name"]
        // A track that went missing before versions were stored still has its title.
        let version = try (row["version"] as String).nonEmpty ?? RecordingVersion(title: names.title).key
        try self.init(
            number: row.number(), born: row["born"], lost: row["lost"], root: row["root"],
            album: row["album"],
            location: Location(
                folder: row["folder"], stem: "\(name.parent)/\(name.stem)", start: row["start"]),
            stamp: FileStamp(row: row), audio: AudioSignature(row: row, duration: "file_duration"),
            duration: row["duration"] ?? 0, names: Names(names),
            isNamed: !(row["is_untagged"] as Bool),
            year: row["year"], musicBrainzID: row["musicbrainz_id"], version: version,
            recording: row["recording"], copyGroup: row["copy_group"], keptCopy: row["kept_copy"])
        standInRoot = try row["stand_in_root"]
        hasCommonAudio = try row["has_common_audio"] || audio?.showsOnlySilence == true
        isOfTransferredTrack = try row["is_transferred"]
        fileExtension = name.fileExtension
        isFingerprinted = try row["is_fingerprinted"]
        hasDistinctiveSound = try row["is_distinctive"]
        isIncomplete = try row["is_incomplete"]
        wasMoved = try row["was_moved"]

        // A cue sheet gives each of its tracks an album and a number, and the file's tags are not about any one.
        let isPartOfFile = try Transcoder.Span(row: row) != .whole
        let tags = isPartOfFile ? [:] : try Tags(bytes: row["content"] ?? []).byName
        hasAlbumTag = isPartOfFile || tags["ALBUM"] != nil
        albumTag = tags["ALBUM"]?.first?.nameKey.nonEmpty
        hasNumberTag = isPartOfFile || tags["TRACKNUMBER"] != nil || tags["TRACK"] != nil
        isrc = tags["ISRC"]?.first?.searchKey.nonEmpty
    }
}

extension TrackEvidence.Names {
    fileprivate init(_ names: TrackNames) {
        self.init(
            title: names.title.nameKey, artist: names.artist?.artistKey, album: names.album.nameKey,
            place: names.number.map { TrackDraft.Place(disc: names.disc ?? 1, number: $0) })
    }
}
