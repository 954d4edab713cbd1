import EarshotAPI
import EarshotModel
import Media
import Text

/// What is known about one track, before it is set beside the others.
struct TrackDraft {
    /// A longer title or name is cut to this many Unicode scalars.
    static let nameLengthLimit = TagField.lengthLimit
    /// Further values of one tag are left out.
    static let valueLimit = 100

    /// The tags that are read. Other names for them are in `synonyms`.
    static let tagNames: Set<String> = [
        "TITLE", "TITLESORT", "ALBUM", "ALBUMSORT", "ARTIST", "ARTISTS", "ARTISTSORT", "ALBUMARTIST",
        "ALBUMARTISTS", "ALBUMARTISTSORT", "COMPILATION", "DISCNUMBER", "DISCTOTAL", "TRACKNUMBER",
        "TRACKTOTAL", "DATE", "GENRE", "LANGUAGE", "ISRC", "ARTISTCOUNTRY", "CUESHEET", "MUSICBRAINZ_TRACKID",
        "MUSICBRAINZ_ALBUMID", "MUSICBRAINZ_ARTISTID", "MUSICBRAINZ_ALBUMARTISTID", "REPLAYGAIN_TRACK_GAIN",
        "REPLAYGAIN_ALBUM_GAIN", "REPLAYGAIN_TRACK_PEAK", "REPLAYGAIN_ALBUM_PEAK", "R128_TRACK_GAIN",
        "R128_ALBUM_GAIN", "SUBTITLE", "VERSION", "ITUNESADVISORY", "COMPOSER", "COMPOSERSORT", "CONDUCTOR",
        "PERFORMER", "LYRICIST", "WORK", "MOVEMENT",
        "MOVEMENTNAME", "MOVEMENTNUMBER", "DISCSUBTITLE", "RELEASETYPE", "LABEL", "COMMENT", "BPM", "MOOD",
    ]

    private static let synonyms: KeyValuePairs = [
        "ALBUM ARTIST": "ALBUMARTIST", "ALBUM_ARTIST": "ALBUMARTIST",
        "TRACK": "TRACKNUMBER", "DISC": "DISCNUMBER", "TOTALTRACKS": "TRACKTOTAL", "TRACKC": "TRACKTOTAL",
        "TOTALDISCS": "DISCTOTAL", "DISCC": "DISCTOTAL", "WM/ISCOMPILATION": "COMPILATION",
        "COUNTRY": "ARTISTCOUNTRY", "MUSICBRAINZ_ALBUMTYPE": "RELEASETYPE",
        "MUSICBRAINZ ALBUM TYPE": "RELEASETYPE",
        "MUSICBRAINZ/ALBUM TYPE": "RELEASETYPE", "ORGANIZATION": "LABEL", "PUBLISHER": "LABEL",
        "SETSUBTITLE": "DISCSUBTITLE", "TSST": "DISCSUBTITLE", "TEMPO": "BPM", "TBPM": "BPM", "TMOO": "MOOD",
        "ENSEMBLE": "PERFORMER", "ORCHESTRA": "PERFORMER", "WRITER": "LYRICIST",
        "ORIGINAL DATE": "ORIGINALDATE", "ORIGINALYEAR": "ORIGINALDATE", "ORIGINAL YEAR": "ORIGINALDATE",
        "ORIGINAL_YEAR": "ORIGINALDATE", "ORIGYEAR": "ORIGINALDATE",
        "WM/ORIGINALRELEASETIME": "ORIGINALDATE", "WM/ORIGINALRELEASEYEAR": "ORIGINALDATE",
    ]

    /// The first of these that holds a year gives it.
    private static let dateTags = [
        "DATE", "YEAR", "RELEASEDATE", "RELEASE DATE", "RELEASE_DATE", "RELEASETIME", "ORIGINALDATE",
        "ORIGINALYEAR",
        "ORIGINAL DATE", "ORIGINAL YEAR", "ORIGINAL_YEAR", "ORIGYEAR", "WM/ORIGINALRELEASEYEAR",
        "WM/ORIGINALRELEASETIME",
    ]

    /// ID3 names the instrument in the tag, as in `PERFORMER:PIANO`.
    private static let performerPrefix = "PERFORMER:"
    private static let usedNames = tagNames.union(dateTags).union(synonyms.map(\.key))

    /// What rippers and players write when they do not know.
    private static let placeholders: Set = [
        "unknown artist", "unknown album", "unknown title", "<unknown>", "[unknown]", "no artist", "no title",
        "未知艺术家", "未知歌手", "未知专辑", "未知唱片集", "未知的演出者", "不明なアーティスト", "不明なアルバム",
    ]

    let file: RepairedFolder.File
    let span: Transcoder.Span
    /// Tidied, under the names in `tagNames`.
    var tags: [String: [String]]

