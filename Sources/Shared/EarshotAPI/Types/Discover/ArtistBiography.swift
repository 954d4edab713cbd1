import EarshotModel

/// What Last.fm's users have written about an artist, under the licence CC BY-SA.
public struct ArtistBiography: Codable, Equatable, Sendable {
    /// Plain text. Empty if there is no biography.
    public let paragraphs: [String]
    /// The artist's page on Last.fm, which must be credited wherever the text is shown.
    public let address: String?

    public init(paragraphs: [String] = [], address: String? = nil) {
        self.paragraphs = paragraphs
        self.address = address
    }
}

/// Names an artist, and the language that is preferred to English.
public struct BiographyQuery: Codable, Sendable {
    public let artist: ArtistID
    public let language: Language?

    public init(artist: ArtistID, language: Language? = nil) {
        self.artist = artist
        self.language = language
    }
}
