import EarshotAPI
import EarshotModel
import Library
import SystemSupport

/// Which of an import's plays are new.
///
/// Services stamp one play at its start, its middle or its end, and name its song in their own ways. So a play is known
/// if the listener has one of the same song, on any album, within the song's length. Each known play accounts for only
/// one that comes in, so a song that was played twice in a row stays twice.
struct PlayPlan: Sendable {
    struct Play: Equatable, Sendable {
        /// The index of its item among those that were planned.
        let item: Int
        let time: Timestamp
    }

    /// Some exports have only seconds, and some only minutes.
    private static let roundings: [Milliseconds] = [1000, 60_000]
    /// A song counts as lasting within this range, which leaves room for a pause.
    private static let lengths: ClosedRange<Milliseconds> = 240_000...(3 * 3_600_000)
    private static let clockError: Milliseconds = 30_000
    private static let batchesInPeriod = 5

    private(set) var plays: [Play] = []
    /// The listener's scrobbles that this import shows to be plays on Spotify.
    private(set) var streamed: [OperationID] = []
    private var knownCount = 0

    var changes: ImportChanges {
        var changes = ImportChanges()
        changes.plays = plays.count
        changes.streamedScrobbles = streamed.count
        changes.known = knownCount - streamed.count
        return changes
    }

    init(_ items: [MatchedItem], in library: LibraryReader) throws {
        let played = items.indices.filter { !items[$0].marks.plays.isEmpty }
        guard let first = played.compactMap({ items[$0].marks.plays.first }).min(),
            let last = played.compactMap({ items[$0].marks.plays.last }).max()
        else { return }
        /// A service may list one play under two spellings.
        func plays(of group: [Int]) -> [Play] {
            let all = group.flatMap { item in items[item].marks.plays.map { Play(item: item, time: $0) } }
            guard group.count > 1 else { return all }
            return (items[group[0]].marks.listsEachPlayOnce ? all : all.uniqued(by: \.time)).sorted {
                $0.time < $1.time
            }
        }

        let margin = Self.lengths.upperBound + Self.clockError
        let history = try library.playTimes(during: (first - margin)...(last + margin))
        // The files of one import may be from several services, and overlap too.
        let bySource = played.grouped { items[$0].marks.source }
        let sources =
            bySource.filter { items[$0[0]].marks.isStreamed }
            + bySource.filter { !items[$0[0]].marks.isStreamed }
        guard !history.isEmpty || sources.count > 1 else {
            self.plays = played.grouped { items[$0].targets[0] }.flatMap(plays)
            return
        }

        let songs = try library.songs(Array(Set(history.keys).union(played.map { items[$0].targets[0] })))
        var known: [String?: [Timestamp]] = [:]
        var streamedTimes: [String?: Set<Timestamp>] = [:]
        for (item, times) in history { known[songs[item]?.key, default: []] += times }
        for group in sources.flatMap({ $0.grouped { songs[items[$0].targets[0]]?.key } }) {
            let song = songs[items[group[0]].targets[0]]
            let incoming = plays(of: group)
            let earlier = known[song?.key, default: []].sorted()
            let unpaired = Self.unpaired(among: incoming, known: earlier, lasting: song?.duration)
            if items[group[0]].marks.isStreamed {
                streamedTimes[song?.key, default: []].formUnion(Set(earlier).subtracting(unpaired.known))
            }
            known[song?.key, default: []] += unpaired.incoming.map(\.time)
            knownCount += incoming.count - unpaired.incoming.count
            self.plays += unpaired.incoming
        }
        streamed = try library.plainScrobbles(at: Array(streamedTimes.values.joined()))
            .filter { streamedTimes[songs[$0.item]?.key]?.contains($0.time) == true }.map(\.id)
    }

    /// In batches that are quick to store. Plays are indexed by time and by item, so each batch has a narrow range of both.
    func batches(of size: Int, items: [MatchedItem]) -> [[Play]] {
        let ids = items.map { FilePath($0.targets[0]) }
        var ranks = [Int](repeating: 0, count: items.count)
        for (rank, item) in ids.indices.sorted(by: { ids[$0] < ids[$1] }).enumerated() { ranks[item] = rank }
        let periods = plays.sorted { $0.time < $1.time }.batches(of: size * Self.batchesInPeriod)
        return periods.flatMap { $0.sorted { ranks[$0.item] < ranks[$1.item] }.batches(of: size) }
    }

    /// Both lists are in order.
    static func unpaired(
        among incoming: [Play], known: [Timestamp], lasting duration: Milliseconds?
    ) -> (incoming: [Play], known: [Timestamp]) {
        let length = min(max(duration ?? 0, lengths.lowerBound), lengths.upperBound)
        var closestFirst = (incoming: incoming, known: known)
        for distance in roundings + [length + clockError] where !closestFirst.known.isEmpty {
            closestFirst = removingPairs(
                from: closestFirst.incoming, and: closestFirst.known, within: distance)
        }
        guard !closestFirst.known.isEmpty else { return closestFirst }
        // When a song is repeated, one service's end of a play is closest to another's start of the next.
        let inOrder = removingPairs(from: incoming, and: known, within: length + clockError)
        return inOrder.incoming.count < closestFirst.incoming.count ? inOrder : closestFirst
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
}
