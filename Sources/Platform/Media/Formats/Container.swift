import SystemSupport

/// The containers that are recognised by their first bytes. The raw value is FFmpeg's name.
enum Container: String {
    case aiff, ape, asf, dsf, flac, mp3, mp4, mpc, ogg, tak, tta, wav, wv

    private static let byMark: KeyValuePairs<String, Container> = [
        "fLaC": .flac, "OggS": .ogg, "MAC ": .ape, "wvpk": .wv, "MPCK": .mpc, "MP+": .mpc, "DSD ": .dsf,
        "tBaK": .tak, "TTA1": .tta,
    ]
    private static let asfMark: [UInt8] = [0x30, 0x26, 0xB2, 0x75, 0x8E, 0x66, 0xCF, 0x11]

    /// `head` starts after any ID3 tag.
    init?(head: [UInt8]) {
        if let known = Self.byMark.first(where: { head.has($0.key, at: 0) }) {
            self = known.value
        } else if head.has("ftyp", at: 4) {
            self = .mp4
        } else if head.has("WAVE", at: 8) {
            self = .wav
        } else if head.has("AIF", at: 8) {
            self = .aiff
        } else if head.starts(with: Self.asfMark) {
            self = .asf
        } else if MPEGFrame.run(in: head, from: head.firstIndex { $0 != 0 } ?? 0, limit: 2).count == 2 {
            self = .mp3
        } else {
            return nil
        }
    }

    /// Those that CDs are usually ripped to, if they are compressed.
    var isCompressedRip: Bool { [.ape, .flac, .wv].contains(self) }
}
