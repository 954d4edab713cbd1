/// What an address that a user entered should lead to.
public enum WebAddressKind: String, NamedCases {
    public static let typeName = "WebAddressKind"

    case feed
    case homePage
    case server
    case station
}

#if !hasFeature(Embedded)
    extension WebAddressKind: Codable {}
#endif
