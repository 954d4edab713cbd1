import Media
import SystemSupport

/// What a file is to the library.
public enum FileKind: String, Sendable {
    case audio
    case picture
    case cueSheet
    case lyrics
    case playlist
    /// Stands, with no name, for a folder that cannot be listed.
    case folder

    /// `nil` for a file that is of no use, or is a system file.
    init?(of name: FilePath) {
        guard !name.name.bytes.starts(with: "._".utf8) else { return nil }
        switch name.fileExtension {
        case let audio where TagReader.extensions.contains(audio): self = .audio
        case "jpg", "jpeg", "png", "webp", "gif", "tif", "tiff": self = .picture
        case "cue": self = .cueSheet
        case "lrc": self = .lyrics
        case "m3u", "m3u8": self = .playlist
        default: return nil
        }
    }

    /// Whether a path leads to a file of this kind, if it is a link. One that is called a song but leads to the
    /// database, or to someone's notes, must never be served. Blocks.
    public func isBehind(_ path: FilePath) throws(FileError) -> Bool {
        FileKind(of: try path.resolved()) == self
    }

    /// A text file is stored whole, unless it is larger than this.
    var textByteLimit: Int? {
        switch self {
        case .cueSheet, .lyrics: 1 << 20
        case .playlist: 32 << 20
        case .audio, .picture, .folder: nil
        }
    }

    var isText: Bool { textByteLimit != nil }
}
