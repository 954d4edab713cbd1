/// A tag that the owner can edit. Semicolons separate several names, genres, labels or moods.
public enum TagField: String, NamedCases {
    public static let typeName = "TagField"
    /// In Unicode scalars.
    public static let lengthLimit = 1000

    case title
    case artist
    case album
    case albumArtist
    case year
    case genre
    case disc
    case number
    case composer
    case conductor
    case performer
    case lyricist
    case work
    case movement
    case movementNumber
    case discSubtitle
    case releaseType
    case originalDate
    case label
    case comment
    case bpm
    case mood
}

#if !hasFeature(Embedded)
    extension TagField: Codable {}
#endif
