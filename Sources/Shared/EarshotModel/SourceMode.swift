/// Where an episode's material comes from.
public enum SourceMode: String, NamedCases {
    public static let typeName = "SourceMode"

    case mine
    case research
    case both

    /// The one in effect. Sources that are given are always used, and by default nothing else is.
    public init(chosen: SourceMode?, hasSources: Bool) {
        self = chosen == .mine ? .mine : !hasSources ? .research : chosen == nil ? .mine : .both
    }
}

#if !hasFeature(Embedded)
    extension SourceMode: Codable {}
#endif
