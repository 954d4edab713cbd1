import Database

/// Works out which duplicates are hidden, from the owner's choices and from what is in the library now.
/// Until the owner chooses, a song that an album has in two formats is shown in the better one.
struct HiddenCopies {
    let db: Connection

    /// A copy is hidden only while the kept one is there, is complete, and is not known to be another version.
    /// Returns the albums of the tracks that have changed.
    func review() throws -> [Int64] {
        try db.all(
            """
            WITH pair AS MATERIALIZED (
                SELECT subject AS copy_id, value AS kept_id FROM ruling WHERE aspect = \(Aspect.hiddenFor)
                UNION ALL
                SELECT copy.id, kept.id FROM track AS copy
                CROSS JOIN track AS kept ON kept.file = copy.better_file AND kept.start = copy.better_start
                WHERE copy.better_file IS NOT NULL AND copy.lost IS NULL AND copy.album = kept.album AND NOT EXISTS (
                    SELECT 1 FROM correction JOIN edit ON edit.number = correction.edit
                    WHERE subject IN (copy.id, kept.id) AND aspect = \(Aspect.hiddenFor) AND NOT is_undone)),
            wanted AS MATERIALIZED (
                SELECT copy.number, (SELECT root FROM album WHERE number = kept.album) AS root
                FROM pair CROSS JOIN track AS copy ON copy.id = copy_id CROSS JOIN track AS kept ON kept.id = kept_id
                LEFT JOIN track_sound AS copy_sound ON copy_sound.track = copy.number
                LEFT JOIN track_sound AS kept_sound ON kept_sound.track = kept.number
                WHERE kept.lost IS NULL AND kept.number != copy.number
                AND kept.version = copy.version AND kept_sound.is_incomplete IS NOT 1
                AND coalesce(kept_sound.copy_group = copy_sound.copy_group, 1)),
            reviewed AS MATERIALIZED (
                SELECT number, root FROM wanted UNION ALL
                SELECT number, NULL FROM track INDEXED BY hidden_track
                WHERE is_hidden AND number NOT IN (SELECT number FROM wanted))
            UPDATE track SET is_hidden = reviewed.root IS NOT NULL, kept_root = reviewed.root FROM reviewed
            WHERE track.number = reviewed.number
            AND (is_hidden != (reviewed.root IS NOT NULL) OR kept_root IS NOT reviewed.root) RETURNING album
            """
        ) { try $0["album"] }
    }
}
