import Text

/// What a picture's name, without its extension, says that it shows.
struct PictureName {
    /// The rank of the least of the names that say outright that it is the cover.
    static let deliberateRank = frontNames.count

    /// In order of preference.
    private static let frontNames = ["cover", "front", "folder", "album", "albumart", "封面", "ジャケット"]
    private static let artistNames: Set = ["artist", "歌手", "アーティスト"]
    private static let otherSides: Set<Substring> = [
        "back", "rear", "inlay", "inside", "inner", "tray", "booklet", "cd", "disc", "artist", "spectrum",
        "spectrogram", "spectral", "封底", "歌手", "アーティスト",
    ]

    private let name: String

    init(_ stem: String) {
        name = stem.lowercased()
    }

    var isOfArtist: Bool { Self.artistNames.contains(name) }

    /// Kodi, Jellyfin and Windows show it for whatever its folder holds.
    var isOfFolder: Bool { name == "folder" }

    /// Whether it could be the cover of a set, or the picture of an artist, whose folder has that name.
    func standsForFolder(named folder: String) -> Bool {
        isOfArtist || name.nameKey == folder.nameKey
            || coverRank(isNamesake: false).map { $0 <= Self.deliberateRank + 1 } ?? false
    }

    /// The lower, the likelier that it is the front cover. `nil` if it is something else.
    func coverRank(isNamesake: Bool) -> Int? {
        // "backcover" is two words.
        let words = name.replacing("cover", with: " cover ").split { !$0.isLetter }
        let isOtherSide = !Self.otherSides.isDisjoint(with: words)
        if let rank = Self.frontNames.firstIndex(of: name) { return rank }
        if words.contains("front") { return Self.deliberateRank + (words.contains("inside") ? 3 : 0) }
        guard isNamesake || !isOtherSide else { return nil }
        if name.hasSuffix("small") { return Self.deliberateRank + 3 }
        return Self.deliberateRank + (isNamesake || words.contains("cover") ? 1 : 2)
    }
}
