import Items
import SystemSupport

/// Audio to send. Its length is known, though parts of it may be made only when they are read.
public struct Rendition: Sendable {
    public let content: [Piece]
    public let mediaType: String
    /// Differs whenever the bytes could.
    public let edition: String
}

/// What a request for an item's audio is answered with.
public enum AudioContent: Sendable {
    case rendition(Rendition)
    case live(LiveAudio)
}
