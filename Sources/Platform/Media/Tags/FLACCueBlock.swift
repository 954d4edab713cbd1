/// FLAC's own CUESHEET block, which has the places of a disc's tracks but not their titles.
struct FLACCueBlock {
    private static let headerLength = 396
    private static let trackLength = 36
    private static let indexLength = 12
    private static let framesPerSecond: Int64 = 75

    /// Their starts are in samples.
    private var tracks: [(number: UInt8, start: Int64)] = []
    /// Where the disc ends.
    private var leadOut: Int64 = 0

    init(_ bytes: [UInt8]) {
        var offset = Self.headerLength
        let count = bytes.big(1, at: offset - 1)
        for place in 0..<count where offset + Self.trackLength <= bytes.count {
            // Offsets have eight bytes, of which no real file needs the first two.
            let start = bytes.big(6, at: offset + 2)
            let isAudio = bytes[offset + 21] < 0x80
            let indexes = (0..<Int(bytes[offset + Self.trackLength - 1])).map {
                offset + Self.trackLength + $0 * Self.indexLength
            }
            if place == count - 1 {
                leadOut = start
            } else if isAudio,
                let index = indexes.first(where: { bytes.big(1, at: $0 + 8) == 1 }) ?? indexes.first
            {
                tracks.append((bytes[offset + 8], start + bytes.big(6, at: index + 2)))
            }
            offset += Self.trackLength + indexes.count * Self.indexLength
        }
    }

    /// As the text of a cue sheet, with the names that rippers put in tags such as `CUE_TRACK01_TITLE`.
    /// `nil` unless it divides this audio: a track that was cut from a disc may still have the disc's block.
    func cueSheet(for audio: AudioFile) -> String? {
        let rate = Int64(audio.sampleRate)
        guard tracks.count > 1, rate > 0 else { return nil }
        guard audio.milliseconds == 0 || leadOut / rate <= audio.milliseconds / 1000 + 1 else { return nil }
        let tags = audio.tags.byName
        return tracks.map { number, start in
            let prefix = "CUE_TRACK\(number < 10 ? "0" : "")\(number)_"
            let names = [("TITLE", "TITLE"), ("PERFORMER", "ARTIST")].compactMap { command, tag in
                tags[prefix + tag]?.first.map { "\(command) \"\($0.filter { !$0.isNewline })\"\n" }
            }
            // The first track has any gap before it, and so is the track that the whole file was until it was divided.
            let frames = number == tracks[0].number ? 0 : start * Self.framesPerSecond / rate
            let seconds = frames / Self.framesPerSecond
            let time = "\(seconds / 60):\(seconds % 60):\(frames % Self.framesPerSecond)"
            return "TRACK \(number) AUDIO\n\(names.joined())INDEX 01 \(time)\n"
        }.joined()
    }
}
