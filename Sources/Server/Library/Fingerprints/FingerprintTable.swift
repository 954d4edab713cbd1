import Database
import EarshotModel
import Media
import ServerCore
import SystemSupport

/// The stored fingerprints, and the index that finds one among them.
struct FingerprintTable {
    /// A track as it was when its fingerprint was asked for.
    struct Subject: Sendable {
        let track: Int64
        let path: FilePath
        let span: Transcoder.Span
        let stamp: FileStamp
        let duration: Milliseconds
    }

    struct Match {
        let fingerprint: Int64
        let track: Int64
        let duration: Milliseconds
        let recording: Int64?
    }

    /// By how much the lengths of two rips of one recording may differ.
    static let lengthTolerance: Milliseconds = 10_000
    /// A key that so many share says little, and gets no more. This bounds the cost of a look-up.
    private static let sharersLimit = 100
    /// Only so many of the fingerprints that share the most keys are read and compared.
    private static let candidateLimit = 40

    let db: Connection

    // MARK: Looking up

    /// The fingerprints in which this one is found, of tracks whose lengths are within the range. With `orParts`,
    /// also those that are found in this one.
    func matches(
        of fingerprint: Fingerprint, about duration: Milliseconds, within lengths: ClosedRange<Milliseconds>,
        orParts: Bool = false
    ) throws -> [Match] {
        guard fingerprint.isDistinctive else { return [] }
        return try db.all(
            """
            SELECT number, track, duration, recording, frames FROM (
                SELECT fingerprint.* FROM (
                    SELECT fingerprint AS number, count(*) AS shared FROM landmark
                    WHERE key IN (SELECT value FROM \(each: fingerprint.keys.map(Int64.init))) GROUP BY fingerprint
                ) CROSS JOIN fingerprint USING (number)
                WHERE duration BETWEEN \(lengths.lowerBound) AND \(lengths.upperBound)
                ORDER BY shared DESC, abs(duration - \(duration)) LIMIT \(Self.candidateLimit)
            ) CROSS JOIN chromaprint ON chromaprint.fingerprint = number
            """
        ) { row -> Match? in
            let other = Fingerprint(bytes: try row["frames"])
            guard fingerprint.isFound(in: other) || (orParts && other.isFound(in: fingerprint)) else {
                return nil
            }
            return try Match(
                fingerprint: row.number(), track: row["track"], duration: row["duration"],
                recording: row["recording"])
        }
        .compactMap(\.self)
    }

    // MARK: What has none

    /// The newest first.
    func pending(within roots: [Int64]) throws -> [Int64] {
        try numbers(of: Self.tracks(within: roots, where: Self.isPending))
    }

    /// Those that start like another track, and have not been heard to the end.
    func toCompare(within roots: [Int64]) throws -> [Int64] {
        try numbers(of: Self.tracks(within: roots, where: Self.isToCompare))
    }

    /// Of both kinds.
    func countOfPending(within roots: [Int64]) throws -> Int {
        let tracks = Self.tracks(within: roots, where: "(\(Self.isPending) OR \(Self.isToCompare))")
        return try db.one("SELECT count(*) AS count FROM \(tracks)") { try $0["count"] }
    }

    /// `nil` if it has gone, or has a fingerprint that is up to date.
    func subject(_ track: Int64) throws -> Subject? {
        try subject(track, if: Self.isPending)
    }

    func subjectToCompare(_ track: Int64) throws -> Subject? {
        try subject(track, if: "lost IS NULL")
    }

    private func subject(_ track: Int64, if condition: SQL) throws -> Subject? {
        try db.first(
            """
            SELECT start, stop, track.duration, file.size, file.modified, \(FileRows.pathColumns)
            FROM track JOIN file ON file.number = track.file \(FileRows.withFolder)
            WHERE track.number = \(track) AND \(condition)
            """
        ) {
            try Subject(
                track: track, path: FilePath(row: $0),
                span: Transcoder.Span(start: $0["start"], end: $0["stop"]),
                stamp: FileStamp(row: $0), duration: $0["duration"] ?? 0)
        }
    }

    private func numbers(of tracks: SQL) throws -> [Int64] {
        try db.all("SELECT track.number FROM \(tracks) ORDER BY track.number DESC") { try $0.number() }
    }

    private static let isToCompare: SQL =
        "lost IS NULL AND \(WholeFingerprintTable.isPending) AND NOT (\(isPending))"

    private static let isPending: SQL = """
        lost IS NULL AND NOT EXISTS (
            SELECT 1 FROM fingerprint AS made WHERE made.track = track.number AND made.size = file.size
            AND made.modified = file.modified AND made.duration = coalesce(track.duration, 0))
        """

    private static func tracks(within roots: [Int64], where condition: SQL) -> SQL {
        """
        track JOIN file ON file.number = track.file JOIN folder ON folder.number = file.folder
        WHERE +folder.root IN \(list: roots) AND \(condition)
        """
    }

    // MARK: Storing

    /// Joins it to the other copies of its recording, and returns whether there are any.
    func store(_ fingerprint: Fingerprint, of subject: Subject) throws -> Bool {
        guard try db.exists("track WHERE number = \(subject.track)") else { return false }
        try remove(of: subject.track)
        let duration = subject.duration
        let copies = try matches(
            of: fingerprint, about: duration,
            within: (duration - Self.lengthTolerance)...(duration + Self.lengthTolerance), orParts: true)

        let number = try db.insert(
            """
            INSERT INTO fingerprint (track, size, modified, duration, is_distinctive)
            VALUES (\(subject.track), \(subject.stamp.size), \(subject.stamp.modified), \(duration),
                \(fingerprint.isDistinctive))
            """)
        try db.execute("INSERT INTO chromaprint VALUES (\(number), \(fingerprint.bytes))")
        try db.execute(
            """
            INSERT INTO landmark SELECT value, \(number) FROM \(each: fingerprint.landmarks.map(Int64.init))
            WHERE (SELECT count(*) FROM landmark WHERE landmark.key = value) < \(Self.sharersLimit)
            """)
        guard !copies.isEmpty else { return false }
        // The newest number has never named another recording.
        try db.execute(
            """
            UPDATE fingerprint SET recording = \(number)
            WHERE number IN (SELECT value FROM \(each: copies.map(\.fingerprint) + [number]))
            OR recording IN (SELECT value FROM \(each: copies.compactMap(\.recording)))
            """)
        return true
    }

    private func remove(of track: Int64) throws {
        let old = try db.first(
            "SELECT number, frames FROM fingerprint JOIN chromaprint ON fingerprint = number WHERE track = \(track)"
        ) { try (number: $0.number(), keys: Fingerprint(bytes: $0["frames"]).landmarks.map(Int64.init)) }
        guard let old else { return }
        try db.execute(
            "DELETE FROM landmark WHERE key IN (SELECT value FROM \(each: old.keys)) AND fingerprint = \(old.number)"
        )
        try db.execute("DELETE FROM fingerprint WHERE number = \(old.number)")
    }
}
