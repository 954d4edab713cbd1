import EarshotModel

/// The formats that this device can play, and so the profile to ask the server for.
public struct Decoders: Equatable, Sendable {
    let formats: [AudioFormat]
    /// Those in which the output can join one track's remux to the next without a gap.
    let joinable: [AudioFormat]

    public init(formats: [AudioFormat] = [], joinable: [AudioFormat] = []) {
        self.formats = formats
        self.joinable = joinable
    }

    /// The source, unless a conversion to this quality is clearly smaller or the source cannot be played.
    func profile(for item: Item, at quality: Quality) -> Profile {
        let isPlayable = item.format != .other && formats.contains(item.format)
        // Anything else would have the server fetch all of it before the first byte could be sent.
        if item.is(.live) || (item.is(.relayed) && isPlayable && (quality == .source || item.size == nil)) {
            return .original
        }
        let savesData = item.size(at: quality) < item.size(at: .source) / 8 * 7
        if isPlayable, !(savesData && formats.contains(.aac)) {
            return joinable.contains(item.format) && !item.is(.relayed) ? .remux : .original
        }
        // The remux of a lossless format that MP4 does not carry is FLAC.
        let conversion = conversion(for: item, at: quality)
        return conversion == .flac && item.isLossless && joinable.contains(.flac) ? .remux : conversion
    }

    /// Lossless stays lossless where it can. Anything else takes the smaller AAC.
    func conversion(for item: Item, at quality: Quality) -> Profile {
        let prefersFLAC = (item.isLossless && quality == .source) || !formats.contains(.aac)
        if prefersFLAC, formats.contains(.flac) { return .flac }
        return switch quality {
        case .source, .kbps256: .aac256
        case .kbps192: .aac192
        case .kbps128: .aac128
        case .kbps96: .aac96
        }
    }
}
