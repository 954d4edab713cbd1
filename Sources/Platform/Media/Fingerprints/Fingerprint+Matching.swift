extension Fingerprint {
    /// The shares of bits that may differ: in all, and in the worst ten seconds. The second keeps a song apart
    /// from another version of it that differs only here and there.
    private static let overallLimit = 0.15
    private static let localLimit = 0.22
    private static let framesInTenSeconds = 80
    /// The share of its sound that has to be found in the other.
    private static let leastOverlap = 0.75
    /// A frame spans nearly three seconds, so silence before the music gives this many that the other lacks.
    private static let leadIn = 24
    private static let shiftsTried = 4
    /// A value that fills more frames than this says nothing about where they are.
    private static let repeatLimit = 20

    /// Whether this sound is in the other, give or take an encoding and a start that is earlier or later.
    public func isFound(in other: Fingerprint) -> Bool {
        isDistinctive
            && likelyShifts(in: other).contains { shift in
                let sound = frames.dropFirst(min(max(-shift, 0), Self.leadIn)).count { $0 != Self.silence }
                let needed = max(Double(sound) * Self.leastOverlap, Double(Self.fewestDifferentFrames))
                let errors = errors(against: other, shiftedBy: shift)
                return Double(errors.count) >= needed && Self.areFew(errors)
            }
    }

    /// Whether each has all of the other's sound, but for so many frames.
    func soundsLike(_ other: Fingerprint, sparing spare: Int) -> Bool {
        let sound = [soundFrameCount, other.soundFrameCount]
        return likelyShifts(in: other).contains { shift in
            let errors = errors(against: other, shiftedBy: shift)
            return errors.count >= Self.fewestDifferentFrames && Self.areFew(errors)
                && sound.allSatisfy { $0 - errors.count <= spare + min(abs(shift), Self.leadIn) }
        }
    }

    /// Frames that begin alike vote for the distance between them.
    private func likelyShifts(in other: Fingerprint) -> [Int] {
        func outline(_ frame: UInt32) -> UInt32 { frame >> 12 }
        let places = Dictionary(grouping: other.frames.indices) { outline(other.frames[$0]) }
        var votes: [Int: Int] = [:]
        for (place, frame) in frames.enumerated() {
            guard let others = places[outline(frame)], others.count <= Self.repeatLimit else { continue }
            for other in others { votes[other - place, default: 0] += 1 }
        }
        let ranked = votes.sorted { ($1.value, $0.key) < ($0.value, $1.key) }
        return [0] + ranked.prefix(Self.shiftsTried).map(\.key)
    }

    /// How many bits differ in each frame of its sound that the other also covers.
    private func errors(against other: Fingerprint, shiftedBy shift: Int) -> [Int] {
        zip(frames.dropFirst(max(-shift, 0)), other.frames.dropFirst(max(shift, 0)))
            .filter { $0 != Self.silence && $1 != Self.silence }
            .map { ($0 ^ $1).nonzeroBitCount }
    }

    private static func areFew(_ errors: [Int]) -> Bool {
        func share(_ part: ArraySlice<Int>) -> Double { Double(part.reduce(0, +)) / Double(32 * part.count) }
        // Counted from the end, so that the last seconds are never left out.
        let starts = stride(from: errors.count - framesInTenSeconds, through: 0, by: -framesInTenSeconds / 4)
        return share(errors[...]) <= overallLimit
            && starts.allSatisfy { share(errors[$0..<($0 + framesInTenSeconds)]) <= localLimit }
    }
}
