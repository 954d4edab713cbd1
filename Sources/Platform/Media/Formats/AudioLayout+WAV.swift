import SystemSupport

extension AudioLayout {
    /// What a program that writes to a pipe gives as a size is at least this.
    static let unknownChunkSize: Int64 = 0x7FFF_F000

    /// Whole numbers, and floating point.
    private static let pcmFormats: Set<Int64> = [1, 3]
    private static let extensibleFormat: Int64 = 0xFFFE
    /// It holds at least three frames of DTS.
    private static let wavSampleLength = 16 * 1024
    /// In 14 and 16 bits to a word, in both byte orders.
    private static let dtsMarks: Set<UInt32> = [0xFF1F_00E8, 0x1FFF_E800, 0xFE7F_0180, 0x7FFE_8001]
    /// Starts each burst of a recording from a digital output, such as Dolby Digital.
    private static let spdifMark: UInt32 = 0x72F8_1F4E

    /// What the samples of a file that claims to be PCM really are.
    enum WAVContent { case pcm, dts, spdif }

    /// Whether a WAV file is uncompressed, and states its size.
    func isPlainWAV() throws(FileError) -> Bool {
        guard try file.read(upTo: 4, at: 0).has("RIFF", at: 0),
            let format = try chunk(named: "fmt ", style: .riff),
            let data = try chunk(named: "data", style: .riff)
        else { return false }
        let header = try file.read(upTo: 26, at: format.start)
        let code = header.little(2, at: header.little(2, at: 0) == Self.extensibleFormat ? 24 : 0)
        guard Self.pcmFormats.contains(code), (1..<Self.unknownChunkSize).contains(data.size) else {
            return false
        }
        return try wavContent() == .pcm
    }

    /// Goes by the middle of the file, because a rip of a DTS CD may start with seconds of silence.
    func wavContent() throws(FileError) -> WAVContent {
        guard let data = try chunk(named: "data", style: .riff) else { return .pcm }
        let middle = data.start + (file.stamp.size - data.start) / 8 * 4
        let bytes = try file.read(upTo: Self.wavSampleLength, at: middle)
        var dtsFrames = 0
        var bursts = 0
        var window: UInt32 = 0
        for byte in bytes {
            window = window << 8 | UInt32(byte)
            if window == Self.spdifMark { bursts += 1 }
            // The first test is quick, and rules out nearly all.
            if byte & 0x7E == 0 || byte == 0xE8, Self.dtsMarks.contains(window) { dtsFrames += 1 }
        }
        return bursts >= 2 ? .spdif : dtsFrames >= 3 ? .dts : .pcm
    }
}
