import EarshotModel
import TestSupport
import Testing

@testable import Podcasts

@Suite struct EpisodeProgressTests {
    /// Each step is a position in seconds, or `nil` for a scrobble.
    func progress(after steps: [Milliseconds?], ofSeconds length: Milliseconds? = 3600) -> EpisodeProgress {
        var progress = EpisodeProgress(duration: length.map { $0 * 1000 })
        for step in steps {
            if let step { progress.move(to: step * 1000) } else { progress.scrobble() }
        }
        return progress
    }

    @Test(
        arguments: [
            ([nil], true), ([240, nil], false), ([nil, 300], false), ([240, nil, 300, nil], false),
            ([3000, nil], false), ([3500, nil], true), ([240, nil, 3590], true), ([1200, nil, 0], true),
            ([1200, 0, nil], true), ([3500, nil, 60, nil], true), ([3590], false), ([1200, 0], false),
            ([5000, nil], false),
        ] as [([Milliseconds?], Bool)])
    func aScrobbleCountsUnlessThePositionSaysOtherwise(steps: [Milliseconds?], isHeard: Bool) {
        #expect(progress(after: steps).isHeard == isHeard)
    }

    @Test func withNoLengthAnyPositionSaysOtherwise() {
        #expect(!progress(after: [240, nil], ofSeconds: nil).isHeard)
        #expect(progress(after: [240, nil, 0], ofSeconds: nil).isHeard)
    }

    @Test func anEpisodeThatWasHeardStaysHeardWhenItIsPlayedAgain() {
        var progress = EpisodeProgress(duration: 3_600_000, isHeard: true)
        progress.scrobble()
        progress.move(to: 240_000)
        #expect(progress.isHeard)
    }

    @Test func noOrderOfScrobblesAndEarlyPositionsMakesItHeard() {
        forSeeds(200) { random in
            var steps: [Milliseconds?] = (0..<8).map { _ in
                random.chance(50) ? nil : Milliseconds(random.number(1...3300))
            }
            steps.insert(240, at: random.number(0...8))
            try #require(!progress(after: steps).isHeard)
        }
    }
}
