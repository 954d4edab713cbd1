import EarshotModel

/// A language in which episodes are made. The raw value is its BCP 47 tag.
public enum Language: String, NamedCases, Codable {
    public static let typeName = "SpokenLanguage"

    case en
    case zh
}
