/// The part that a section plays in an episode.
public enum SectionRole: String, NamedCases {
    public static let typeName = "SectionRole"

    case opening
    case body
    case recap
}

#if !hasFeature(Embedded)
    extension SectionRole: Codable {}
#endif
