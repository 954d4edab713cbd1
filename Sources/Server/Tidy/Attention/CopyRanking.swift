import EarshotAPI
import EarshotModel
import Library

/// Puts the copies of one recording in the order in which they are worth keeping.
enum CopyRanking {
    struct Candidate {
        let copy: DuplicateGroup.DuplicateCopy
        /// Without its silences.
        let soundDuration: Milliseconds

        /// An MP3 need not state its length, so that only another copy can show that it was cut off.
        fileprivate func mayBeCutOff(beside other: Candidate) -> Bool {
            let missing = (other.copy.track.item.duration ?? 0) - (copy.track.item.duration ?? 0)
            return copy.track.item.format == .mp3
                && min(missing, other.soundDuration - soundDuration) > tolerance
        }
    }

    private static let tolerance: Milliseconds = 1000

    static func bestFirst(_ candidates: [Candidate]) -> [DuplicateGroup.DuplicateCopy] {
        let whole = candidates.filter { !$0.copy.isIncomplete }
        let longest = whole.max { $0.soundDuration < $1.soundDuration }
        func drawback(of candidate: Candidate) -> Int {
            if candidate.copy.isIncomplete { return 2 }
            return longest.map(candidate.mayBeCutOff) == true ? 1 : 0
        }
        return candidates.sorted { one, other in
            drawback(of: one) == drawback(of: other)
                ? Track.soundsBetter(one.copy.track, than: other.copy.track)
                : drawback(of: one) < drawback(of: other)
        }
        .map(\.copy)
    }
}

extension Track {
    /// Between equals, the one that is better tagged, and then the one that came first.
    static func soundsBetter(_ one: Track, than other: Track) -> Bool {
        one.merits == other.merits
            ? one.item.id.rawValue < other.item.id.rawValue
            : other.merits.lexicographicallyPrecedes(one.merits)
    }

    private var merits: [Int64] {
        let tags = [number != nil, year != nil, item.artwork != nil, musicBrainzID != nil].count { $0 }
        let sound = SoundQuality(
            format: item.format, kilobitsPerSecond: file.kilobitsPerSecond, sampleRate: file.sampleRate,
            bitDepth: item.bitDepth)
        return (sound.merits + [tags]).map(Int64.init) + [-addedAt]
    }
}
