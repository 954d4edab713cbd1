import EarshotModel

/// A preload that is under way.
public struct Preload: Equatable, Sendable {
    public let title: String
    public let priority: PreloadPriority
    public let percent: Int
}

extension CachedCopy {
    /// How much it has of the segments of those bytes, or of all.
    func percent(of bytes: Range<ByteCount>?) -> Int {
        let segments = sizes.indices.filter { bytes?.overlaps(edition.bytes(ofSegment: $0)) ?? true }
        let wanted = segments.reduce(0) { $0 + edition.bytes(ofSegment: $1).length }
        return Int(segments.reduce(0) { $0 + sizes[$1] } * 100 / max(wanted, 1))
    }
}
