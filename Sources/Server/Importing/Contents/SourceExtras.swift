import EarshotAPI
import EarshotModel
import SystemSupport
import Text

/// What an account has beside its items. Each is stored whole, so a property is never renamed.
protocol SourceExtra: Codable, Sendable {
    /// Tells its rows from those of the others.
    static var kind: String { get }
}

/// A playlist in another program.
struct SourcePlaylist: SourceExtra {
    struct Entry: Codable, Sendable {
        /// That of its `SourceItem`.
        let place: Int
        /// By which a later import recognises it, even while it waits.
        let songKey: String
    }

    static let kind = "playlist"

    private(set) var name: String
    let comment: String?
    /// Its id there, by which rules may name it.
    var sourceID: String?
    var rules: LibraryQuery?
    /// Whether it is read from a file among the music, which Earshot reads too.
    var followsFile = false
    var entries: [Entry] = []

    init(name: String?, comment: String? = nil) {
        // There is room left for the number of a part.
        self.name = name?.cut(to: Playlist.nameLengthLimit - 8)?.tidied.nonEmpty ?? "Playlist"
        self.comment = comment?.cut(to: Playlist.commentLengthLimit)
    }

    /// Parts are numbered from 1.
    func part(_ number: Int) -> SourcePlaylist {
        guard number > 1 else { return self }
        var part = SourcePlaylist(name: nil, comment: comment)
        part.name = "\(name) (\(number))"
        return part
    }
}

/// A radio station in another program.
struct SourceStation: SourceExtra {
    static let kind = "station"

    let address: String
    let name: String?
    let homePage: String?
}

/// An episode that another Earshot has made.
struct SourceEpisode: SourceExtra {
    static let kind = "episode"
    static let coverByteLimit = 20 << 20

    let title: String
    let hosts: String
    let series: String?
    let summary: String
    let language: Language
    let model: String?
    let duration: Milliseconds
    let publishedAt: Timestamp?
    let transcript: Transcript
    /// Where its files are while it is being read. `EpisodeFolder` has them from then on.
    var files: (audio: FilePath, cover: FilePath)?

    private enum CodingKeys: CodingKey {
        case title, hosts, series, summary, language, model, duration, publishedAt, transcript
    }
}
