import EarshotModel

/// A number of bytes, or a place among them. `Int` would have only 32 bits in Wasm.
public typealias ByteCount = Int64

/// Names one form of one version of an item's audio.
public struct RenditionID: Hashable, Sendable {
    public let item: ItemID
    public let version: AudioVersion
    public let profile: Profile

    public init(of item: Item, as profile: Profile) {
        self.init(item: item.id, version: item.audioVersion, profile: profile)
    }

    public init(item: ItemID, version: AudioVersion, profile: Profile) {
        self.item = item
        self.version = version
        self.profile = profile
    }

    /// An item seldom has more than one on a device, and hashing strings is slow in Wasm.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(item)
    }
}

/// What a reply says about the whole of a rendition. Bytes of two editions are never put together.
public struct Edition: Equatable, Sendable {
    /// More than a day of CD audio, uncompressed.
    static let lengths: ClosedRange<ByteCount> = 1...(1 << 34)

    /// The ETag, or nothing if a proxy has removed it.
    public let tag: String
    public let mediaType: String
    public let length: ByteCount

    public init(tag: String, mediaType: String, length: ByteCount) {
        self.tag = tag
        self.mediaType = mediaType
        self.length = length
    }

    var segmentCount: Int { (length - 1).segment + 1 }

    func bytes(ofSegment index: Int) -> Range<ByteCount> {
        ByteCount.start(ofSegment: index)..<min(.start(ofSegment: index + 1), length)
    }
}

/// What the device's disk has of one rendition.
public struct Copy: Equatable, Sendable {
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

/// Why bytes did not arrive, or could not be kept.
public enum TransferFault: String, NamedCases, Error {
    public static let typeName = "TransferFault"

    // These are as in `Fault`.
    case offline
    case server
    case missing
    case changed
    case undecodable
    case withheld
    case upstream
    case unexpected

    /// What arrived does not match the manifest.
    case damaged
    /// The temporary tier is at its limit.
    case noRoom
    case diskFull

    var isWorthRetrying: Bool {
        switch self {
        case .offline, .server, .upstream, .unexpected, .damaged, .noRoom: true
        case .missing, .changed, .undecodable, .withheld, .diskFull: false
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
