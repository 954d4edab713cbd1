import EarshotModel

/// How this device plays spoken items. Music is never affected.
public struct SpeechSettings: Equatable, Sendable {
    /// The speeds on offer, in percent.
    public static let speeds = [75, 100, 125, 150, 175, 200]
    /// The lengths of a skip on offer, in seconds.
    public static let skipLengths = [10, 15, 30, 45, 60]
    static let normalSpeed = 100

    public let speed: Int
    public let skipSeconds: Int

    /// A value beyond those on offer counts as the nearest.
    public init(speed: Int = 100, skipSeconds: Int = 15) {
        self.speed = speed.clamped(to: 75...200)
        self.skipSeconds = skipSeconds.clamped(to: 10...60)
    }
}
