import SystemSupport

extension AudioLayout {
    /// What a program that writes to a pipe gives as a size is at least this.
    static let unknownChunkSize: Int64 = 0x7FFF_F000

    /// Whole numbers, and floating point.
    private static let pcmFormats: Set<Int64> = [1, 3]
    private static let extensibleFormat: Int64 = 0xFFFE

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
    func wavContent() throws(FileError) -> PCMContent {
        guard let data = try chunk(named: "data", style: .riff) else { return .pcm }
        let middle = data.start + (file.stamp.size - data.start) / 8 * 4
        return PCMContent(of: try file.read(upTo: PCMContent.sampleLength, at: middle))
    }

    /// Its header gives the size of its audio as 0.
    func isPipedRF64() throws(FileError) -> Bool {
        let header = try file.read(upTo: 36, at: 0)
        return header.has("ds64", at: 12) && header.little(7, at: 28) == 0
    }
}
