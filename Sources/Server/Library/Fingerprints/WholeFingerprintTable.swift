import Database
import Media
import ServerCore

/// The fingerprints of whole tracks. They sort tracks whose first two minutes sound alike into groups of true copies.
struct WholeFingerprintTable {
    /// A track is compared with one member of each of so many groups at most.
    private static let groupLimit = 20

    /// A condition on the table `track`: another track that is there starts alike, and it has not been heard whole.
    static let isPending: SQL = """
        track.number IN (
            SELECT own.track FROM fingerprint AS own WHERE own.recording IS NOT NULL
            AND own.number NOT IN (SELECT fingerprint FROM whole_fingerprint)
            AND EXISTS (
                SELECT 1 FROM fingerprint AS alike JOIN track AS other ON other.number = alike.track
                WHERE alike.recording = own.recording AND alike.number != own.number AND other.lost IS NULL))
        """

    let db: Connection

    /// Joins it to the group whose sound it shares, if there is one.
    func store(_ whole: WholeFingerprint, of track: Int64) throws {
        let own = try db.first("SELECT number, recording FROM fingerprint WHERE track = \(track)") {
            try (number: $0.number(), recording: $0["recording"] as Int64?)
        }
        guard let own else { return }
        // A complete member speaks for its group. An incomplete one may be the beginning of several recordings.
        let groups = try db.all(
            """
            SELECT copy_group, min(is_incomplete) AS is_incomplete, frames
            FROM fingerprint JOIN whole_fingerprint ON fingerprint = number
            WHERE recording = \(own.recording) AND number != \(own.number)
            GROUP BY copy_group ORDER BY 2, copy_group DESC LIMIT \(Self.groupLimit)
            """
        ) { row -> Int64? in
            let other = try WholeFingerprint(
                Fingerprint(bytes: row["frames"]), isIncomplete: row["is_incomplete"])
            return whole.isCopy(of: other) ? try row["copy_group"] : nil
        }
        let group = groups.lazy.compactMap(\.self).first ?? own.number
        try db.execute(
            """
            INSERT OR REPLACE INTO whole_fingerprint
            VALUES (\(own.number), \(group), \(whole.isIncomplete), \(whole.fingerprint.millisecondsOfSound),
                \(whole.fingerprint.bytes))
            """)
    }
}
