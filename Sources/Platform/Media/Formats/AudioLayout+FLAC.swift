import SystemSupport

extension AudioLayout {
    private static let cueBlockType: UInt8 = 5
    /// Far more than 255 tracks take.
    private static let cueBlockLengthLimit: Int64 = 1 << 20

    func endOfFLACMetadata() throws(FileError) -> Int64? {
        try flacBlocks().last.flatMap { $0.isLast ? $0.body.start + $0.body.size : nil }
    }

    /// The bytes of the CUESHEET block.
    func flacCueBlock() throws(FileError) -> [UInt8]? {
        guard let block = try flacBlocks().first(where: { $0.type == Self.cueBlockType })?.body else {
            return nil
        }
        return try file.read(upTo: Int(min(block.size, Self.cueBlockLengthLimit)), at: block.start)
    }

    private func flacBlocks() throws(FileError) -> [(type: UInt8, isLast: Bool, body: Chunk)] {
        var blocks: [(type: UInt8, isLast: Bool, body: Chunk)] = []
        var offset = try endOfID3() + 4
        while blocks.count < Self.stepLimit, blocks.last?.isLast != true {
            let header = try file.read(upTo: 4, at: offset)
            guard header.count == 4 else { break }
            let body = Chunk(start: offset + 4, size: header.big(3, at: 1))
            blocks.append((header[0] & 0x7F, header[0] >= 0x80, body))
            offset = body.start + body.size
        }
        return blocks
    }
}
