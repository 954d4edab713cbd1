import EarshotAPI
import EarshotModel
import Library

/// Which of an import's plays are new.
///
/// Services stamp one play at its start, its middle or its end, and name its song in their own ways. So a play is known
/// if the listener has one of the same song, on any album, within the song's length. Each known play accounts for only
/// one that comes in, so a song that was played twice in a row stays twice.
struct PlayPlan: Sendable {
    struct Play: Equatable, Sendable {
        let item: String
        let place: Int
        let time: Timestamp
        let isScrobble: Bool
    }

    /// Some exports have only seconds, and some only minutes.
    private static let roundings: [Milliseconds] = [1000, 60_000]
    /// A song counts as lasting within this range, which leaves room for a pause.
    private static let lengths: ClosedRange<Milliseconds> = 240_000...(3 * 3_600_000)
    private static let clockError: Milliseconds = 30_000

    /// The oldest first, which is the order in which they are quickest to store.
    private(set) var plays: [Play] = []
    private(set) var changes = ImportChanges()

    init(_ items: [MatchedItem], in library: LibraryReader) throws {
        let played = items.filter { !$0.marks.plays.isEmpty }
        guard let first = played.compactMap(\.marks.plays.first).min(),
            let last = played.compactMap(\.marks.plays.last).max()
        else { return }
        let margin = Self.lengths.upperBound + Self.clockError
        let history = try library.playTimes(during: (first - margin)...(last + margin))
        let songs = try library.songs(Array(Set(history.keys).union(played.map(\.targets[0]))))
        var known: [String?: [Timestamp]] = [:]
        for (item, times) in history { known[songs[item]?.key, default: []] += times }

        // The files of one import may be from several services, and overlap too.
        for group in played.grouped(by: { [songs[$0.targets[0]]?.key, $0.marks.source] }) {
            let song = songs[group[0].targets[0]]
            let incoming = group.flatMap(Self.plays).sorted { $0.time < $1.time }
            let new = Self.new(
                among: incoming, known: known[song?.key, default: []].sorted(), lasting: song?.duration)
            known[song?.key, default: []] += new.map(\.time)
            changes.known += incoming.count - new.count
            plays += new
        }
        plays.sort { $0.time < $1.time }
        changes.plays = plays.count
    }

    /// Both lists are in order.
    static func new(among incoming: [Play], known: [Timestamp], lasting duration: Milliseconds?) -> [Play] {
        let length = min(max(duration ?? 0, lengths.lowerBound), lengths.upperBound)
        var closestFirst = (incoming: incoming, known: known)
        for distance in roundings + [length + clockError] where !closestFirst.known.isEmpty {
            closestFirst = removingPairs(
                from: closestFirst.incoming, and: closestFirst.known, within: distance)
        }
        guard !closestFirst.known.isEmpty else { return closestFirst.incoming }
        // When a song is repeated, one service's end of a play is closest to another's start of the next.
        let inOrder = removingPairs(from: incoming, and: known, within: length + clockError).incoming
        return inOrder.count < closestFirst.incoming.count ? inOrder : closestFirst.incoming
    }

    private static func removingPairs(
        from incoming: [Play], and known: [Timestamp], within distance: Milliseconds
    ) -> (incoming: [Play], known: [Timestamp]) {
        var unpaired: (incoming: [Play], known: [Timestamp]) = ([], [])
        var rest = known[...]
        for play in incoming {
            while let time = rest.first, time < play.time - distance {
                unpaired.known.append(rest.removeFirst())
            }
            if let time = rest.first, time <= play.time + distance {
                rest.removeFirst()
            } else {
                unpaired.incoming.append(play)
            }
        }
        return (unpaired.incoming, unpaired.known + rest)
    }

    /// No other player counts what was heard on Spotify.
    private static func plays(of item: MatchedItem) -> [Play] {
        item.marks.plays.map {
            Play(
                item: item.targets[0], place: item.place, time: $0, isScrobble: item.marks.format != .spotify)
        }
    }
}
