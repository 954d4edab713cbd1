import EarshotModel
import Items
import Media

extension Conversion {
    /// What an app asks of a stream.
    public struct Preferences: Sendable {
        fileprivate enum Format: String { case aac, flac, m4a, mp3, ogg, opus }

        /// The file as it is, whatever else was asked.
        public static let raw = Preferences(formatNamed: "raw", kilobitsPerSecondLimit: nil, offset: 0)

        /// Where the stream is to start.
        let offset: Milliseconds
        fileprivate var format: Format?
        fileprivate var limit: Int?
        fileprivate var isRaw = false
        fileprivate var chosen: Conversion?

        /// A format that is not made here counts as no preference, and so does a limit of 0.
        public init(formatNamed name: String?, kilobitsPerSecondLimit: Int?, offset: Milliseconds) {
            format = name.flatMap { Format(rawValue: $0.lowercased()) }
            limit = kilobitsPerSecondLimit.flatMap { $0 > 0 ? $0 : nil }
            isRaw = name?.lowercased() == "raw"
            self.offset = isRaw ? 0 : offset
        }

        /// For a conversion that has been agreed on.
        public init(exactly conversion: Conversion, offset: Milliseconds) {
            chosen = conversion
            self.offset = offset
        }
    }

    /// A feed does not say what rate its episodes have, so they are taken to have the usual one.
    static let assumedSourceRate = 128

    /// What an app that states no preference gets in place of a format that phones cannot play. `nil` for the original.
    public static func usualFormat(for item: Item) -> AudioFormat? {
        switch item.format {
        case .mp3, .flac, .aac, .alac, .vorbis, .opus, .wav, .aiff: nil
        case .ape, .wavpack, .wma, .musepack, .dsd, .other:
            item.is(.relayed) ? nil : item.isLossless ? .flac : .mp3
        }
    }

    /// `nil` if the original will do.
    static func meeting(_ preferences: Preferences, for audio: ItemAudio) -> Conversion? {
        if preferences.isRaw || preferences.chosen != nil { return preferences.chosen }
        let item = audio.item
        let ownRate = audio.kilobitsPerSecond ?? assumedSourceRate
        let isTooLarge = preferences.limit.map { audio.isPartOfFile || ownRate > $0 } ?? false
        if !isTooLarge, preferences.offset == 0 {
            // Converting would have the server fetch the whole episode first, and every app plays these two.
            if item.is(.relayed), [.mp3, .aac].contains(item.format) { return nil }
            if preferences.format == .aac, item.format == .aac { return .adtsCopy }
            if preferences.format?.isMet(by: item.format) ?? (usualFormat(for: item) == nil) { return nil }
        }

        // An app that has asked for nothing should lose as little as can be.
        let isUnasked = preferences.format == nil && usualFormat(for: item) != nil
        let rate = rate(upTo: preferences.limit ?? (isUnasked ? .max : standardRate), for: ownRate)
        return switch preferences.format ?? (isTooLarge ? .mp3 : Preferences.Format(nearest: item)) {
        case .flac where !isTooLarge: .flac(.own)
        case .aac: .lossy(.adts, kilobitsPerSecond: rate)
        case .m4a: .lossy(.aac, kilobitsPerSecond: rate)
        case .ogg, .opus: .lossy(.opus, kilobitsPerSecond: rate)
        case .flac, .mp3: .lossy(.mp3, kilobitsPerSecond: rate)
        }
    }
}

extension Conversion.Preferences.Format {
    fileprivate init(nearest item: Item) {
        self = item.isLossless ? .flac : [.aac: .m4a, .opus: .opus][item.format] ?? .mp3
    }

    fileprivate func isMet(by format: AudioFormat) -> Bool {
        switch (self, format) {
        case (.flac, .flac), (.m4a, .aac), (.mp3, .mp3), (.ogg, .vorbis), (.ogg, .opus), (.opus, .opus): true
        default: false
        }
    }
}
