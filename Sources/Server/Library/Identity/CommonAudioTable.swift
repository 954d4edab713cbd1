import Database

/// The audio that first arrived under three or more titles at once. It is silence, a test tone or a download's
/// placeholder, and so no evidence that two tracks are one recording. Two titles are only a copy that is tagged otherwise.
struct CommonAudioTable {
    /// A condition on the table `file`.
    static let holdsFile: SQL = """
        EXISTS (SELECT 1 FROM common_audio AS common
            WHERE common.name IN (audio_name, audio_name_with_header) AND common.duration = file.duration)
        """

    let db: Connection

    /// Looks among this scan's new tracks.
    func update() throws {
        try db.execute(
            """
            INSERT OR IGNORE INTO common_audio SELECT audio_name, file.duration
            FROM track JOIN file ON file.number = track.file
            WHERE start = 0 AND file.duration IS NOT NULL AND audio_name IN (
                SELECT audio_name FROM track JOIN file ON file.number = track.file WHERE born = \(ScanRecord.number))
            GROUP BY audio_name, audio_samples, file.duration
            HAVING min(born) = \(ScanRecord.number) AND count(DISTINCT lower(title)) >= 3
            """)
    }
}
