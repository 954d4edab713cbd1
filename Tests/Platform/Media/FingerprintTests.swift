import TestSupport
import Testing

@testable import Media

@Suite struct FingerprintTests {
    static func music(_ random: inout Seeded, frames: Int = 900) -> [UInt32] {
        (0..<frames).map { _ in UInt32.random(in: 0 ... .max, using: &random) }
    }

    /// With up to so many bits flipped in each frame.
    static func encoded(_ frames: some Sequence<UInt32>, flips: Int, _ random: inout Seeded) -> [UInt32] {
        frames.map {
            (0..<random.number(0...flips)).reduce($0) { frame, _ in frame ^ 1 << random.number(0...31) }
        }
    }

    @Test func aCopyIsFoundThroughTheIndexWhereverItStarts() {
        forSeeds(20) { random in
            let frames = Self.music(&random)
            let silence = repeatElement(Fingerprint.silence, count: random.number(0...30))
            let copy = Fingerprint(
                frames: silence + Self.encoded(frames.dropFirst(random.number(0...30)), flips: 3, &random))
            let original = Fingerprint(bytes: Fingerprint(frames: frames).bytes)
            try #require(!copy.keys.isDisjoint(with: original.landmarks))
            try #require(copy.isFound(in: original) && original.isFound(in: copy))
        }
    }

    @Test func aJingleIsFoundBehindTheFramesThatSilenceBeforeItMakes() {
        forSeeds(20) { random in
            let jingle = Self.music(&random, frames: 25)
            let padded = Self.music(&random, frames: 22)
            let longer = Self.music(&random, frames: 60)
            try #require(Fingerprint(frames: padded + jingle).isFound(in: Fingerprint(frames: jingle)))
            try #require(!Fingerprint(frames: longer + jingle).isFound(in: Fingerprint(frames: jingle)))
        }
    }

    @Test func aSharedOpeningOrBackingIsNotTheSameRecording() {
        forSeeds(20) { random in
            let frames = Self.music(&random)
            let original = Fingerprint(frames: frames)
            let otherVerse = frames[..<400] + Self.music(&random, frames: 100) + frames[500...]
            try #require(!Fingerprint(frames: Array(otherVerse)).isFound(in: original))
            try #require(!original.isFound(in: Fingerprint(frames: Array(frames[..<300]))))
        }
    }

    @Test func silenceAndTonesMatchNothing() {
        for frames in [
            [], [7], Array(repeating: Fingerprint.silence, count: 900), Array(repeating: 7, count: 900),
        ] {
            let fingerprint = Fingerprint(frames: frames)
            #expect(!fingerprint.isFound(in: fingerprint) && fingerprint.landmarks.isEmpty)
        }
    }
}
