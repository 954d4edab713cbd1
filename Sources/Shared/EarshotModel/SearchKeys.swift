/// What a client needs to find an item by its names with no server, and with no tables of its own.
public struct SearchKeys: Equatable, Sendable {
    /// The other ways to type one letter: its variants, and its readings in Latin letters.
    public struct Letter: Equatable, Sendable {
        public let letter: String
        public let spellings: [String]

        public init(letter: String, spellings: [String]) {
            self.letter = letter
            self.spellings = spellings
        }
    }

    public let item: Item
    /// Each name in lower case, folded and, where that differs, as it is written.
    public let title: [String]
    public let album: [String]
    public let artist: [String]
    public let letters: [Letter]

    public init(item: Item, title: [String], album: [String], artist: [String], letters: [Letter]) {
        self.item = item
        self.title = title
        self.album = album
        self.artist = artist
        self.letters = letters
    }
}

#if !hasFeature(Embedded)
    extension SearchKeys: Codable {}
    extension SearchKeys.Letter: Codable {}
#endif
