import SystemSupport

/// What a file's extension says about the audio in it.
public enum AudioFileName: Sendable {
    /// It is worth reading.
    case readable
    /// A shop or an app has encrypted it.
    case locked
    /// It is music of a kind that FFmpeg cannot decode, or that has no length, such as MIDI.
    case unsupported

    private static let readableExtensions: Set = [
        "3g2", "3ga", "3gp", "aa3", "aac", "ac3", "adts", "aif", "aifc", "aiff", "alac", "amr", "ape", "asf",
        "at3", "at9", "au", "awb", "bwf", "caf", "dff", "dsf", "dts", "dtshd", "dtswav", "eac3", "ec3", "f4a",
        "fla", "flac", "flv", "it", "latm", "loas", "m1a", "m2a", "m4a", "m4b", "m4r", "mka", "mkv", "mlp",
        "mod",
        "mov", "mp+", "mp1", "mp2", "mp3", "mp4", "mpa", "mpc", "mpga", "mpp", "mptm", "oga", "ogg", "ogx",
        "oma",
        "opus", "ra", "rf64", "rm", "s3m", "shn", "snd", "spx", "tak", "thd", "truehd", "tta", "voc", "vqf",
        "w64", "wav", "wave", "weba", "webm", "wma", "wsd", "wv", "xm",
    ]
    private static let lockedExtensions: Set = [
        "aa", "aax", "aaxc", "bkcflac", "bkcmp3", "kgg", "kgm", "kgma", "kwm", "m4p", "mflac", "mflac0",
        "mflach",
        "mgg", "mgg0", "mgg1", "mggl", "mmp4", "ncm", "ofl", "qmc0", "qmc2", "qmc3", "qmc4", "qmc6", "qmc8",
        "qmcflac", "qmcogg", "tkm", "tm0", "tm2", "tm3", "tm6", "uc", "vpr", "x2m", "x3m",
    ]
    private static let unsupportedExtensions: Set = [
        "ac4", "gbs", "kar", "la", "mid", "midi", "minipsf", "nsf", "ofr", "ofs", "psf", "sid", "spc", "vgm",
        "vgz",
    ]

    /// `nil` if the extension is not one of audio.
    public init?(_ path: FilePath) {
        switch path.fileExtension {
        case let known where Self.readableExtensions.contains(known): self = .readable
        case let known where Self.lockedExtensions.contains(known): self = .locked
        case let known where Self.unsupportedExtensions.contains(known): self = .unsupported
        default: return nil
        }
    }
}
