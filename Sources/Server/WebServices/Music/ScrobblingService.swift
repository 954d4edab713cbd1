import EarshotModel

/// A service that keeps a record of what each listener has played.
public protocol ScrobblingService: ServiceClient {
    static var usualAddress: String { get }
    /// How many listens it takes in one request.
    static var batchLimit: Int { get }

    /// Throws if the same request may succeed in a moment.
    func submit(_ listens: [Listen], token: String) async throws -> ScrobbleVerdict
}

/// One play.
public struct Listen: Sendable {
    let title: String
    let artist: String
    let album: String?
    let albumArtist: String?
    let duration: Milliseconds?
    /// As the listener's history has it.
    let playedAt: Timestamp
    let startedAt: Timestamp

    public init(
        title: String, artist: String, album: String?, albumArtist: String?, duration: Milliseconds?,
        playedAt: Timestamp, startedAt: Timestamp
    ) {
        self.title = title
        self.artist = artist
        self.album = album
        self.albumArtist = albumArtist
        self.duration = duration
        self.playedAt = playedAt
        self.startedAt = startedAt
    }
}

/// What a service made of some listens.
public enum ScrobbleVerdict: Sendable {
    /// None needs to be sent again, though it may have ignored some.
    case accepted
    /// At least one of them is no good, and would be none later.
    case rejected
    case wrongToken
    /// The token is right, but it takes no more for now. It has dealt with those at the `settled` positions.
    case paused(reason: String, settled: [Int] = [])
}
