import SystemSupport

/// What a file's extension says about the audio in it.
public enum AudioFileName: Sendable {
    /// It is worth reading.
    case readable
    /// It is worth reading too, but likelier to be a video.
    case possibleVideo
    /// A shop or an app has encrypted it.
    case locked
    /// It is music of a kind that FFmpeg cannot decode, such as MIDI or a disc's image.
    case unsupported

    private static let readableExtensions: Set = [
        "3ga", "aa3", "aac", "ac3", "adts", "adx", "aif", "aifc", "aiff", "alac", "amr", "aob", "ape", "asf",
        "at3", "at9", "au", "awb", "bwf", "caf", "dff", "dsf", "dts", "dtshd", "dtswav", "eac3", "ec3", "f4a",
        "fla", "flac", "gsm", "it", "latm", "loas", "m1a", "m2a", "m4a", "m4b", "m4r", "mka", "mlp", "mod",
        "mp+", "mp1", "mp2", "mp3", "mpa", "mpc", "mpga", "mpp", "mptm", "oga", "ogg", "ogx", "oma", "opus",
        "ra", "rf64", "rm", "s3m", "shn", "snd", "sox", "spx", "tak", "thd", "truehd", "tta", "voc", "vqf",
        "w64", "wav", "wave", "weba", "wma", "wsd", "wv", "xm",
    ]
    private static let videoExtensions: Set = [
        "3g2", "3gp", "avi", "flv", "m2ts", "m4v", "mkv", "mov", "mp4", "mpeg", "mpg", "mts", "nut", "ogv",
        "ts", "vob", "webm", "wmv",
    ]
    private static let lockedExtensions: Set = [
        "aa", "aax", "aaxc", "bkcflac", "bkcmp3", "kgg", "kgm", "kgma", "kwm", "m4p", "mflac", "mflac0",
        "mflach", "mgg", "mgg0", "mgg1", "mggl", "mmp4", "ncm", "ofl", "qmc0", "qmc2", "qmc3", "qmc4", "qmc6",
        "qmc8", "qmcflac", "qmcogg", "tkm", "tm0", "tm2", "tm3", "tm6", "uc", "vpr", "x2m", "x3m",
    ]
    private static let unsupportedExtensions: Set = [
        "ac4", "gbs", "iso", "kar", "la", "mid", "midi", "minipsf", "nsf", "ofr", "ofs", "psf", "sid", "spc",
        "vgm", "vgz",
    ]

    /// `nil` if the extension is not one of audio.
    public init?(_ path: FilePath) {
        switch path.fileExtension {
        case let known where Self.readableExtensions.contains(known): self = .readable
        case let known where Self.videoExtensions.contains(known): self = .possibleVideo
        case let known where Self.lockedExtensions.contains(known): self = .locked
        case let known where Self.unsupportedExtensions.contains(known): self = .unsupported
        default: return nil
        }
    }
}
