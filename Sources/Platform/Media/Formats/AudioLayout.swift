import SystemSupport

/// Finds what kind of file this is, and where its encoded audio lies among its tags and headers. Every call blocks.
struct AudioLayout {
    /// A stretch of the file, such as the body of a chunk or a box.
    struct Chunk {
        var name = ""
        let start: Int64
        /// As its header states it. That of a box counts the header too.
        let size: Int64
    }

    enum ChunkStyle { case box, riff, aiff }

    /// Boxes, chunks and blocks past this many are not looked at.
    static let stepLimit = 64

    /// NetEase's and Kugou's downloads, which are often named as if they were ordinary audio.
    private static let lockMarks: [[UInt8]] = [
        .text("CTENFDAM"), [0x7C, 0xD5, 0x32, 0xEB], [0x05, 0x28, 0xBC, 0x96],
    ]

    let file: OpenFile

    /// `nil` for one that only FFmpeg can recognise.
    func container() throws(FileError) -> Container? {
        Container(head: try file.read(upTo: 2 * MPEGFrame.lengthLimit, at: endOfID3()))
    }

    func isLocked() throws(FileError) -> Bool {
        let head = try file.read(upTo: 8, at: 0)
        return Self.lockMarks.contains { head.starts(with: $0) }
    }

    /// Whether the file is of the ordinary kind, whose headers give its codec and its true length.
    func isPlain(_ container: Container) throws(FileError) -> Bool {
        switch container {
        case .mp3:
            let isLayer3 = MPEGFrame(in: try file.read(upTo: 4, at: endOfID3()), at: 0)?.isLayer3 == true
            return isLayer3 ? try isMP3LengthEvident() : false
        case .mp4: return try isPlainMP4()
        case .wav: return try isPlainWAV()
        case .ogg: return try isOneOggStream()
        case .aiff: return try file.read(upTo: 4, at: 8).has("AIFF", at: 0)
        case .asf: return file.path.fileExtension == "wma"
        case .ape, .flac, .mpc, .wv: return true
        case .dsf, .tak, .tta: return false
        }
    }

    /// Whether a length that FFmpeg gives for the file is more than an estimate. `container` is FFmpeg's name.
    func isLengthStated(container: String) throws(FileError) -> Bool {
        switch container {
        case "mp3": try isMP3LengthEvident()
        case "ogg": try isOneOggStream()
        default: !FFmpeg.containersWithoutLength.contains(container)
        }
    }

    func endOfID3() throws(FileError) -> Int64 {
        ID3Header(try file.read(upTo: ID3Header.length, at: 0)).map { Int64($0.tagLength) } ?? 0
    }

    /// Where a file of that kind would have its ID3 tag.
    func startOfID3(in container: Container?) throws(FileError) -> Int64 {
        if container == .dsf { return try file.read(upTo: 7, at: 20).little(7, at: 0) }
        guard container == .wav || container == .aiff else { return 0 }
        let all = try chunks(in: 12..<max(file.stamp.size, 12), style: container == .wav ? .riff : .aiff)
        return all.first { $0.name.lowercased() == "id3 " }?.start ?? 0
    }

    /// `nil` for a container that has no chunks. `container` is FFmpeg's name.
    func audioChunk(container: String) throws(FileError) -> Chunk? {
        switch container {
        case "mp4": try chunk(named: "mdat", style: .box)
        case "wav": try chunk(named: "data", style: .riff)
        case "aiff": try chunk(named: "SSND", style: .aiff)
        default: nil
        }
    }

    /// Past the header, whose size is at byte 16.
    func endOfASFHeader() throws(FileError) -> Int64 {
        try file.read(upTo: 4, at: 16).little(4, at: 0)
    }

    /// From the header's count of samples. FFmpeg goes by the file's size, and so counts the tags as sound.
    func secondsOfDSF() throws(FileError) -> Double? {
        let header = try file.read(upTo: 72, at: 0)
        let rate = header.little(4, at: 56)
        let samples = header.little(7, at: 64)
        return rate > 0 && samples > 0 ? Double(samples) / Double(rate) : nil
    }

    /// One at the top level of the file.
    func chunk(named name: String, style: ChunkStyle) throws(FileError) -> Chunk? {
        let start: Int64 = style == .box ? 0 : 12
        let found = try chunks(in: start..<max(file.stamp.size, start), style: style, upTo: name).last
        return found?.name == name ? found : nil
    }

    func chunks(
        in range: Range<Int64>, style: ChunkStyle, upTo last: String? = nil
    ) throws(FileError) -> [Chunk] {
        var chunks: [Chunk] = []
        var offset = range.lowerBound
        while range.contains(offset), chunks.count < Self.stepLimit {
            let header = try file.read(upTo: 8, at: offset)
            let name = String(decoding: style == .box ? header.dropFirst(4) : header.prefix(4), as: UTF8.self)
            let size = style == .riff ? header.little(4, at: 4) : header.big(4, at: style == .box ? 0 : 4)
            chunks.append(Chunk(name: name, start: offset + 8, size: size))
            if name == last { break }
            offset += style == .box ? max(size, 8) : 8 + size + size % 2
        }
        return chunks
    }
}

extension OpenFile {
    /// Of Matroska, ADTS, AC-3, DTS, CAF and DFF.
    private static let rarerMarks: [[UInt8]] = [
        [0x1A, 0x45, 0xDF, 0xA3], [0xFF, 0xF1], [0xFF, 0xF9], [0x0B, 0x77], [0x7F, 0xFE, 0x80, 0x01],
        Array("caff".utf8), Array("FRM8".utf8),
    ]

    /// Whether it starts as audio does, whatever it is called. Blocks.
    public func looksLikeAudio() throws(FileError) -> Bool {
        let layout = AudioLayout(file: self)
        return switch try layout.container() {
        // These also hold films and photographs.
        case .mp4: try layout.isPlainMP4()
        case .asf: false
        case nil: try Self.rarerMarks.contains(where: read(upTo: 4, at: layout.endOfID3()).starts)
        default: true
        }
    }
}
