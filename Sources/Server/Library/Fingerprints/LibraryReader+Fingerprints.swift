import EarshotAPI
import EarshotModel
import Media

extension LibraryReader {
    /// The tracks that hold all of this audio, without those that are damaged.
    public func completeTracks(holding audio: AudioFile, fingerprint: Fingerprint) throws -> [Track] {
        let duration = Milliseconds(audio.milliseconds)
        let numbers =
            if fingerprint.isDistinctive {
                try FingerprintTable(db: db)
                    .matches(
                        of: fingerprint, about: duration,
                        within: (duration - FingerprintTable.lengthTolerance)...Milliseconds.max
                    ).map(\.track)
            } else {
                // With nothing to recognise, only the very same encoding counts.
                try db.all(
                    """
                    SELECT track.number FROM file JOIN track ON track.file = file.number
                    WHERE audio_name = \(audio.audioName) AND track.duration = \(duration) LIMIT 100
                    """
                ) { try $0.number() }
            }
        var complete = Selection.numbered(numbers, in: "track")
        complete.condition = "track.number NOT IN (SELECT track FROM track_sound WHERE is_incomplete)"
        return try tracks(complete)
    }

    /// How many tracks a file cannot be compared with yet.
    public func countOfUnfingerprinted() throws -> Int {
        try FingerprintTable(db: db).countOfPending(within: rootNumbers)
    }
}
