import Foundation

/// Makes the sound: AVPlayer in an app, and libmpv in `earshot play`.
@MainActor
public protocol AudioOutput: AnyObject {
    /// The formats that it plays. The server converts any other.
    var decoders: Decoders { get }
    /// Called once, before any command. The output reads from `audio`, and reports what really happens to each load.
    func connect(to audio: AudioCache, report: @escaping @MainActor (AudioReport, LoadToken) -> Void)
    func perform(_ command: AudioCommand)
}

/// The system's media keys and its display of what is playing.
@MainActor
public protocol MediaControls: AnyObject {
    /// Called once. Calls and other interruptions go to `send` too, as `focus` events.
    func connect(send: @escaping @MainActor (Player.Event) -> Void)
    /// Called at each change, which includes the position several times a second.
    func show(_ nowPlaying: NowPlaying)
}

/// Says whether the network costs the listener money.
@MainActor
public protocol NetworkState: AnyObject {
    /// Called once. Report at once, and whenever the device changes networks. With `nil`, the server is asked.
    func connect(report: @escaping @MainActor (NetworkKind?) -> Void)
}

/// What a lock screen or a desktop shows.
public struct NowPlaying: Equatable, Sendable {
    public let player: PlayerView
    public let entry: EntryID?
    public let position: Milliseconds
    /// In percent.
    public let volume: Int
    /// A file, once the cover has arrived.
    public let cover: URL?
}

/// A network that stays of one kind, such as a desktop's.
@MainActor
public final class FixedNetwork: NetworkState {
    private let kind: NetworkKind

    public init(_ kind: NetworkKind) {
        self.kind = kind
    }

    public func connect(report: @escaping @MainActor (NetworkKind?) -> Void) {
        report(kind)
    }
}

extension Volume {
    /// What to multiply the samples by, from 0 to 1. The square makes a slider's steps sound even.
    public var amplitude: Double { pow(Double(percent) / 100, 2) * pow(10, Double(gain) / 2000) }
}
