import Documents
import EarshotAPI
import EarshotModel
import Library

/// Spotify's streaming history: the extended one, and the last year's that comes with the account data.
enum SpotifyReader {
    /// Nothing else of a record is read, such as its IP address.
    private struct Stream: Decodable {
        enum CodingKeys: String, CodingKey {
            case end = "ts"
            case length = "ms_played"
            case title = "master_metadata_track_name"
            case artist = "master_metadata_album_artist_name"
            case album = "master_metadata_album_album_name"
            case isOffline = "offline"
            case offlineStart = "offline_timestamp"
            case endTime, msPlayed, trackName, artistName
        }

        let query: TrackQuery?
        let length: Milliseconds
        let start: Timestamp?
        /// What Spotify's duplicates of one play have in common.
        let stamp: Timestamp?

        init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: CodingKeys.self)
            func value<Value: Decodable>(_ key: CodingKeys, or other: CodingKeys) throws -> Value? {
                try fields.decodeIfPresent(Value.self, forKey: key)
                    ?? fields.decodeIfPresent(Value.self, forKey: other)
            }
            query = try (value(.title, or: .trackName) as String?).map { title in
                try TrackQuery(
                    title: title, artist: value(.artist, or: .artistName),
                    album: fields.decodeIfPresent(String.self, forKey: .album))
            }
            let length =
                Milliseconds(seconds: try (value(.length, or: .msPlayed) as Double?).map { $0 / 1000 }) ?? 0
            let end = Timestamp(written: try value(.end, or: .endTime))
            // Its end less its length is too late if it was paused, and by days if it was offline.
            let isOffline = try fields.decodeIfPresent(Bool.self, forKey: .isOffline) == true
            let earliest = isOffline ? SpotifyReader.launch : (end ?? 0) - length - SpotifyReader.longestPause
            let noted = Timestamp(unixTime: try fields.decodeIfPresent(Double.self, forKey: .offlineStart))
            let notedStart = noted.flatMap { $0 > earliest && (isOffline || $0 < end ?? 0) ? $0 : nil }
            self.length = length
            start = notedStart ?? end.map { $0 - length }
            stamp = isOffline ? notedStart ?? end : end
        }
    }

    private static let shortestPlay: Milliseconds = 30_000
    private static let longestPause: Milliseconds = 86_400_000
    /// In 2008.
    private static let launch: Timestamp = 1_200_000_000_000

    static func recognises(_ fields: Set<String>) -> Bool {
        fields.isSuperset(of: ["ts", "ms_played"]) || fields.isSuperset(of: ["endTime", "msPlayed"])
    }

    static func read(_ objects: JSONObjects, with fields: Set<String>, into contents: ImportContents) throws {
        contents.begin(.spotify, variant: fields.contains("endTime") ? 1 : 0)
        let account = try contents.account()
        var titles: [Timestamp?: String] = [:]
        try objects.forEach(as: Stream.self) { stream in
            guard let query = stream.query else { return contents.summary.otherRecords += 1 }
            guard stream.length >= shortestPlay else { return contents.summary.shortPlays += 1 }
            guard titles.updateValue(query.title ?? "", forKey: stream.stamp) != query.title else { return }
            try account.addPlay(of: query, in: .spotify, at: stream.start)
        }
    }
}
