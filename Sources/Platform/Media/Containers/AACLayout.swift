import SystemSupport

/// AAC in fragmented MP4. Each part is one fragment, padded to a little more than its bit rate calls for.
struct AACLayout: TranscodeLayout {
    static let packetSamples = 1024
    static let delay = 1024
    static let packetsPerPart = 384
    static let encoderOptions: [FilePath] = ["-c:a", "aac", "-aac_coder", "fast", "-f", "adts"]

    /// The encoder keeps to its rate within about 2%, but less well over only a few packets.
    private static let sparePercent = 2
    private static let spareBytes = 1536

    let sound: PCMFormat
    let kilobitsPerSecond: Int

    var header: [UInt8] {
        let lowComplexity = 2
        let rateIndex = sound.sampleRate == 48000 ? 3 : 4
        let file = FragmentedMP4(
            codec: .aac(.big(2, lowComplexity << 11 | rateIndex << 7 | sound.channels << 3)),
            sampleRate: sound.sampleRate, channels: sound.channels,
            audible: Self.delay..<(Self.delay + sound.samples))
        return file.header(
            indexing: parts.map { .init(bytes: length(of: $0), samples: $0.count * Self.packetSamples) })
    }

    func length(of part: Range<Int>) -> Int {
        let tableOfSizes = 4 * part.count
        return roomForPackets(of: part) + tableOfSizes + Self.spareBytes
    }

    func roomForPackets(of part: Range<Int>) -> Int {
        let nominal = part.count * Self.packetSamples * kilobitsPerSecond * 125 / sound.sampleRate
        return nominal + nominal * Self.sparePercent / 100
    }

    func packets(in output: [UInt8]) -> [ArraySlice<UInt8>] {
        split(output, headerLength: ADTSLayout.headerLength, length: ADTSLayout.length(ofFrame:))
            .map { $0.dropFirst(ADTSLayout.headerLength) }
    }

    func bytes(of part: Range<Int>, holding packets: [ArraySlice<UInt8>]) -> [UInt8]? {
        var bytes = FragmentedMP4.fragmentHeader(
            number: part.lowerBound / Self.packetsPerPart, start: part.lowerBound * Self.packetSamples,
            packets: packets.map { .init(bytes: $0.count, samples: Self.packetSamples) })
        for packet in packets { bytes += packet }
        let spare = length(of: part) - bytes.count
        return spare >= FragmentedMP4.emptyBoxLength ? bytes + FragmentedMP4.padding(length: spare) : nil
    }
}
