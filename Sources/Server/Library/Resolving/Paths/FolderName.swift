import Text

/// What a folder's path says about its album: `Artist/2001 - Album`, `Rock/Artist - Album (2001) [FLAC]`.
struct FolderName {
    /// Folders that stand between an artist and their albums.
    private static let categoryNames: Set = [
        "albums", "album", "studio albums", "live albums", "singles", "eps", "singles & eps", "compilations",
        "discography", "专辑", "单曲", "アルバム", "シングル",
    ]
    /// After a dash, these go on with an album's title.
    private static let subtitleWords: Set<Substring> = [
        "edition", "remaster", "remastered", "deluxe", "vol", "volume", "part", "soundtrack", "ost", "ep",
        "single", "version",
    ]
    private static let formatWords: Set<Substring> = [
        "flac", "mp3", "ape", "wav", "aac", "alac", "kbps", "lossless", "无损",
    ]

    private(set) var album: String
    private(set) var artist: String?
    private(set) var year: Int?
    let disc: Int?

    init(of folder: RepairedFolder) {
        let name = folder.path.last ?? folder.rootName
        let discName = DiscName(name)
        let title = Self.withoutFormat(discName.flatMap { $0.title.isEmpty ? nil : $0.title } ?? name)
        disc = discName?.number
        artist = folder.path.dropLast().last { !Self.categoryNames.contains($0.nameKey) }
        (album, year) = Self.separateYear(from: title)

        guard let (first, second) = album.halves else { return }
        // In "2001 - Title - Subtitle" the folder above is the artist's.
        let isSubtitled = !title.hasPrefix(first) || Self.isSubtitle(second)
        if artist == nil || artist?.nameKey == first.nameKey || !isSubtitled {
            let rest = Self.separateYear(from: second)
            artist = first
            album = rest.title
            year = year ?? rest.year
        }
    }

    /// One folder's name without its year and its format.
    static func album(in name: String) -> String {
        separateYear(from: withoutFormat(name)).title
    }

    private static func isSubtitle(_ text: String) -> Bool {
        let words = text.lowercased().split { !$0.isLetter }
        return words.isEmpty || words.first == "live" || !subtitleWords.isDisjoint(with: words)
    }

    /// Without a last pair of brackets that names a format, such as "[FLAC 24-96]".
    private static func withoutFormat(_ name: String) -> String {
        guard let last = name.last, ")]}】".contains(last), let open = name.lastIndex(where: "([{【".contains)
        else { return name }
        let words = name[open...].lowercased().split { !$0.isLetter && $0 != "3" }
        let title = String(name[..<open]).tidied
        return title.isEmpty || formatWords.isDisjoint(with: words) ? name : title
    }

    /// "2001 - Title", "[2001] Title" or "Title (2001)".
    private static func separateYear(from name: String) -> (title: String, year: Int?) {
        guard name.year != nil else { return (name, nil) }
        let leading = /(?:[(\[]((?:19|20)\d\d)[)\]][\s-]*|((?:19|20)\d\d)\s*[-–.]\s+)(.+)/
        if let match = name.wholeMatch(of: leading) { return (String(match.3), (match.1 ?? match.2)?.year) }
        guard let match = name.wholeMatch(of: /(.+?)\s*[(\[]((?:19|20)\d\d)[)\]]/) else { return (name, nil) }
        return (String(match.1), match.2.year)
    }
}