    var title: String
    var artist: String?
    var album: String?
    /// Whether `album` comes from the path, and so says little about which tracks belong together.
    var isAlbumGuessed = false
    var disc: Int?
    var number: Int?
    /// Its place on a record, such as B2, as it is written.
    var side: String?
    var year: Int?
    /// Where the owner has put it.
    var pinnedAlbum: AlbumID?

    /// `title` is left empty if no tag gives it.
    init(_ file: RepairedFolder.File, span: Transcoder.Span = .whole, tags raw: [String: [String]]) {
        var tags = raw.compactMapValues(Self.tidied)
        let lost = ["TITLE", "ARTIST", "ALBUM", "ALBUMARTIST"].filter {
            tags[$0]?.allSatisfy(Self.isLostText) == true
        }
        // One alone may really be called that.
        for name in lost where lost.count > 1 { tags[name] = nil }
        for (synonym, name) in Self.synonyms where tags[name] == nil { tags[name] = tags[synonym] }

        for name in tags.keys.filter({ $0.hasPrefix(Self.performerPrefix) }).sorted() {
            let instrument = name.dropFirst(Self.performerPrefix.count).lowercased()
            tags["PERFORMER", default: []] += tags[name]?.map { "\($0) (\(instrument))" } ?? []
        }

        self.file = file
        self.span = span
        self.tags = tags
        title = tags["TITLE"]?.first ?? ""
        artist = tags["ARTIST"]?.joined(separator: ", ")
        album = tags["ALBUM"]?.first
        disc = tags["DISCNUMBER"]?.first?.leadingNumber
        number = tags["TRACKNUMBER"]?.first?.leadingNumber
        side = number == nil ? tags["TRACKNUMBER"]?.first : nil
        year = Self.dateTags.lazy.compactMap { tags[$0]?.first?.year }.first

        // "2.01" and "2-01" give the disc as well.
        let parts = tags["TRACKNUMBER"]?.first?.split { $0 == "." || $0 == "-" } ?? []
        if parts.count == 2, parts[0].count == 1, parts[1].count == 2, let track = parts[1].leadingNumber {
            disc = disc ?? number
            number = track
        }
    }

    /// Lyrics are not read here, but they are good evidence of a file's encoding.
    static func isUsed(tag name: String) -> Bool {
        usedNames.contains(name) || name.hasPrefix(performerPrefix) || Lyrics.isLyrics(tag: name)
    }

    subscript(tag: String) -> String? { tags[tag]?.first }

    var duration: Milliseconds? { (span.end ?? file.raw.duration).map { $0 - span.start } }
    var isUntagged: Bool { self["TITLE"] == nil || (self["ARTIST"] ?? self["ALBUMARTIST"]) == nil }
    var isCompilation: Bool { ["1", "true", "yes"].contains(self["COMPILATION"]?.lowercased()) }
    var trackTotal: Int? { total(in: "TRACKNUMBER") ?? self["TRACKTOTAL"]?.leadingNumber }
    var discTotal: Int? { total(in: "DISCNUMBER") ?? self["DISCTOTAL"]?.leadingNumber }

    var genres: [String] { list("GENRE") }

    /// The values of a tag that may also hold several between semicolons.
    func list(_ tag: String) -> [String] {
        let names = (tags[tag] ?? []).flatMap { $0.split(separator: ";") }.map { String($0).tidied }
        return names.filter { !$0.isEmpty }.uniqued { $0.lowercased() }
    }

    /// The side and the number of a place on a record, such as B2.
    var vinylPlace: (side: UInt8, number: Int)? {
        guard let text = side?.uppercased(), let side = text.utf8.first,
            (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(side)
        else { return nil }
        let rest = text.dropFirst().drop { " -.".contains($0) }
        return (rest.isEmpty ? 1 : rest.leadingNumber).map { (side, $0) }
    }

    /// The ids in a tag, which some formats join with slashes.
    func musicBrainzIDs(_ tag: String) -> [String] {
        (tags[tag] ?? []).flatMap { $0.lowercased().split { !$0.isHexDigit && $0 != "-" } }
            .filter { $0.utf8.count == 36 }.map(String.init)
    }

    /// The 12 of "3/12".
    private func total(in tag: String) -> Int? {
        self[tag]?.split(separator: "/", omittingEmptySubsequences: false).dropFirst().first.flatMap {
            String($0).tidied.leadingNumber
        }
    }

    /// A program that cannot write a script leaves a question mark for each character.
    private static func isLostText(_ text: String) -> Bool {
        text.hasPrefix("??") && text.allSatisfy { $0 == "?" || $0 == " " }
    }

    private static func tidied(_ values: [String]) -> [String]? {
        let kept = values.prefix(valueLimit)
            .map { $0.utf8.count > nameLengthLimit ? String($0.unicodeScalars.prefix(nameLengthLimit)) : $0 }
            .map(\.tidied)
            .filter { !$0.isEmpty && !placeholders.contains($0.lowercased()) }
        return kept.isEmpty ? nil : kept.count == 1 ? kept : kept.uniqued { $0 }
    }
}
