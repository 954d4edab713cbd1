import EarshotAPI

/// An artist, as one file names them.
struct ArtistMention: Hashable {
    static let various = ArtistMention(kind: .various, name: "Various Artists")
    static let unknown = ArtistMention(kind: .unknown, name: "Unknown Artist")

    let kind: Artist.Kind
    let name: String
    /// The same for every spelling of one name.
    let key: String
    var sortName: String?
    var musicBrainzID: String?

    private static let namesOfVarious: Set = [
        "various artists", "various artist", "various", "va", "v.a.", "v.a", "v/a", "群星", "华语群星", "オムニバス",
    ]

    init(name: String) {
        let key = name.artistKey
        self =
            Self.namesOfVarious.contains(key) ? .various : ArtistMention(kind: .named, name: name, key: key)
    }

    private init(kind: Artist.Kind, name: String, key: String? = nil) {
        self.kind = kind
        self.name = name
        // No name's key has capitals.
        self.key = key ?? kind.rawValue.uppercased()
    }
}
