import EarshotModel
import SystemSupport

extension AudioFormat {
    /// The usual extension.
    var suffix: String { suffixes.first ?? "bin" }

    /// Apps choose their decoder by it, so a file's own extension counts only if it is right.
    func suffix(ofFileNamed path: String) -> String {
        let own = FilePath(path).fileExtension
        return suffixes.isEmpty || suffixes.contains(own) ? own : suffix
    }

    private var suffixes: [String] {
        switch self {
        case .mp3: ["mp3"]
        case .flac: ["flac"]
        case .aac, .alac: ["m4a", "m4b", "mp4"]
        case .vorbis: ["ogg", "oga"]
        case .opus: ["opus", "ogg", "oga"]
        case .wav: ["wav"]
        case .aiff: ["aiff", "aif", "aifc"]
        case .ape: ["ape"]
        case .wavpack: ["wv"]
        case .wma: ["wma"]
        case .musepack: ["mpc"]
        case .dsd: ["dsf", "dff"]
        case .other: []
        }
    }
}
