import SystemSupport

/// Finds where a file's encoded audio lies among its tags and headers. Every call blocks.
struct AudioLayout {
    /// A chunk or a box that holds audio.
    struct Chunk {
        let start: Int64
        /// As its header states it.
        let size: Int64
    }

    private enum ChunkStyle { case box, riff, aiff }

    /// The audio of a file with more boxes, chunks or blocks than this before it is not found.
    private static let stepLimit = 64
    private static let oggHeaderLength = 27
    private static let longestOggPage = 65_307
    private static let mp3InfoMarks = ["Xing", "Info", "VBRI"]
    private static let mpeg1BitRates = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320]
    private static let mpeg2BitRates = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160]

    let file: OpenFile

    func endOfID3() throws(FileError) -> Int64 {
        let header = try file.read(upTo: 10, at: 0)
        guard header.count == 10, header.starts(with: "ID3".utf8) else { return 0 }
        return 10 + header.suffix(4).reduce(0) { $0 << 7 | Int64($1 & 0x7F) }
    }

    /// `nil` for a container that has no chunks. `container` is FFmpeg's name.
    func audioChunk(container: String) throws(FileError) -> Chunk? {
        switch container {
        case "mp4": try chunk(named: "mdat", from: 0, style: .box)
        case "wav": try chunk(named: "data", from: 12, style: .riff)
        case "aiff": try chunk(named: "SSND", from: 12, style: .aiff)
        default: nil
        }
    }

    /// Past the silent first frame in which an encoder states an MP3's length. `nil` if it has none.
    func endOfMP3InfoFrame() throws(FileError) -> Int64? {
        let start = try endOfID3()
        let frame = try file.read(upTo: 48, at: start)
        guard frame.count == 48, frame[0] == 0xFF,
            Self.mp3InfoMarks.contains(where: { frame.contains($0.utf8) })
        else { return nil }
        let version = Int(frame[1] >> 3 & 3)
        let isMPEG1 = version == 3
        let bitRates = isMPEG1 ? Self.mpeg1BitRates : Self.mpeg2BitRates
        let bitRateIndex = Int(frame[2] >> 4) - 1
        let sampleRateIndex = Int(frame[2] >> 2 & 3)
        guard bitRates.indices.contains(bitRateIndex), sampleRateIndex < 3 else { return nil }
        let sampleRate = [44_100, 48_000, 32_000][sampleRateIndex] / (isMPEG1 ? 1 : version == 2 ? 2 : 4)
        let padding = Int(frame[2] >> 1 & 1)
        return start + Int64((isMPEG1 ? 144_000 : 72_000) * bitRates[bitRateIndex] / sampleRate + padding)
    }

    /// Past the header, whose size is at byte 16.
    func endOfASFHeader() throws(FileError) -> Int64 {
        try number(at: 16, isBigEndian: false)
    }

    func endOfFLACMetadata() throws(FileError) -> Int64? {
        var offset = try endOfID3() + 4
        for _ in 0..<Self.stepLimit {
            let header = try number(at: offset, isBigEndian: true)
            offset += 4 + header & 0xFF_FFFF
            let isLast = header >> 31 == 1
            if isLast { return offset }
        }
        return nil
    }

    /// The body of the first page of sound.
    func firstOggAudio() throws(FileError) -> Chunk? {
        var offset: Int64 = 0
        for _ in 0..<(64 * Self.stepLimit) {
            let page = try file.read(upTo: Self.oggHeaderLength + 255, at: offset)
            guard page.count > Self.oggHeaderLength, page.starts(with: "OggS".utf8) else { break }
            let body = Self.body(ofOggPage: page[...], at: offset)
            let position = page[6..<14]
            if position.contains(where: { $0 != 0 }), position.contains(where: { $0 != 0xFF }) { return body }
            offset = body.start + body.size
        }
        return nil
    }

    /// Whether the file ends in the middle of a page.
    func isLastOggPageCut() throws(FileError) -> Bool {
        let start = max(file.stamp.size - Int64(Self.longestOggPage), 0)
        let tail = try file.read(upTo: Self.longestOggPage, at: start)
        guard let mark = tail.ranges(of: "OggS\0".utf8).last?.lowerBound else { return false }
        guard tail.count - mark > Self.oggHeaderLength else { return true }
        let body = Self.body(ofOggPage: tail[mark...], at: start + Int64(mark))
        return body.start + body.size > file.stamp.size
    }

    private static func body(ofOggPage page: ArraySlice<UInt8>, at offset: Int64) -> Chunk {
        let segmentCount = Int(page[page.startIndex + oggHeaderLength - 1])
        let segments = page.dropFirst(oggHeaderLength).prefix(segmentCount)
        return Chunk(
            start: offset + Int64(oggHeaderLength + segmentCount), size: segments.reduce(0) { $0 + Int64($1) }
        )
    }

    private func chunk(named name: String, from start: Int64, style: ChunkStyle) throws(FileError) -> Chunk? {
        var offset = start
        for _ in 0..<Self.stepLimit where offset < file.stamp.size {
            let nameOffset = style == .box ? offset + 4 : offset
            let size = try number(at: style == .box ? offset : offset + 4, isBigEndian: style != .riff)
            if try file.read(upTo: 4, at: nameOffset).elementsEqual(name.utf8) {
                return Chunk(start: offset + 8, size: size)
            }
            offset += style == .box ? max(size, 8) : 8 + size + size % 2
        }
        return nil
    }

    private func number(at offset: Int64, isBigEndian: Bool) throws(FileError) -> Int64 {
        let bytes = try file.read(upTo: 4, at: offset)
        return (isBigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int64($1) }
    }
}
