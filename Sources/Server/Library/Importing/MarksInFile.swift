import Database
import EarshotModel
import ServerCore
import Text

/// The rating and the play count that other players have written into a file's tags.
public struct MarksInFile: Equatable, Sendable {
    /// From 1 to 5.
    public let rating: Int?
    public let playCount: Int

    /// `nil` if they say neither.
    init?(tags: [String: [String]]) {
        func numbers(_ names: String...) -> [Double] {
            names.flatMap { tags[$0] ?? [] }.compactMap { Double($0.tidied.replacing(",", with: ".")) }
                .filter { $0 > 0 && $0.isFinite }
        }
        // Each is a rating from 0 to 255, and a count.
        let popularimeters = (tags["POPM"] ?? []).map { $0.split(separator: " ").compactMap { Int($0) } }
        // Quod Libet adds an e-mail address to the name, and counts from 0 to 1.
        let fractions =
            numbers("FMPS_RATING")
            + tags.keys.sorted().filter { $0.hasPrefix("RATING:") }.flatMap { numbers($0) }
        let ratings =
            fractions.filter { $0 <= 1 }.map { Self.stars(percent: $0 * 100) }
            + popularimeters.compactMap(\.first).compactMap(Self.stars(popularity:))
            + numbers("RATING").compactMap(Self.stars(rating:))
        let counts =
            numbers("FMPS_PLAYCOUNT", "PLAYCOUNT", "PLAY_COUNT").compactMap { Int(exactly: $0.rounded()) }
            + popularimeters.compactMap { $0.dropFirst().first }
        rating = ratings.first
        playCount = counts.max() ?? 0
        guard rating != nil || playCount > 0 else { return nil }
    }

    /// Windows writes 1, 64, 128, 196 and 255, and other players multiples of 51.
    private static func stars(popularity: Int) -> Int? {
        switch popularity {
        case 51, 102, 153, 204: popularity / 51
        case 1...31: 1
        case 32...95: 2
        case 96...159: 3
        case 160...223: 4
        case 224...255: 5
        default: nil
        }
    }

    /// foobar2000 counts stars, and MusicBee and MediaMonkey a percentage.
    public static func stars(rating: Double) -> Int? {
        switch rating {
        case ...0: nil
        case ..<1: stars(percent: rating * 100)
        case ...5: Int(rating.rounded())
        case ...100: stars(percent: rating)
        default: nil
        }
    }

    /// Half a star counts as a whole one.
    public static func stars(percent: Double) -> Int {
        Int(min(max((percent / 20).rounded(), 1), 5))
    }
}

extension LibraryReader {
    /// For each of the viewer's tracks that is a whole file, and has any.
    public func marksInFiles() throws -> [(track: Item, marks: MarksInFile)] {
        var byFile: [Int64: MarksInFile] = [:]
        let mentions = ["POPM\0", "RATING\0", "RATING:", "PLAYCOUNT\0", "PLAY_COUNT\0"]
        try RawTagReader(db: db).forEachFile(mentioning: mentions) { file, tags, _ in
            byFile[file] = MarksInFile(tags: tags)
        }
        return try db.all(
            """
            SELECT track.file, \(Self.itemColumns) FROM \(Self.tracks)
            WHERE track.file IN (SELECT value FROM \(each: Array(byFile.keys))) AND +album.root IN \(roots)
            AND lost IS NULL AND start = 0 AND stop IS NULL ORDER BY track.number
            """
        ) { row in try byFile[row["file"] as Int64].map { try (Item(row: row), $0) } }
        .compactMap(\.self)
    }
}
