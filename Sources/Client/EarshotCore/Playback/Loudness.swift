import EarshotModel

/// How loud the output is to be.
public struct Volume: Equatable, Sendable {
    /// As a slider shows it, from 0 to 100.
    public let percent: Int
    /// In hundredths of a decibel. It is never above 0, so nothing clips.
    public let gain: Int
}

/// Joins the listener's volume, ReplayGain and the sleep timer's fade.
struct Loudness: Sendable {
    /// No real recording needs more. A tag that says so is wrong, and must not silence its track.
    private static let gains = -3000...0

    var percent = 100
    var evensOut = true
    private var gain = 0

    /// Among its album's other tracks, a quiet one stays quiet. Anywhere else, every track is as loud as the next.
    mutating func beginTrack(in queue: Queue) {
        let item = queue.current?.item
        let neighbours = [queue.position - 1, queue.position + 1].compactMap { queue.entries[safe: $0] }
        let isInAlbum =
            !queue.isShuffled && item?.albumID != nil
            && neighbours.contains { $0.item.albumID == item?.albumID }
        let track = item?.replayGain?.trackGain
        let album = item?.replayGain?.albumGain
        gain = ((isInAlbum ? album ?? track : track ?? album) ?? 0).clamped(to: Self.gains)
    }

    func volume(fadedTo level: Int) -> Volume {
        Volume(percent: percent * level / 100, gain: evensOut ? gain : 0)
    }
}
