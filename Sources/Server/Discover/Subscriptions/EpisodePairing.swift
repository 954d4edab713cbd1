import EarshotModel
import HTTPClient

/// What an episode can be recognised by when its feed is read again.
struct EpisodeMarks: Sendable {
    let guid: String?
    let audio: String
    let title: String
    let publishedAt: Timestamp?

    /// For each of these, the place of the known episode that it is. A host that moves changes every address, and
    /// often every id too, so an episode is also known by any two of its address, its title and its time.
    static func pair(_ listed: [EpisodeMarks], with known: [EpisodeMarks]) -> [Int?] {
        var pairs = [Int?](repeating: nil, count: listed.count)
        var taken: Set<Int> = []
        for key in keys {
            var free: [[String?]: ArraySlice<Int>] = [:]
            for place in known.indices where !taken.contains(place) {
                free[key(known[place]), default: []].append(place)
            }
            for place in listed.indices where pairs[place] == nil {
                let marks = key(listed[place])
                guard !marks.contains(nil), let match = free[marks]?.popFirst() else { continue }
                pairs[place] = match
                taken.insert(match)
            }
        }
        return pairs
    }

    /// The surest first. Some feeds give many episodes one id, or one address.
    private static let keys: [@Sendable (EpisodeMarks) -> [String?]] = [
        { [$0.guid, $0.audio] }, { [$0.guid, $0.title] }, { [$0.audio, $0.title] }, { [$0.title, $0.time] },
        { [$0.audio, $0.time] }, { [$0.guid] },
    ]

    /// To the minute, since hourly news has the same title all day.
    private var time: String? { publishedAt.map { "\($0 / 60_000)" } }
}

extension EpisodeMarks {
    init(_ entry: Feed.Entry) {
        self.init(
            guid: entry.guid, audio: entry.audio.whole, title: entry.title, publishedAt: entry.publishedAt)
    }
}
