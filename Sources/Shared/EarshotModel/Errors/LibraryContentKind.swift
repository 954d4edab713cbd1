/// What a request asked for that the library does not have.
public enum LibraryContentKind: String, NamedCases {
    public static let typeName = "LibraryContentKind"

    case album
    case artist
    case cover
    case edit
    case episode
    case folder
    case genre
    case item
    case recording
    case station
    case track
}

#if !hasFeature(Embedded)
    extension LibraryContentKind: Codable {}
#endif
