import EarshotModel

/// Finds the line that is being sung.
struct LyricsCursor: Sendable {
    /// A line lights up a little early, as it takes a moment to read and the clock comes only four times a second.
    private static let lead: Milliseconds = 200

    var item: ItemID?
    /// When each line starts, in order.
    var starts: [Milliseconds] = []

    /// Of lines that start together, as a line and its translation do, the first.
    func line(of playing: ItemID?, at position: Milliseconds) -> Int? {
        guard item == playing, let start = starts.last(where: { $0 <= position + Self.lead }) else {
            return nil
        }
        return starts.firstIndex(of: start)
    }
}
