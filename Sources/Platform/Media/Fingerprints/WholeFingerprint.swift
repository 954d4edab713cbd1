/// How a track sounds from start to end, and whether all of it can be decoded.
public struct WholeFingerprint: Sendable {
    /// Only so much of a longer track is compared.
    public static let hourLimit = 8
    /// Three seconds: by so much the start or the fade of two rips of one recording may differ.
    private static let spareFrames = 24

    public let fingerprint: Fingerprint
    public let isIncomplete: Bool

    public init(_ fingerprint: Fingerprint, isIncomplete: Bool) {
        self.fingerprint = fingerprint
        self.isIncomplete = isIncomplete
    }

    /// Whether the two are copies of one recording. An incomplete one need only have a part of the other's sound.
    public func isCopy(of other: WholeFingerprint) -> Bool {
        if isIncomplete || other.isIncomplete {
            return fingerprint.isFound(in: other.fingerprint) || other.fingerprint.isFound(in: fingerprint)
        }
        return fingerprint.soundsLike(other.fingerprint, sparing: Self.spareFrames)
    }
}
