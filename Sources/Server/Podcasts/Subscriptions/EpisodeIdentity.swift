import EarshotModel

/// What an episode can be recognised by when its feed is read again.
struct EpisodeIdentity: Sendable {
    let guid: String?
    let audio: String
    let title: String
    let publishedAt: Timestamp?
    var duration: Milliseconds?

    /// For each of these, the place of the known episode that it is. A host that moves changes every address, and
    /// often every id too, so an episode is also known by any two of its address, its title and its time.
    ///
    /// An id such as "1" means something only within one feed, so `acrossFeeds` it is not enough by itself.
    static func pair(
        _ listed: [EpisodeIdentity], with known: [EpisodeIdentity], acrossFeeds: Bool = false
    ) -> [Int?] {
        var pairs = [Int?](repeating: nil, count: listed.count)
        var taken: Set<Int> = []
        let idAlone: Key = { [acrossFeeds ? $0.uniqueID : $0.guid] }
        for key in keys + [idAlone] {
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

    private typealias Key = @Sendable (EpisodeIdentity) -> [String?]

    /// The surest first. Some feeds give many episodes one id, or one address.
    private static let keys: [Key] = [
        { [$0.guid, $0.audio] }, { [$0.guid, $0.title] }, { [$0.audio, $0.title] }, { [$0.title, $0.time] },
        { [$0.audio, $0.time] },
    ]

    /// Its id, if no other podcast would have that by chance.
    var uniqueID: String? { guid.flatMap { $0.isGloballyUniqueID ? $0 : nil } }

    /// To the minute, since hourly news has the same title all day.
    var time: String? { publishedAt.map { "\($0 / 60_000)" } }
}

extension EpisodeIdentity {
    init(_ entry: ParsedFeed.Entry) {
        self.init(
            guid: entry.guid, audio: entry.audio.whole, title: entry.title, publishedAt: entry.publishedAt,
            duration: entry.duration)
    }
}
