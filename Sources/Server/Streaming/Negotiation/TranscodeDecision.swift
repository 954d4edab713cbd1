import Media

/// Whether an app can play some audio as it is and, if not, the best form that it can.
public struct TranscodeDecision: Sendable {
    public typealias Transcoded = (conversion: Conversion, format: StreamFormat)

    /// Why it cannot be played as it is: one for each of the app's profiles. Empty if it can.
    public let objections: [String]
    /// `nil` if it needs none, or if none would do.
    public let transcoded: Transcoded?

    public init(playing source: StreamFormat, in app: AppCapabilities) {
        let general = app.objection(to: source)
        let byProfile = (app.directPlayProfiles ?? []).map { $0.objection(to: source) ?? general }
        guard !byProfile.contains(nil) else {
            objections = []
            transcoded = nil
            return
        }
        objections = byProfile.isEmpty ? ["no direct play profile"] : byProfile.compactMap(\.self)

        let limit = [app.maxTranscodingAudioBitrate, app.maxAudioBitrate].compactMap(\.self).filter { $0 > 0 }
            .min()
        let possible = Self.conversions(of: source, upTo: limit).filter {
            $0.format.bitsPerSecond.isWithin(limit) && app.objection(to: $0.format) == nil
        }
        let wanted = (app.transcodingProfiles ?? []).compactMap { profile in
            possible.first { profile.allows($0.format) }
        }
        // Lossy audio gains nothing as FLAC, so that is the last resort.
        transcoded = wanted.first { source.bitDepth != nil || $0.format.bitDepth == nil } ?? wanted.first
    }

    /// Of each kind, the best first.
    private static func conversions(of source: StreamFormat, upTo bitsPerSecond: Int?) -> [Transcoded] {
        let ownRate = source.bitsPerSecond.map { $0 / 1000 } ?? Conversion.assumedSourceRate
        let highest = Conversion.rate(upTo: bitsPerSecond.map { $0 / 1000 } ?? 256, for: ownRate)
        let lossy = Transcode.Codec.allCases.flatMap { codec in
            Conversion.rates.reversed().filter {
                $0 <= min(highest, codec.rateLimit(channels: source.channels ?? 2))
            }.map {
                Transcoded(
                    .lossy(codec, kilobitsPerSecond: $0), source.encoded(as: codec, kilobitsPerSecond: $0))
            }
        }
        return FLACShape.allCases.map { (.flac($0), source.asFLAC($0)) } + lossy
    }
}
