import Database
import ServerCore
import Text

/// The other names that MusicBrainz has for the library's artists, by which search finds them too.
public struct ArtistAliases: Sendable {
    /// For one artist.
    private static let countLimit = 30

    private let database: Database

    public init(database: Database) {
        self.database = database
    }

    /// The MusicBrainz ids that have not been asked about.
    public func pending() async throws -> [String] {
        try await database.read { db in
            try db.all(
                """
                SELECT musicbrainz_id FROM artist WHERE musicbrainz_id NOT IN (SELECT musicbrainz_id FROM artist_alias)
                AND musicbrainz_id NOT NULL AND EXISTS (SELECT 1 FROM appearance WHERE artist = artist.number)
                """
            ) { try $0["musicbrainz_id"] }
        }
    }

    public func store(_ names: [String], of musicBrainzID: String) async throws {
        let kept = names.map { String($0.unicodeScalars.prefix(TrackDraft.nameLengthLimit)).tidied }
            .filter { !$0.isEmpty }.uniqued(by: \.nameKey).prefix(Self.countLimit)
        try await database.writeInBackground { db in
            try db.execute(
                "INSERT OR REPLACE INTO artist_alias VALUES (\(musicBrainzID), \(kept.joined(separator: "\n")))"
            )
            let artists: SQL = "SELECT number FROM artist WHERE musicbrainz_id = \(musicBrainzID)"
            for artist in try db.all(artists, { try $0.number() }) { try db.logChange(to: .artist(artist)) }
            for album in try db.all(
                "SELECT number FROM album WHERE artist IN (\(artists))", { try $0.number() })
            {
                try db.logChange(to: .album(album))
            }
        }
    }
}
