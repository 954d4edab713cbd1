import EarshotModel

/// Tells one load from all others, so that a late report about an earlier one can be ignored.
public typealias LoadToken = Int64

/// An item as the audio output is to fetch it.
public struct AudioLoad: Equatable, Sendable {
    public let token: LoadToken
    public internal(set) var item: Item
    public let profile: Profile
    /// If set, it is to fetch the server's fade from this position, in place of the profile.
    public var fadeStart: Milliseconds?

    public var rendition: RenditionID { RenditionID(of: item, as: profile) }
}

/// What the core asks of the audio output. Positions count from the start of the item.
public enum AudioCommand: Equatable, Sendable {
    /// Replaces whatever is loaded or set to follow, and waits for `play`.
    // codec: at as position
    case load(_ load: AudioLoad, at: Milliseconds)
    /// Says what to go on to, without being asked again, when the loaded item ends.
    case setNext(_ load: AudioLoad?)
    /// Sound is about to be asked for. A browser allows that only if it learns so within the tap.
    case prime
    case play
    case pause
    // codec: to as position
    case seek(to: Milliseconds)
    case setVolume(_ volume: Volume)
    /// Keeps the pitch, and holds for later loads too.
    case setSpeed(percent: Int)
}

/// What really happened to a load.
public enum AudioReport: Equatable, Sendable {
    case playing
    /// Also when the system, not the listener, paused it.
    case paused
    /// It is meant to play, and has no data.
    case waiting
    // codec: to as position
    case progressed(to: Milliseconds)
    /// How long a relayed item has turned out to be.
    case measured(_ length: Milliseconds)
    /// It ended, and nothing was set to follow.
    case finished
    /// This load was set to follow, and has now taken over.
    case tookOver
    case failed(_ fault: Fault)
}
