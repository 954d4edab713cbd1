/// The header of one frame of an MP3, or of MPEG audio's second layer.
struct MPEGFrame {
    /// The longest frame has fewer bytes.
    static let lengthLimit = 2048

    private static let layer3Rates = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320]
    private static let layer2Rates = [32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384]
    private static let mpeg2Rates = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160]
    private static let sampleRates = [44_100, 48_000, 32_000]

    let isLayer3: Bool
    let kilobitsPerSecond: Int
    /// With the header.
    let length: Int

    init?(in bytes: [UInt8], at offset: Int) {
        guard offset + 4 <= bytes.count, bytes[offset] == 0xFF, bytes[offset + 1] >= 0xE0 else { return nil }
        let version = bytes[offset + 1] >> 3 & 3
        let layer = 4 - bytes[offset + 1] >> 1 & 3
        let rateIndex = Int(bytes[offset + 2] >> 4) - 1
        let sampleRateIndex = Int(bytes[offset + 2] >> 2 & 3)
        guard version != 1, (2...3).contains(layer), Self.layer3Rates.indices.contains(rateIndex),
            Self.sampleRates.indices.contains(sampleRateIndex)
        else { return nil }

        let isMPEG1 = version == 3
        isLayer3 = layer == 3
        let rates = isMPEG1 ? (isLayer3 ? Self.layer3Rates : Self.layer2Rates) : Self.mpeg2Rates
        kilobitsPerSecond = rates[rateIndex]
        let sampleRate = Self.sampleRates[sampleRateIndex] / (isMPEG1 ? 1 : version == 2 ? 2 : 4)
        let samples = isMPEG1 || !isLayer3 ? 1152 : 576
        let padding = Int(bytes[offset + 2] >> 1 & 1)
        length = samples * 125 * kilobitsPerSecond / sampleRate + padding
    }

    /// The frames that follow one another from there.
    static func run(in bytes: [UInt8], from start: Int, limit: Int = .max) -> [MPEGFrame] {
        var frames: [MPEGFrame] = []
        var offset = start
        while frames.count < limit, let frame = MPEGFrame(in: bytes, at: offset) {
            frames.append(frame)
            offset += frame.length
        }
        return frames
    }

    /// The first run in bytes from the middle of a file. Sound can look like one header, but hardly like three.
    static func firstRun(in bytes: [UInt8]) -> [MPEGFrame] {
        let starts = bytes.indices.prefix(lengthLimit).lazy.filter { bytes[$0] == 0xFF }
        return starts.map { run(in: bytes, from: $0) }.first { $0.count >= 3 } ?? []
    }
}
