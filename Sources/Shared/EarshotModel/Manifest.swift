/// What a rendition's bytes are, so that a copy of them can be checked.
public struct Manifest: Equatable, Sendable {
    /// Audio is hashed, held in memory and stored in segments of this many bytes. The last may be shorter.
    public static let segmentLength: Int64 = 512 * 1024

    /// The rendition's ETag, without its quotation marks.
    public let edition: String
    public let mediaType: String
    public let length: Int64
    /// The SHA-256 of each segment, in lower-case hexadecimal.
    public let hashes: [String]

    public init(edition: String, mediaType: String, length: Int64, hashes: [String]) {
        self.edition = edition
        self.mediaType = mediaType
        self.length = length
        self.hashes = hashes
    }
}

#if !hasFeature(Embedded)
    extension Manifest: Codable {}
#endif
