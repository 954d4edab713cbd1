/// Some bytes of a rendition, as runs that are in order and do not touch.
struct ByteRangeSet: Equatable, Sendable {
    private(set) var runs: [Range<ByteCount>] = []

    var size: ByteCount { runs.reduce(0) { $0 + $1.length } }

    mutating func insert(_ bytes: Range<ByteCount>) {
        guard !bytes.isEmpty else { return }
        let before = runs.prefix { $0.upperBound < bytes.lowerBound }
        let touching = runs[before.endIndex...].prefix { $0.lowerBound <= bytes.upperBound }
        let start = min(touching.first?.lowerBound ?? .max, bytes.lowerBound)
        let end = max(touching.last?.upperBound ?? .min, bytes.upperBound)
        runs.replaceSubrange(touching.indices, with: [start..<end])
    }

    func end(ofRunAt position: ByteCount) -> ByteCount? {
        runs.first { $0.contains(position) }?.upperBound
    }

    func start(after position: ByteCount) -> ByteCount? {
        runs.first { $0.lowerBound > position }?.lowerBound
    }
}
