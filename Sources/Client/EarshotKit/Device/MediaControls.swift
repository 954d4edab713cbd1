import Foundation

/// The system's media keys and its display of what is playing.
@MainActor
public protocol MediaControls: AnyObject {
    /// Called once. Calls and other interruptions go to `send` too, as `focus` events.
    func connect(send: @escaping @MainActor (Player.Event) -> Void)
    /// Called at each change, which includes the position several times a second.
    func show(_ nowPlaying: NowPlaying)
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
