import EarshotModel

extension Item {
    /// The longest that the core believes, which keeps sums of lengths from overflowing.
    static let longestDuration: Milliseconds = 1 << 40

    /// 0 when it is not known.
    var length: Milliseconds { (duration ?? 0).clamped(to: 0...Self.longestDuration) }
}

extension Sequence<Entry> {
    var length: Milliseconds { reduce(0) { $0 + $1.item.length } }
}
