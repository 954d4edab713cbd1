import Documents
import EarshotAPI
import EarshotModel
import Library
import WebServices

/// The listens and the loved recordings of a ListenBrainz export.
enum ListenBrainzReader {
    private struct Record: Decodable {
        enum CodingKeys: String, CodingKey {
            case listenedAt = "listened_at"
            case song = "track_metadata"
            case recording = "recording_mbid"
            case score, created
        }

        let listenedAt: LenientText?
        let song: Song?
        /// These three are of feedback, where a score of 1 means loved.
        let recording: String?
        let score: Int?
        let created: LenientText?
    }

    private struct Song: Decodable {
        enum CodingKeys: String, CodingKey {
            case title = "track_name"
            case artist = "artist_name"
            case album = "release_name"
            case sent = "additional_info"
            case guessed = "mbid_mapping"
        }

        let title: LenientText?
        let artist: LenientText?
        let album: LenientText?
        let sent: Details?
        let guessed: Details?
    }

    /// Players send what they like here, so a field that makes no sense is left out.
    private struct Details: Decodable {
        enum CodingKeys: String, CodingKey {
            case milliseconds = "duration_ms"
            case seconds = "duration"
            case recording = "recording_mbid"
            case isrc
        }

        let duration: Milliseconds?
        let recording: String?
        let isrc: String?

        init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: CodingKeys.self)
            func value(_ key: CodingKeys) -> LenientText? {
                try? fields.decodeIfPresent(LenientText.self, forKey: key)
            }
            duration = Milliseconds(
                seconds: value(.milliseconds)?.number.map { $0 / 1000 } ?? value(.seconds)?.number)
            recording = value(.recording)?.text
            isrc = value(.isrc)?.text
        }
    }

    static func recognises(_ fields: Set<String>) -> Bool {
        fields.isSuperset(of: ["listened_at", "track_metadata"])
            || fields.isSuperset(of: ["score", "recording_mbid"])
    }

    static func read(_ objects: JSONObjects, into contents: ImportContents) throws {
        contents.begin(.listenBrainz)
        let account = try contents.account()
        try objects.forEach(as: Record.self) { record in
            let song = record.song
            var query = TrackQuery(
                title: song?.title?.text, artist: song?.artist?.text, album: song?.album?.text)
            query.duration = song?.sent?.duration
            query.isrc = song?.sent?.isrc
            query.likelyMusicBrainzID = song?.sent?.recording ?? song?.guessed?.recording ?? record.recording
            guard query.title != nil || query.likelyMusicBrainzID != nil else {
                return contents.summary.otherRecords += 1
            }
            guard let score = record.score else {
                return try account.addPlay(of: query, in: .listenBrainz, at: time(record.listenedAt))
            }
            var marks = SourceMarks(format: .listenBrainz)
            marks.favourite = .init(score > 0, at: time(record.created))
            try account.add(marks, to: query)
        }
    }

    private static func time(_ written: LenientText?) -> Timestamp? {
        Timestamp(unixTime: written?.number) ?? Timestamp(written: written?.text)
    }
}
