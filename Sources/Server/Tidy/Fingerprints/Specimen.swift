import Database
import EarshotAPI
import EarshotModel
import Files
import Library
import Media
import Storage

/// A file from outside the library, of which someone asks, "Do I already have this?"
public struct Specimen: Sendable {
    private let audio: AudioFile
    private let fingerprint: Fingerprint

    /// Throws `UnreadableFile` or `Fingerprinter.Unavailable`.
    public init(reading path: FilePath, tags: TagReader, fingerprinter: Fingerprinter) async throws {
        guard let outcome = try await tags.read([path]).first else { throw UnreadableFile.notAudio }
        audio = try outcome.get()
        fingerprint = try await fingerprinter.fingerprint(of: path)
    }

    /// The tracks that hold all of it, and so also those of which it is only the beginning.
    public func copies(in library: CatalogReader) throws -> [Track] {
        let duration = Milliseconds(audio.milliseconds)
        let numbers =
            if fingerprint.isDistinctive {
                try FingerprintTable(db: library.db)
                    .matches(
                        of: fingerprint, about: duration,
                        within: (duration - FingerprintTable.lengthTolerance)...Milliseconds.max
                    ).map(\.track)
            } else {
                // With nothing to recognise, only the very same encoding counts.
                try library.db.all(
                    """
                    SELECT track.number FROM file JOIN track ON track.file = file.number
                    WHERE audio_name = \(audio.audioName) AND track.duration = \(duration) LIMIT 100
                    """
                ) { try $0.number() }
            }
        var complete = Selection.numbered(numbers, in: "track")
        complete.condition = "track.number NOT IN (SELECT track FROM track_sound WHERE is_incomplete)"
        return try library.tracks(complete).sorted(by: Track.soundsBetter)
    }
}

extension CatalogReader {
    /// How many tracks a `Specimen` cannot be compared with yet.
    public func countOfUnfingerprinted() throws -> Int {
        try FingerprintTable(db: db).countOfPending(within: rootNumbers)
    }
}
