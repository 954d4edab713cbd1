import Cryptography
import Files

/// Finds a stretch of a file that taggers leave alone, by which its audio can be recognised after a retag.
struct AudioSample {
    private static let length = 16 * 1024
    /// A file with more boxes or chunks than this before its audio gets no name.
    private static let stepLimit = 64

    let file: OpenFile

    /// The same for the same encoded audio, whatever its tags. `container` is FFmpeg's name. Blocks.
    func name(container: String) throws(FileError) -> String? {
        let start = try endOfID3()
        let sample: [UInt8] =
            switch container {
            // The stream's own header, which holds its length and a checksum of the sound.
            case "flac": try file.read(upTo: 34, at: start + 8)
            case "ogg": try firstOggAudio()
            case "mp4": try content(of: "mdat", from: 0, layout: .box)
            case "wav": try content(of: "data", from: 12, layout: .riff)
            case "aiff": try content(of: "SSND", from: 12, layout: .aiff)
            // Past the header, whose size is at byte 16.
            case "asf": try stretch(at: number(at: 16, isBigEndian: false))
            default: try stretch(at: start)
            }
        return sample.isEmpty ? nil : Digest.name(of: sample)
    }

    /// Tags may also follow the audio, so of a short file only the very start is taken.
    private func stretch(at offset: Int64) throws(FileError) -> [UInt8] {
        try file.read(upTo: file.stamp.size - offset < 2 * Self.length ? 1024 : Self.length, at: offset)
    }

    private func endOfID3() throws(FileError) -> Int64 {
        let header = try file.read(upTo: 10, at: 0)
        guard header.count == 10, header.starts(with: "ID3".utf8) else { return 0 }
        return 10 + header.suffix(4).reduce(0) { $0 << 7 | Int64($1 & 0x7F) }
    }

    private enum Layout { case box, riff, aiff }

    private func content(of name: String, from start: Int64, layout: Layout) throws(FileError) -> [UInt8] {
        var offset = start
        for _ in 0..<Self.stepLimit where offset < file.stamp.size {
            let (nameAt, sizeAt) = layout == .box ? (offset + 4, offset) : (offset, offset + 4)
            let size = try number(at: sizeAt, isBigEndian: layout != .riff)
            if try file.read(upTo: 4, at: nameAt).elementsEqual(name.utf8) {
                return try file.read(upTo: size > 16 ? min(Int(size) - 8, Self.length) : 1024, at: offset + 8)
            }
            offset += layout == .box ? max(size, 8) : 8 + size + size % 2
        }
        return []
    }

    /// The body of the first page of sound. Page headers are left out, because a longer tag renumbers them.
    private func firstOggAudio() throws(FileError) -> [UInt8] {
        var offset: Int64 = 0
        for _ in 0..<(64 * Self.stepLimit) {
            let page = try file.read(upTo: 27 + 255, at: offset)
            guard page.count > 27, page.starts(with: "OggS".utf8) else { break }
            let segments = page.dropFirst(27).prefix(Int(page[26]))
            let (body, size) = (offset + 27 + Int64(segments.count), segments.reduce(0) { $0 + Int($1) })
            let position = page[6..<14]
            if position.contains(where: { $0 != 0 }), position.contains(where: { $0 != 0xFF }) {
                return try file.read(upTo: size, at: body)
            }
            offset = body + Int64(size)
        }
        return []
    }

    private func number(at offset: Int64, isBigEndian: Bool) throws(FileError) -> Int64 {
        let bytes = try file.read(upTo: 4, at: offset)
        return (isBigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int64($1) }
    }
}
