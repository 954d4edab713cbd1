import EarshotAPI
import EarshotModel
import Media
import Text

/// What the resolver makes of a folder.
struct ResolvedFolder {
    var albums: [ResolvedAlbum] = []
    /// The files whose text is in a legacy encoding, by number.
    var encodings: [Int64: TextEncoding] = [:]
    /// Why a cue sheet was not used, by the number of its file.
    var unusedCueSheets: [Int64: String] = [:]
}

/// An album, or as much of one as a folder holds.
struct ResolvedAlbum {
    let title: String
    let sortKey: String
    let musicBrainzID: String?
    let isCompilation: Bool
    /// The one under which it is filed.
    let artist: Mention
    /// As written, when it names several artists.
    let jointCredit: String?
    /// Everyone on it, `artist` included.
    let appearances: [Appearance]
    let tracks: [ResolvedTrack]
}

/// An artist, as one file names them.
struct Mention: Hashable {
    static let various = Mention(kind: .various, name: "Various Artists")
    static let unknown = Mention(kind: .unknown, name: "Unknown Artist")

    let kind: Artist.Kind
    let name: String
    /// The same for every spelling of one name.
    let key: String
    var sortName: String?
    var musicBrainzID: String?

    private static let namesOfVarious: Set = [
        "various artists", "various artist", "various", "va", "v.a.", "v.a", "v/a", "群星", "华语群星", "オムニバス",
    ]

    init(name: String) {
        let key = name.nameKey
        self = Self.namesOfVarious.contains(key) ? .various : Mention(kind: .named, name: name, key: key)
    }

    private init(kind: Artist.Kind, name: String, key: String? = nil) {
        self.kind = kind
        self.name = name
        // No name's key has capitals.
        self.key = key ?? kind.rawValue.uppercased()
    }
}

/// An artist's part in an album.
struct Appearance {
    let artist: Mention
    /// Whether it is their own album.
    let isMain: Bool
    let origin: Origin
}

/// A span of a file.
struct ResolvedTrack {
    let reading: Reading
    let artists: [Mention]
    let artwork: ArtworkID?
    /// The number of its `.lrc` file.
    let lyricsFile: Int64?
}
