/// What samples that claim to be sound really are. A DTS CD holds encoded frames in their place, which play as loud static.
enum PCMContent {
    case pcm, dts, spdif

    /// So many bytes hold at least three frames of DTS.
    static let sampleLength = 16 * 1024

    /// In 14 and 16 bits to a word, in both byte orders.
    private static let dtsMarks: Set<UInt32> = [0xFF1F_00E8, 0x1FFF_E800, 0xFE7F_0180, 0x7FFE_8001]
    /// Starts each burst of a recording from a digital output, such as Dolby Digital.
    private static let spdifMark: UInt32 = 0x72F8_1F4E

    init(of bytes: some Sequence<UInt8>) {
        var dtsFrames = 0
        var bursts = 0
        var window: UInt32 = 0
        for byte in bytes {
            window = window << 8 | UInt32(byte)
            if window == Self.spdifMark { bursts += 1 }
            // The first test is quick, and rules out nearly all.
            if byte & 0x7E == 0 || byte == 0xE8, Self.dtsMarks.contains(window) { dtsFrames += 1 }
        }
        self = bursts >= 2 ? .spdif : dtsFrames >= 3 ? .dts : .pcm
    }
}

extension AudioFile {
    /// Music takes less room than this when it is compressed losslessly, in kilobits a second. DTS does not.
    private static let leastRateOfDTS = 1180

    /// Whether it could be a DTS CD that was ripped to FLAC or the like. Only decoding some of it can tell.
    var mayBeCompressedDTS: Bool {
        Container(rawValue: container)?.isCompressedRip == true && bitDepth == 16 && channels == 2
            && sampleRate == 44_100 && kilobitsPerSecond >= Self.leastRateOfDTS
    }
}
