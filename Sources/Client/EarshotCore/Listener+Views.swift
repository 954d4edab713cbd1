import EarshotModel

/// An item that could not be played, and why.
public struct Failure: Equatable, Sendable {
    public let title: String
    public let fault: Fault
}

/// What the players show, apart from the clock, which changes too often to belong here.
public struct PlayerView: Equatable, Sendable {
    public let status: Playback.Status
    public let item: Item?
    public let canSeek: Bool
    public let hasNext: Bool
    public let failure: Failure?
}

/// The start of what is still to be played.
public struct UpNextView: Equatable, Sendable {
    static let entryLimit = 50

    public let entries: [Queue.Entry]
    /// How many more follow `entries`.
    public let more: Int
}

extension Listener {
    public var player: PlayerView {
        PlayerView(
            status: playback.status, item: playback.item,
            canSeek: playback.item.map { $0.is(.seekable) && $0.duration != nil } ?? false,
            hasNext: !queue.upcoming.isEmpty, failure: failure)
    }

    public var upNext: UpNextView {
        let window = queue.upcoming.prefix(UpNextView.entryLimit)
        return UpNextView(entries: Array(window), more: queue.upcoming.count - window.count)
    }
}
