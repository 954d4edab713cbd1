import Documents
import EarshotAPI
import EarshotModel
import Library
import Text
import WebServices

/// The JSON that exporters save from Last.fm: pages of recent or loved tracks, or just their tracks.
enum LastFMReader {
    /// A page, or a track. Last.fm writes a list of one as that one.
    private struct Node: Decodable {
        enum CodingKeys: CodingKey {
            case recenttracks, lovedtracks, scrobbles, track, name, artist, album, mbid, date, loved
        }

        var tracks: [Scrobble] = []

        init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: CodingKeys.self)
            if let page = try fields.decodeIfPresent(Node.self, forKey: .recenttracks) {
                tracks = page.tracks
            } else if let page = try fields.decodeIfPresent(Node.self, forKey: .lovedtracks) {
                tracks = page.tracks.map {
                    Scrobble(query: $0.query, time: $0.time, isPlay: false, isLoved: true)
                }
            } else if let rows = try fields.decodeIfPresent([FlatScrobble].self, forKey: .scrobbles) {
                tracks = rows.map { row in
                    let query = TrackQuery(
                        title: row.track?.text, artist: row.artist?.text, album: row.album?.text)
                    return Scrobble(
                        query: query, time: Timestamp(unixTime: row.date?.number), isPlay: true,
                        isLoved: false)
                }
            } else if fields.contains(.track) {
                let nodes =
                    try (try? fields.decode([Node].self, forKey: .track)) ?? [
                        fields.decode(Node.self, forKey: .track)
                    ]
                tracks = nodes.flatMap(\.tracks)
            } else {
                var query = try TrackQuery(
                    title: fields.decodeIfPresent(LenientText.self, forKey: .name)?.text,
                    artist: fields.decodeIfPresent(Name.self, forKey: .artist)?.text,
                    album: fields.decodeIfPresent(Name.self, forKey: .album)?.text)
                query.likelyMusicBrainzID = try fields.decodeIfPresent(String.self, forKey: .mbid)?.nonEmpty
                let time = Timestamp(
                    unixTime: try fields.decodeIfPresent(Time.self, forKey: .date)?.uts?.number)
                let isLoved = try fields.decodeIfPresent(LenientText.self, forKey: .loved)?.text == "1"
                tracks = [Scrobble(query: query, time: time, isPlay: true, isLoved: isLoved)]
            }
        }
    }

    private struct Scrobble {
        let query: TrackQuery
        /// Of the play or, if it is none, of the love.
        let time: Timestamp?
        let isPlay: Bool
        let isLoved: Bool
    }

    /// As lastfmstats writes it.
    private struct FlatScrobble: Decodable {
        let track: LenientText?
        let artist: LenientText?
        let album: LenientText?
        let date: LenientText?
    }

    private struct Name: Decodable {
        enum CodingKeys: String, CodingKey {
            case short = "#text"
            case extended = "name"
        }

        let short: LenientText?
        let extended: LenientText?

        var text: String? { (short ?? extended)?.text }
    }

    private struct Time: Decodable {
        let uts: LenientText?
    }

    static func recognises(_ fields: Set<String>) -> Bool {
        !fields.isDisjoint(with: ["recenttracks", "lovedtracks", "scrobbles"])
            || fields.subtracting(["@attr"]) == ["track"]
            || fields.isSuperset(of: ["name", "artist", "album"])
    }

    static func read(_ objects: JSONObjects, into contents: ImportContents) throws {
        contents.begin(.lastFM)
        let account = try contents.account()
        try objects.forEach(as: Node.self) { node in
            for track in node.tracks {
                guard track.query.title != nil else {
                    contents.summary.otherRecords += 1
                    continue
                }
                if track.isPlay { try account.addPlay(of: track.query, in: .lastFM, at: track.time) }
                guard track.isLoved else { continue }
                var marks = SourceMarks(format: .lastFM)
                marks.favourite = .init(true, at: track.isPlay ? nil : track.time)
                try account.add(marks, to: track.query)
            }
        }
    }
}
