import Foundation
import Text

/// The ways to read a line such as "Artist - Title", "Title - Artist" or "Artist - Album - 03 Title".
struct TrackLabel: Sendable {
    struct Reading: Sendable {
        /// A `songKey`.
        let title: String
        /// The rest of the line. It holds the artist, if anything does.
        let others: [NamePart]
    }

    /// Long enough for a title, an artist and an album.
    static let lengthLimit = 3 * TrackDraft.nameLengthLimit
    /// A line with more parts than this has its later dashes taken as they stand.
    private static let partLimit = 6
    private static let dash = Pattern(#"\s[-–—－]\s"#)
    private static let otherSeparators = ["-", ": ", "：", " by "]
    /// As in "Artist - [Album #01] Title".
    private static let albumNote = Pattern(#"(?<= - )\[[^\]]*#[\d.]+\]\s*"#)
    private static let numberBefore = Pattern(#"^(?:\d[-.])?\d{1,3}(?:\s*[.、)_-]\s*|\s+)(?=\S)"#)
    private static let extensionAfter = Pattern(#"(?i)\.(?:mp3|flac|m4a|ogg|opus|wav|wma|ape|aac|aiff?|wv)$"#)
    private static let unknownArtists = Set(
        ["Unknown", "Unknown Artist", "Various Artists", "未知歌手", "未知艺术家"].map(\.searchKey))

    let readings: [Reading]

    init(_ label: String, parts: NamePart.Cache = NamePart.Cache()) {
        let line = String(label.unicodeScalars.prefix(Self.lengthLimit)).tidied
            .replacing(Self.extensionAfter, with: "")
        let plain = (line.removingPercentEncoding ?? line).replacing(Self.albumNote, with: "")
        let spellings = [line, plain.replacing(Self.numberBefore, with: "")].uniqued(by: \.self)
        readings = spellings.flatMap(Self.divisions).flatMap { Self.readings(of: $0, cache: parts) }
    }

    init(title: String, artists: [NamePart]) {
        readings = [Reading(title: title.songKey, others: artists)]
    }

    /// At dashes with spaces around them. Without any, the line may be "Artist-Title", "Artist: Title" or the like.
    private static func divisions(of line: String) -> [[String]] {
        let spaced = line.replacing(dash, with: " - ").split(separator: " - ", maxSplits: partLimit - 1)
        let others = spaced.count > 1 ? [] : otherSeparators.map { line.split(separator: $0, maxSplits: 1) }
        return ([spaced] + others.filter { $0.count > 1 }).map { $0.map(String.init) }
    }

    /// Any run of the parts may be the title.
    private static func readings(of parts: [String], cache: NamePart.Cache) -> [Reading] {
        parts.indices.flatMap { first in
            (first..<parts.count).flatMap { last in
                let title = parts[first...last].joined(separator: " - ")
                let others = (parts[..<first] + parts[(last + 1)...]).filter(mayNameArtist).map { cache[$0] }
                let titles = [title, title.replacing(numberBefore, with: "")].uniqued(by: \.self)
                return titles.map { Reading(title: $0.songKey, others: others) }
            }
        }
    }

    private static func mayNameArtist(_ part: String) -> Bool {
        let isTrackNumber = part.count <= 2 && part.allSatisfy(\.isNumber)
        return !isTrackNumber && !unknownArtists.contains(part.searchKey)
    }
}
