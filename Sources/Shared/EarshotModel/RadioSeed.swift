/// What endless radio from the library starts from: an artist, or a track.
public struct RadioSeed: Equatable, Sendable {
    /// How many of the tracks that were queued last a request may name.
    public static let memory = 500

    public let artist: ArtistID?
    public let track: ItemID?
    /// What the listener knows it by.
    public let name: String

    public init(artist: ArtistID?, track: ItemID?, name: String) {
        self.artist = artist
        self.track = track
        self.name = name
    }
}

#if !hasFeature(Embedded)
    extension RadioSeed: Codable {}
#endif
