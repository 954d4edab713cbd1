import SystemSupport

extension AudioLayout {
    private static let oggHeaderLength = 27
    private static let longestOggPage = 65_307
    /// The sound of a file with more pages of tags than this is not found.
    private static let oggPageLimit = 4096
    private static let serialNumber = 14..<18

    /// The body of the first page of sound.
    func firstOggAudio() throws(FileError) -> Chunk? {
        var offset: Int64 = 0
        for _ in 0..<Self.oggPageLimit {
            let page = try file.read(upTo: Self.oggHeaderLength + 255, at: offset)
            guard page.count > Self.oggHeaderLength, page.has("OggS", at: 0) else { break }
            let body = Self.body(ofOggPage: page, at: offset)
            let position = page[6..<14]
            if position.contains(where: { $0 != 0 }), position.contains(where: { $0 != 0xFF }) { return body }
            offset = body.start + body.size
        }
        return nil
    }

    /// Whether the file ends in the middle of a page.
    func isLastOggPageCut() throws(FileError) -> Bool {
        guard let (page, offset) = try lastOggPage() else { return false }
        guard page.count > Self.oggHeaderLength else { return true }
        let body = Self.body(ofOggPage: page, at: offset)
        return body.start + body.size > file.stamp.size
    }

    /// Whether the file ends in the stream with which it starts. A recording of a station has one for each song.
    func isOneOggStream() throws(FileError) -> Bool {
        let first = try file.read(upTo: Self.oggHeaderLength, at: 0)
        guard first.count == Self.oggHeaderLength, let last = try lastOggPage()?.bytes else { return false }
        return last.count < Self.oggHeaderLength || first[Self.serialNumber] == last[Self.serialNumber]
    }

    private func lastOggPage() throws(FileError) -> (bytes: [UInt8], offset: Int64)? {
        // Most pages are far shorter than they may be.
        for length in [8 * 1024, Self.longestOggPage] {
            let start = max(file.stamp.size - Int64(length), 0)
            let tail = try file.read(upTo: length, at: start)
            if let mark = tail.indices.last(where: { tail.has("OggS\0", at: $0) }) {
                return (Array(tail[mark...]), start + Int64(mark))
            }
        }
        return nil
    }

    private static func body(ofOggPage page: [UInt8], at offset: Int64) -> Chunk {
        let segmentCount = Int(page[oggHeaderLength - 1])
        let size = page.dropFirst(oggHeaderLength).prefix(segmentCount).reduce(0) { $0 + Int64($1) }
        return Chunk(start: offset + Int64(oggHeaderLength + segmentCount), size: size)
    }
}
