import EarshotModel

extension Item {
    /// The longest that the core believes, which keeps sums of lengths from overflowing.
    static let longestDuration: Milliseconds = 1 << 40

    /// 0 when it is not known.
    var length: Milliseconds { (duration ?? 0).clamped(to: 0...Self.longestDuration) }

    /// About how many bytes it has. A source of unknown size counts as a CD's audio, compressed by a third.
    func size(at quality: Quality) -> Int64 {
        if quality == .source, let size { return size.clamped(to: 0...(1 << 48)) }
        return length * Int64(quality.kilobitsPerSecond ?? 940) / 8
    }
}

extension Sequence<Entry> {
    var length: Milliseconds { reduce(0) { $0 + $1.item.length } }
}
