import EarshotAPI
import Library
import ServerCore
import WebServices

/// Asks MusicBrainz for artists' other names, one a second. Each is stored by itself, so a stop loses nothing.
public struct ArtistAliasJob: Sendable {
    private let aliases: ArtistAliases
    private let outside: MetadataServices

    public init(data: DataFolder, outside: MetadataServices) {
        aliases = ArtistAliases(database: data.database)
        self.outside = outside
    }

    public func run(report: @Sendable (JobProgress) -> Void) async throws {
        let pending = try await aliases.pending()
        for (done, id) in pending.enumerated() {
            report(JobProgress(done: done, total: pending.count))
            try await aliases.store(outside.musicBrainz().artist(id)?.otherNames ?? [], of: id)
        }
        report(JobProgress(done: pending.count, total: pending.count))
    }
}
