import SystemSupport

extension AudioLayout {
    /// The silent first frame in which an encoder states an MP3's length.
    struct MP3InfoFrame {
        let end: Int64
        /// Of all the frames. `nil` if it does not say.
        let statedBytes: Int64?
    }

    /// Enough for three of the longest frames after a part of one.
    private static let mp3SampleLength = 6 * 1024
    private static let mp3SampleCount: Int64 = 5
    /// By how many bytes a file may exceed what it states, for the tags that follow the audio.
    private static let mp3Slack: Int64 = 4 * 1024

    func mp3InfoFrame() throws(FileError) -> MP3InfoFrame? {
        let start = try endOfID3()
        let bytes = try file.read(upTo: 64, at: start)
        guard bytes.count == 64, let frame = MPEGFrame(in: bytes, at: 0) else { return nil }
        let end = start + Int64(frame.length)
        if bytes.has("VBRI", at: 36) { return MP3InfoFrame(end: end, statedBytes: bytes.big(4, at: 46)) }
        guard let mark = (0...44).first(where: { bytes.has("Xing", at: $0) || bytes.has("Info", at: $0) })
        else { return nil }
        let statesFramesAndBytes = bytes[mark + 7] & 3 == 3
        return MP3InfoFrame(end: end, statedBytes: statesFramesAndBytes ? bytes.big(4, at: mark + 12) : nil)
    }

    /// Whether an MP3's length follows from its info frame or, at a constant bit rate, from its size.
    func isMP3LengthEvident() throws(FileError) -> Bool {
        let start = try endOfID3()
        let size = try file.stamp.size - start - lengthOfAPETag()
        // Files that were joined end to end keep the first one's info frame.
        if let info = try mp3InfoFrame() { return size <= (info.statedBytes ?? 0) + Self.mp3Slack }

        var rates: Set<Int> = []
        for sample in 0..<Self.mp3SampleCount {
            let offset = start + size * sample / Self.mp3SampleCount
            let frames = MPEGFrame.firstRun(in: try file.read(upTo: Self.mp3SampleLength, at: offset))
            if frames.isEmpty { return false }
            rates.formUnion(frames.map(\.kilobitsPerSecond))
        }
        return rates.count == 1
    }

    /// It may hold a cover. It ends the file, or stands before an ID3v1 tag.
    private func lengthOfAPETag() throws(FileError) -> Int64 {
        let tail = try file.read(upTo: 160, at: max(file.stamp.size - 160, 0))
        guard let footer = tail.offset(of: "APETAGEX") else { return 0 }
        let length = tail.little(4, at: footer + 12)
        return try length < file.stamp.size - endOfID3() ? length : 0
    }
}
