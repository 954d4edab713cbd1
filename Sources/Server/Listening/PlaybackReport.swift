import EarshotModel

/// Where an app says that it is in what it plays.
public struct PlaybackReport: Equatable, Sendable {
    public enum State: String, Sendable { case starting, playing, paused, stopped }

    public static let rates = 0.0...16
    /// Half of a track counts as a play, and so does this much of a long one.
    private static let longestWait: Milliseconds = 4 * 60 * 1000
    /// A week.
    private static let positionLimit: Milliseconds = 604_800_000

    public let state: State
    public let position: Milliseconds
    public let rate: Double

    public init(state: State, position: Milliseconds, rate: Double) {
        self.state = state
        self.position = min(position, Self.positionLimit)
        self.rate = rate
    }

    func isPlay(of item: Item) -> Bool {
        state == .stopped && position >= min((item.duration ?? .max) / 2, Self.longestWait)
    }

    /// As it must be by now, if nothing has changed.
    func advanced(by time: Milliseconds, in item: Item) -> PlaybackReport {
        guard state == .playing else { return self }
        let reached = position + Milliseconds(Double(time) * rate)
        return PlaybackReport(
            state: state, position: min(reached, max(item.duration ?? .max, position)), rate: rate)
    }
}
