import EarshotModel

/// A station that a listener knows the address of.
public struct NewStation: Codable, Sendable {
    public let address: String
    /// With none, it has the one that it gives itself.
    public let name: String?

    public init(address: String, name: String? = nil) {
        self.address = address
        self.name = name
    }
}

/// What a station is playing.
public struct OnAir: Codable, Equatable, Sendable {
    /// Usually "Artist - Title".
    public let song: String?

    public init(song: String?) {
        self.song = song
    }
}

/// Asks for more of the radio from the library.
public struct RadioRequest: Codable, Sendable {
    public let seed: RadioSeed
    /// What it has queued so far, the latest last. With none, a seed that is a track comes first.
    public let recent: [ItemID]

    public init(seed: RadioSeed, recent: [ItemID]) {
        self.seed = seed
        self.recent = recent
    }
}
