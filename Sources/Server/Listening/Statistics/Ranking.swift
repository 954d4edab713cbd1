import EarshotAPI
import EarshotModel

/// How much something has been played.
struct PlayTally {
    var plays = 0
    var time: Milliseconds = 0

    mutating func add(_ other: PlayTally) {
        plays += other.plays
        time += other.time
    }
}

/// Adds up plays by key, and finds the keys that have most.
struct Ranking<Key: Hashable & Comparable & Sendable> {
    typealias Entry = (key: Key, value: PlayTally)

    private(set) var tallies: [Key: PlayTally] = [:]

    var count: Int { tallies.count }

    mutating func add(_ tally: PlayTally, to key: Key) {
        tallies[key, default: PlayTally()].add(tally)
    }

    /// Gives each key's plays to all the keys that it stands for, once each.
    func regrouped<Other>(by keys: (Key) -> [Other]) -> Ranking<Other> {
        var ranking = Ranking<Other>()
        for (key, tally) in tallies {
            for other in Set(keys(key)) { ranking.add(tally, to: other) }
        }
        return ranking
    }

    /// By plays, and then by listening time.
    func top() -> [Entry] {
        // Cutting back as it goes spares sorting a whole library.
        var best: [Entry] = []
        var weakest: Entry?
        for entry in tallies {
            if let weakest, Self.precedes(weakest, entry) { continue }
            best.append(entry)
            if best.count == 2 * Statistics.listLength {
                best = Self.leading(best)
                weakest = best.last
            }
        }
        return Self.leading(best)
    }

    private static func leading(_ entries: [Entry]) -> [Entry] {
        Array(entries.sorted(by: precedes).prefix(Statistics.listLength))
    }

    private static func precedes(_ one: Entry, _ other: Entry) -> Bool {
        if one.value.plays != other.value.plays { return one.value.plays > other.value.plays }
        if one.value.time != other.value.time { return one.value.time > other.value.time }
        return one.key < other.key
    }
}
