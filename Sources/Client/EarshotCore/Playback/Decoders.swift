import EarshotModel

/// The formats that this device can play, and so the profile to ask the server for.
struct Decoders: Sendable {
    let formats: [AudioFormat]

    func profile(for item: Item) -> Profile {
        item.format != .other && formats.contains(item.format) ? .original : conversion(for: item)
    }

    /// Lossless stays lossless where it can. Anything else takes the smaller AAC.
    func conversion(for item: Item) -> Profile {
        let prefersFLAC = item.format.isLossless || !formats.contains(.aac)
        return prefersFLAC && formats.contains(.flac) ? .flac : .aac256
    }
}
