/// Why a line of a script cannot be taken on trust.
public enum DoubtKind: String, NamedCases {
    public static let typeName = "DoubtKind"

    /// It has numbers that its passages do not.
    case number
    /// It has names that its passages do not.
    case name
    /// It says more than its passages do, or the opposite.
    case content
    /// Its passages are in another language, so only its numbers could be checked.
    case translated
}

#if !hasFeature(Embedded)
    extension DoubtKind: Codable {}
#endif
