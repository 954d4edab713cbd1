import EarshotAPI
import Library
import Media
import SystemSupport

/// A file from outside the library, of which someone asks, "Do I already have this?"
public struct ExternalFile: Sendable {
    private let audio: AudioFile
    private let fingerprint: Fingerprint

    /// Throws `UnreadableFile` or `Fingerprinter.Unavailable`.
    public init(reading path: FilePath, tags: TagReader, fingerprinter: Fingerprinter) async throws {
        guard let outcome = try await tags.read([path]).first else { throw UnreadableFile.notAudio }
        audio = try outcome.get()
        fingerprint = try await fingerprinter.fingerprint(of: path)
    }

    /// The tracks that hold all of it, and so also those of which it is only the beginning.
    public func copies(in library: LibraryReader) throws -> [Track] {
        try library.completeTracks(holding: audio, fingerprint: fingerprint).sorted(by: Track.soundsBetter)
    }
}
