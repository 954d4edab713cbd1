import Cryptography
import SystemSupport

/// Reads the parts of a file that make its `AudioSignature`. Every call blocks.
struct AudioSampler {
    static let headLength = 16 * 1024
    private static let sampleLength = 4 * 1024
    /// Every file that is long enough has a sample here: three seconds into a WAV, half a minute into an MP3.
    private static let fixedOffset: Int64 = 512 * 1024

    private let file: OpenFile
    private let layout: AudioLayout
    /// FFmpeg's name.
    private let container: String

    init(file: OpenFile, container: String) {
        self.file = file
        self.layout = AudioLayout(file: file)
        self.container = container
    }

    /// Sets the parts of its `signature`, unless the audio cannot be found.
    func sign(_ audio: inout AudioFile) throws(FileError) {
        guard var (head, start) = try head(), !head.isEmpty else { return }
        // Some taggers write the info frame again.
        if container == "mp3", let end = try layout.mp3InfoFrame()?.end {
            audio.audioNameWithHeader = Digest.name(of: head)
            (head, start) = try self.head(at: end)
        }
        audio.audioName = Digest.name(of: head)
        guard let start else { return }

        // The file's size would change with the tags that follow the audio. A FLAC has none there.
        let stated = Int64(audio.kilobitsPerSecond) * Int64(audio.milliseconds) / 8
        let length = container == "flac" ? file.stamp.size - start : stated
        var samples: [String] = []
        for offset in try Self.offsets(within: length) + offsetsNearEnd(of: length) {
            let bytes = try sample(at: start + offset, length: min(Self.sampleLength, Int(offset / 4)))
            let hasSound = bytes.contains { $0 != bytes.first }
            if hasSound { samples.append("\(offset):\(Digest.name(of: bytes).prefix(12))") }
        }
        audio.audioSamples = samples.joined(separator: " ")
    }

    /// The first bytes, and the place from which later samples are counted, if any are needed.
    private func head() throws(FileError) -> (bytes: [UInt8], start: Int64?)? {
        switch container {
        case "flac":
            // The stream's header holds its length and a checksum of the sound, unless it was written to a pipe.
            let header = try file.read(upTo: 34, at: layout.endOfID3() + 8)
            let hasChecksum = header.suffix(16).contains { $0 != 0 }
            return (header, hasChecksum ? nil : try layout.endOfFLACMetadata())
        case "ogg":
            guard let body = try layout.firstOggAudio() else { return nil }
            return (try file.read(upTo: Int(body.size), at: body.start), body.start)
        case "mp4", "wav", "aiff":
            guard let chunk = try layout.audioChunk(container: container) else { return nil }
            let length = chunk.size > 16 ? min(Int(chunk.size) - 8, Self.headLength) : 1024
            return (try file.read(upTo: length, at: chunk.start), chunk.start)
        case "asf": return try head(at: layout.endOfASFHeader())
        // These two start with the size of the file, tags included.
        case "dsf", "iff": return try head(at: 28)
        default: return try head(at: layout.endOfID3())
        }
    }

    /// Tags may also follow the audio, so of a short file only the very start is taken.
    private func head(at start: Int64) throws(FileError) -> (bytes: [UInt8], start: Int64?) {
        let length = file.stamp.size - start < 2 * Self.headLength ? 1024 : Self.headLength
        return (try file.read(upTo: length, at: start), start)
    }

    /// The fixed one, and a power of two near the middle, which a slightly different estimate seldom moves.
    private static func offsets(within length: Int64) -> [Int64] {
        let limit = length / 4 * 3
        guard limit >= 1024 else { return [] }
        let middle: Int64 = 1 << (Int64.bitWidth - 1 - limit.leadingZeroBitCount)
        return middle > fixedOffset ? [fixedOffset, middle] : [middle]
    }

    /// One that tells apart two mixes with different endings. There is none where a wrong estimate of the length
    /// could put it among the tags that follow the audio.
    private func offsetsNearEnd(of estimate: Int64) throws(FileError) -> [Int64] {
        let chunk = try layout.audioChunk(container: container)
        let length = min(estimate, chunk?.size ?? .max)
        guard chunk != nil || container == "mp3", length >= 2 * Self.fixedOffset else { return [] }
        let offset = length / 16 * 15
        return [offset - offset % Int64(Self.headLength)]
    }

    private func sample(at offset: Int64, length: Int) throws(FileError) -> [UInt8] {
        let bytes = try file.read(upTo: length, at: offset)
        guard bytes.count == length else { return [] }
        guard container == "ogg" else { return bytes }
        // A longer tag renumbers the pages, so their headers are left out, and so is one that the offset divides.
        return Array(bytes.split(separator: "OggS".utf8).flatMap { $0.dropFirst(26) })
    }
}
