import EarshotModel
import TestSupport
import Testing

@testable import Importing

@Suite struct PlayPlanTests {
    private func new(_ times: [Timestamp], known: [Timestamp], lasting duration: Milliseconds) -> [Timestamp]
    {
        let plays = times.map { PlayPlan.Play(item: 0, time: $0) }
        return PlayPlan.unpaired(among: plays, known: known, lasting: duration).incoming.map(\.time)
    }

    @Test func aSongPlayedTwiceInARowStaysTwiceAndTheClosestPlayIsTheKnownOne() {
        #expect(new([0, 200_000], known: [200_000], lasting: 200_000) == [0])
        #expect(new([0, 200_000], known: [], lasting: 200_000) == [0, 200_000])
        #expect(new([1_000_000], known: [0], lasting: 200_000) == [1_000_000])
        #expect(new([1_000_000], known: [0], lasting: 1_000_000) == [])
    }

    /// One service stamps each play at its start, and another at any point of it. Each has missed some.
    @Test func twoRecordsOfOneHistoryNeverAddUpToMoreThanWasPlayed() {
        forSeeds(500) { random in
            let duration = Milliseconds(random.number(60_000...900_000))
            var time: Timestamp = 0
            let history = (0..<random.number(0...30)).map { _ in
                time += duration + (random.chance(50) ? 0 : Milliseconds(random.number(0...9_000_000)))
                return time
            }
            let first = history.filter { _ in random.chance(70) }
            let lag = Milliseconds(random.number(0...Int(duration)))
            let second = history.map { $0 + lag }

            try #require(new(first, known: first, lasting: duration).isEmpty)
            try #require(
                new(history, known: first, lasting: duration) == history.filter { !first.contains($0) })
            let merged = (first + new(second, known: first, lasting: duration)).sorted()
            try #require(merged.count == history.count)
            try #require(new(second, known: merged, lasting: duration).isEmpty)
        }
    }
}
