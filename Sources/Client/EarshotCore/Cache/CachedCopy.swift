import EarshotModel

/// A number of bytes, or a place among them. `Int` would have only 32 bits in Wasm.
public typealias ByteCount = Int64

/// What the device's disk has of one rendition.
public struct CachedCopy: Equatable, Sendable {
    public enum Tier: String, NamedCases {
        public static let typeName = "Tier"

        /// Counts with the bytes that it has.
        case temporary
        /// Counts with its whole length, also while a download is still arriving.
        case kept
    }

    static let version = 1

    public let rendition: RenditionID
    public let edition: Edition
    /// How many bytes it has of each segment.
    public var sizes: [ByteCount]
    /// Goes up whenever its bytes change.
    public var changedAt: Timestamp
    public var tier = Tier.temporary
    /// What `changedAt` was when its bytes matched the manifest.
    public var verifiedAt: Timestamp?
    public var playedAt: Timestamp?
    /// Known once it has been played or verified.
    public var item: Item?

    public var size: ByteCount { sizes.reduce(0, +) }
    var isWhole: Bool { size == edition.length }
    var isVerified: Bool { verifiedAt == changedAt && isWhole }
    var lastUsed: Timestamp { max(changedAt, playedAt ?? 0) }

    /// Whether its numbers fit together. A record on a disk can be damaged like anything else.
    public var isSound: Bool {
        Edition.lengths.contains(edition.length) && sizes.count == edition.segmentCount
            && sizes.indices.allSatisfy { (0...edition.bytes(ofSegment: $0).length).contains(sizes[$0]) }
    }

    /// From the first segment among those bytes that it does not have whole, to their end.
    func firstGap(in bytes: Range<ByteCount>) -> Range<ByteCount>? {
        let wanted = bytes.clamped(to: 0..<edition.length)
        guard !wanted.isEmpty else { return nil }
        let segments = wanted.lowerBound.segment...(wanted.upperBound - 1).segment
        return segments.first { sizes[$0] < edition.bytes(ofSegment: $0).length }.map {
            ByteCount.start(ofSegment: $0)..<edition.bytes(ofSegment: segments.upperBound).upperBound
        }
    }
}

/// How much the tiers that are not the listener's to set may hold.
public struct CacheLimits: Sendable {
    public var memory: ByteCount = 100_000_000
    public var temporary: ByteCount = 500_000_000

    public init() {}
}

extension ByteCount {
    /// The index of the segment that holds the byte at this place.
    var segment: Int { Int(self / Manifest.segmentLength) }

    static func start(ofSegment index: Int) -> ByteCount {
        ByteCount(index) * Manifest.segmentLength
    }
}

extension Range<ByteCount> {
    var length: ByteCount { upperBound - lowerBound }
}
