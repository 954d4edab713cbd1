import EarshotModel

/// Decides when the position in a spoken item is worth telling the server.
///
/// Only movement is reported. A device that merely has an item open says nothing, and so undoes nothing.
struct PositionReporter: Sendable {
    struct Report: Equatable, Sendable {
        let item: ItemID
        let position: Milliseconds
        let hasEnded: Bool
    }

    private struct Watched {
        var item: Item
        var position: Milliseconds
        var reported: Milliseconds
    }

    /// How much listening the server may be behind.
    private static let step: Milliseconds = 15_000

    private var watched: Watched?
    private var reports: [Report] = []

    mutating func observe(_ item: Item?, at position: Milliseconds, isPlaying: Bool) {
        guard let current = watched, current.item.id == item?.id else {
            return begin(item, at: position)
        }
        watched?.position = position
        watched?.item.duration = item?.duration
        if !isPlaying || abs(position - current.reported) >= Self.step { flush() }
    }

    /// The player has been put there by something other than listening.
    mutating func begin(_ item: Item?, at position: Milliseconds) {
        flush()
        watched = item.flatMap {
            $0.is(.spoken) ? Watched(item: $0, position: position, reported: position) : nil
        }
    }

    /// The item has played to its end.
    mutating func finish() {
        guard let item = watched?.item else { return }
        reports.append(Report(item: item.id, position: 0, hasEnded: true))
        watched = Watched(item: item, position: 0, reported: 0)
    }

    mutating func flush() {
        guard let current = watched, current.position != current.reported else { return }
        watched?.reported = current.position
        // A place beyond a feed's length only shows that length to be wrong.
        let isPastItsLength = current.item.is(.relayed) && current.position > current.item.length
        let hasEnded = current.item.isAsGoodAsOver(at: current.position) && !isPastItsLength
        reports.append(
            Report(item: current.item.id, position: hasEnded ? 0 : current.position, hasEnded: hasEnded))
    }

    /// Those that have fallen due since this was last called.
    mutating func takeReports() -> [Report] {
        defer { reports = [] }
        return reports
    }
}
