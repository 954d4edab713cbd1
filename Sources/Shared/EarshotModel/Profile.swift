/// One way to deliver an item. With the item and its audio version, it names bytes that never change.
public enum Profile: String, NamedCases {
    public static let typeName = "Profile"

    /// The file as it is.
    case original
    /// The source's own sound in fragmented MP4, in which one track can be joined to the next.
    case remux
    case flac
    /// AAC in fragmented MP4, at so many kbit/s.
    case aac256
    case aac192
    case aac128
    case aac96

    public var quality: Quality {
        switch self {
        case .original, .remux, .flac: .source
        case .aac256: .kbps256
        case .aac192: .kbps192
        case .aac128: .kbps128
        case .aac96: .kbps96
        }
    }
}

/// How much of a recording a listener wants to pay for, in data and in space.
public enum Quality: String, NamedCases, Comparable {
    public static let typeName = "Quality"

    case source
    case kbps256
    case kbps192
    case kbps128
    case kbps96

    /// `nil` for the source.
    public var kilobitsPerSecond: Int? {
        switch self {
        case .source: nil
        case .kbps256: 256
        case .kbps192: 192
        case .kbps128: 128
        case .kbps96: 96
        }
    }

    public static func < (worse: Self, better: Self) -> Bool {
        worse.kilobitsPerSecond ?? .max < better.kilobitsPerSecond ?? .max
    }
}

#if !hasFeature(Embedded)
    extension Profile: Codable {}
#endif
