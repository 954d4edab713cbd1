/// What a query can ask about, or sort by.
public enum QueryField: String, NamedCases {
    public static let typeName = "QueryField"

    /// An album's title or an artist's name, where those are listed.
    case title
    case album
    case artist
    case albumArtist
    case genre
    case composer
    case conductor
    case performer
    case lyricist
    case work
    case movement
    case discSubtitle
    case releaseType
    case label
    case comment
    case mood
    /// Within its music folder.
    case path
    /// The extension of its name.
    case fileType
    case codec
    /// Any other tag, as the file has it.
    case tag
    case year
    case originalYear
    case trackNumber
    case discNumber
    case bpm
    /// In seconds.
    case duration
    /// In bytes.
    case size
    /// In kilobits per second.
    case bitRate
    case bitDepth
    case sampleRate
    case channels
    /// In decibels, as is the next.
    case trackGain
    case albumGain
    case trackPeak
    case albumPeak
    /// Its number.
    case musicFolder
    case rating
    case playCount
    case releaseDate
    case originalDate
    case dateAdded
    case dateModified
    case dateFavourited
    case dateRated
    case lastPlayed
    case favourite
    case lossless
    case compilation
    case audiobook
    case hasCover
    case hasLyrics
    /// Whether an artist has albums of their own.
    case hasAlbums
    /// Never true, because missing music is in no list.
    case missing
    case id
    case region
    /// The id of one that holds the track's file, however far down.
    case folder
    /// The id of one that holds the track.
    case playlist
    /// The path of a playlist's file, which may start on another machine.
    case playlistFile
    /// Only for sorting.
    case random

    public var kind: FieldKind {
        switch self {
        case .title, .album, .artist, .albumArtist, .genre, .composer, .conductor, .performer, .lyricist,
            .work, .movement, .discSubtitle, .releaseType, .label, .comment, .mood, .path, .fileType, .codec,
            .tag:
            .text
        case .year, .originalYear, .trackNumber, .discNumber, .bpm, .duration, .size, .bitRate, .bitDepth,
            .sampleRate, .channels, .trackGain, .albumGain, .trackPeak, .albumPeak, .musicFolder, .rating,
            .playCount:
            .number
        case .releaseDate, .originalDate, .dateAdded, .dateModified, .dateFavourited, .dateRated, .lastPlayed:
            .date
        case .favourite, .lossless, .compilation, .audiobook, .hasCover, .hasLyrics, .hasAlbums, .missing:
            .flag
        case .id, .region, .folder, .playlist, .playlistFile: .identifier
        case .random: .order
        }
    }
}

/// What a field's values are, which decides how they can be compared.
public enum FieldKind: String, NamedCases {
    public static let typeName = "FieldKind"

    /// Compared without regard to case, width, or simplified and traditional forms.
    case text
    case number
    case date
    case flag
    case identifier
    case order

    /// The usual one first.
    public var comparisons: [RuleComparison] {
        switch self {
        case .text:
            [.contains, .notContains, .equals, .notEquals, .startsWith, .endsWith, .isPresent, .isMissing]
        case .number: [.equals, .notEquals, .greaterThan, .lessThan, .between, .isPresent, .isMissing]
        case .date:
            [
                .inTheLast, .notInTheLast, .greaterThan, .lessThan, .between, .equals, .notEquals, .isPresent,
                .isMissing,
            ]
        case .flag, .identifier: [.equals, .notEquals]
        case .order: []
        }
    }
}

/// How a rule compares a field with its values. Of a field that has several values, one must match, or for a
/// negative comparison none.
public enum RuleComparison: String, NamedCases {
    public static let typeName = "RuleComparison"

    case equals
    case notEquals
    case contains
    case notContains
    case startsWith
    case endsWith
    /// For a date: after that day.
    case greaterThan
    case lessThan
    /// With both ends.
    case between
    case inTheLast
    /// Or never.
    case notInTheLast
    case isPresent
    case isMissing

    /// For a negative comparison, the one that it is the opposite of.
    public var negated: RuleComparison? {
        switch self {
        case .notEquals: .equals
        case .notContains: .contains
        case .notInTheLast: .inTheLast
        case .isMissing: .isPresent
        default: nil
        }
    }

    public var valueCount: Int {
        switch self {
        case .isPresent, .isMissing: 0
        case .between: 2
        default: 1
        }
    }
}

#if !hasFeature(Embedded)
    extension QueryField: Codable {}
    extension RuleComparison: Codable {}
#endif
