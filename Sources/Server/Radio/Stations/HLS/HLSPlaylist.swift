import Networking
import Text

/// A playlist of HTTP Live Streaming (RFC 8216): either a choice of streams, or the segments of one.
struct HLSPlaylist: Sendable {
    struct Resource: Equatable, Sendable {
        let address: WebAddress
        var bytes: Range<Int64>?
    }

    struct Key: Equatable, Sendable {
        let address: WebAddress
        /// `nil` if the segment's number is used instead.
        let initialisationVector: [UInt8]?
    }

    struct Segment: Sendable {
        let number: Int
        let resource: Resource
        /// What a segment of fragmented MP4 must follow.
        let header: Resource?
        let key: Key?
        let song: String?
    }

    static let byteLimit = 4 << 20
    /// A stream of more bits a second than this is taken only if there is no other.
    private static let usualBandwidth = 400_000
    private static let attribute = Pattern(#"([A-Za-z0-9-]+)=(?:"([^"]*)"|([^,]*))"#)

    /// The best first. Empty for a playlist of segments.
    private(set) var streams: [WebAddress] = []
    private(set) var segments: [Segment] = []
    private(set) var segmentDuration = Duration.seconds(10)
    /// Whether no segment will be added.
    private(set) var hasEnded = false
    /// Whether it is encrypted in a way that needs a licence.
    private(set) var isLocked = false

    init(_ bytes: [UInt8], at address: WebAddress) {
        var parser = SegmentParser(address: address)
        var variants: [(bandwidth: Int, address: WebAddress)] = []
        var renditions: [(isDefault: Bool, address: WebAddress)] = []
        var bandwidth: Int?
        for line in String(decoding: bytes, as: UTF8.self).trimmedLines where !line.isEmpty {
            let tag = line.prefix { $0 != ":" }.uppercased()
            let value = String(line.dropFirst(tag.count + 1))
            switch tag {
            case "#EXT-X-STREAM-INF":
                bandwidth = Self.attributes(in: value)["BANDWIDTH"].flatMap { Int($0) } ?? 0
            case "#EXT-X-MEDIA":
                let fields = Self.attributes(in: value)
                guard fields["TYPE"] == "AUDIO",
                    let link = fields["URI"].flatMap(address.resolvingWithCredentials)
                else {
                    continue
                }
                renditions.append((fields["DEFAULT"] == "YES", link))
            case "#EXT-X-TARGETDURATION":
                segmentDuration =
                    Double(value).flatMap { $0.isFinite ? .seconds(min(max($0, 1), 60)) : nil }
                    ?? segmentDuration
            case "#EXT-X-ENDLIST":
                hasEnded = true
            case _ where line.hasPrefix("#"):
                parser.read(tag, value)
            default:
                if let rate = bandwidth.take() {
                    variants += address.resolvingWithCredentials(line).map { [(rate, $0)] } ?? []
                } else {
                    segments += parser.segment(at: line).map { [$0] } ?? []
                }
            }
        }
        isLocked = parser.isLocked
        let modest = variants.filter { $0.bandwidth <= Self.usualBandwidth }.sorted {
            $0.bandwidth > $1.bandwidth
        }
        let others = variants.filter { $0.bandwidth > Self.usualBandwidth }.sorted {
            $0.bandwidth < $1.bandwidth
        }
        // Where the sound has a playlist of its own, the variants may be pictures alone.
        streams =
            renditions.sorted { $0.isDefault && !$1.isDefault }.map(\.address)
            + (modest + others).map(\.address)
    }

    /// By their names in capitals.
    fileprivate static func attributes(in text: String) -> [String: String] {
        Dictionary(
            attribute.matches(in: String(text.prefix(8192))).map { ($0[1].uppercased(), $0[2] + $0[3]) }
        ) { first, _ in first }
    }
}

/// Keeps what the tags so far say about the next segment.
private struct SegmentParser {
    let address: WebAddress
    private(set) var isLocked = false
    private var number = 0
    private var header: HLSPlaylist.Resource?
    private var key: HLSPlaylist.Key?
    private var song: String?
    private var bytes: Range<Int64>?
    private var endOfLastRange: Int64 = 0

    init(address: WebAddress) {
        self.address = address
    }

    mutating func read(_ tag: String, _ value: String) {
        switch tag {
        case "#EXT-X-MEDIA-SEQUENCE":
            number = Int(value).map { min(max($0, 0), 1 << 60) } ?? 0
        case "#EXTINF":
            song = Self.song(in: String(value.drop { $0 != "," }.dropFirst()))
        case "#EXT-X-BYTERANGE":
            bytes = Self.range(value, after: endOfLastRange)
        case "#EXT-X-MAP":
            let fields = HLSPlaylist.attributes(in: value)
            header = fields["URI"].flatMap(address.resolvingWithCredentials).map {
                HLSPlaylist.Resource(
                    address: $0, bytes: fields["BYTERANGE"].flatMap { Self.range($0, after: 0) })
            }
        case "#EXT-X-KEY":
            let fields = HLSPlaylist.attributes(in: value)
            let link =
                fields["METHOD"] == "AES-128" ? fields["URI"].flatMap(address.resolvingWithCredentials) : nil
            key = link.map {
                HLSPlaylist.Key(
                    address: $0, initialisationVector: fields["IV"].map(Self.bytes(inHexadecimal:)))
            }
            if key == nil, fields["METHOD"] != "NONE" { isLocked = true }
        default:
            break
        }
    }

    mutating func segment(at link: String) -> HLSPlaylist.Segment? {
        defer { number += 1 }
        let range = bytes.take()
        endOfLastRange = range?.upperBound ?? 0
        return address.resolvingWithCredentials(link).map {
            HLSPlaylist.Segment(
                number: number, resource: HLSPlaylist.Resource(address: $0, bytes: range), header: header,
                key: key, song: song)
        }
    }

    /// Most stations leave the text empty, or fill it with words such as "no desc".
    private static func song(in text: String) -> String? {
        let fields = HLSPlaylist.attributes(in: text)
        let names = [fields["ARTIST"], fields["TITLE"]].compactMap { $0?.asName }
        return names.isEmpty ? (text.holds(" - ") ? text.asName : nil) : names.joined(separator: " - ")
    }

    /// A length, and after "@" where it starts.
    private static func range(_ text: String, after previous: Int64) -> Range<Int64>? {
        let numbers = text.split(separator: "@").compactMap { UInt32($0) }.map(Int64.init)
        guard let length = numbers.first, length > 0 else { return nil }
        let start = numbers.dropFirst().first ?? previous
        return start..<(start + length)
    }

    /// Such as 0x0123, as the 16 bytes of one number.
    private static func bytes(inHexadecimal text: String) -> [UInt8] {
        withUnsafeBytes(of: (UInt128(text.dropFirst(2), radix: 16) ?? 0).bigEndian, Array.init)
    }
}
