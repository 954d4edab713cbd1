import EarshotModel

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
