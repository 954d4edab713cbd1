/// The first bytes of an ID3v2 tag.
struct ID3Header {
    static let length = 10

    /// 2, 3 or 4.
    let version: UInt8
    /// Whether a zero follows each 0xFF in the rest of the tag. Version 4 says that for each frame instead.
    let isUnsynchronised: Bool
    let hasExtendedHeader: Bool
    /// With this header.
    let tagLength: Int

    init?(_ bytes: [UInt8]) {
        guard bytes.count >= Self.length, bytes.has("ID3", at: 0) else { return nil }
        version = bytes[3]
        isUnsynchronised = bytes[5] & 0x80 != 0 && version < 4
        hasExtendedHeader = bytes[5] & 0x40 != 0
        tagLength = Self.length + Self.syncsafe(bytes[6..<10])
    }

    /// A number with seven bits to a byte.
    static func syncsafe(_ bytes: some Sequence<UInt8>) -> Int {
        bytes.reduce(0) { $0 << 7 | Int($1 & 0x7F) }
    }

    static func syncsafeBytes(of number: Int) -> [UInt8] {
        [21, 14, 7, 0].map { UInt8(number >> $0 & 0x7F) }
    }
}
