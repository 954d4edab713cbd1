import EarshotModel
import Items
import Media
import SystemSupport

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
    public static func usualFormat(for item: Item, fileNamed name: FilePath) -> AudioFormat? {
        if item.is(.relayed) || isADTS(item, fileNamed: name) { return nil }
        return switch item.format {
        case .mp3, .flac, .aac, .alac, .vorbis, .opus, .wav, .aiff: nil
        case .ape, .wavpack, .wma, .musepack, .dsd, .other: item.isLossless ? .flac : .mp3
        }
    }

    private static func isADTS(_ item: Item, fileNamed name: FilePath) -> Bool {
        item.format == .other && ["aac", "adts"].contains(name.fileExtension)
    }

    /// `nil` if the original will do.
    static func meeting(_ preferences: Preferences, for audio: ItemAudio) -> Conversion? {
        if preferences.isRaw || preferences.chosen != nil { return preferences.chosen }
        let item = audio.item
        let name: FilePath = if case .file(let file, _) = audio.location { file.path } else { "" }
        let isPlayable = usualFormat(for: item, fileNamed: name) == nil
        let ownRate = audio.kilobitsPerSecond ?? assumedSourceRate
        let isTooLarge = preferences.limit.map { audio.isPartOfFile || ownRate > $0 } ?? false
        if !isTooLarge, preferences.offset == 0 {
            // Converting would have the server fetch the whole episode first, and every app plays these two.
            if item.is(.relayed), [.mp3, .aac].contains(item.format) { return nil }
            if preferences.format == .aac, item.format == .aac { return .adtsCopy }
            if preferences.format == .aac, isADTS(item, fileNamed: name) { return nil }
            if preferences.format?.isMet(by: item.format) ?? isPlayable { return nil }
        }

        // An app that has asked for nothing should lose as little as can be.
        let isUnasked = preferences.format == nil && !isPlayable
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
        self =
            switch item.format {
            case .aac: .m4a
            case .opus: .opus
            default: item.isLossless ? .flac : .mp3
            }
    }

    fileprivate func isMet(by format: AudioFormat) -> Bool {
        switch (self, format) {
        case (.flac, .flac), (.m4a, .aac), (.mp3, .mp3), (.ogg, .vorbis), (.ogg, .opus), (.opus, .opus): true
        default: false
        }
    }
}
