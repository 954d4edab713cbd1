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

    /// In order of preference, for a song that has several.
    static let lyricsExtensions = ["lrc", "elrc", "yrc", "qrc", "ttml", "srt", "vtt", "txt"]

    /// What lies among music, and is never audio under another name.
    private static let otherExtensions: Set = [
        "accurip", "db", "doc", "docx", "ffp", "heic", "htm", "html", "img", "ini", "json", "log", "md",
        "md5", "nfo", "pdf", "rar", "rtf", "sfv", "toc", "torrent", "url", "xml", "zip",
    ]
    /// A download that is not finished, or a copy that someone has put aside.
    private static let temporaryExtensions: Set = [
        "!qb", "!ut", "bak", "crdownload", "download", "filepart", "old", "orig", "part", "partial", "temp",
        "tmp",
    ]

    /// `nil` for a file that is of no use, going by its name, or is a system file.
    init?(of name: FilePath) {
        guard !name.name.bytes.starts(with: "._".utf8) else { return nil }
        switch name.fileExtension {
        case _ where AudioFileName(name) != nil: self = .audio
        case "jpg", "jpeg", "jpe", "jfif", "png", "webp", "gif", "tif", "tiff", "bmp", "avif", "jxl":
            self = .picture
        case "cue": self = .cueSheet
        case let lyrics where Self.lyricsExtensions.contains(lyrics): self = .lyrics
        case "m3u", "m3u8", "pls", "xspf", NSPFile.fileExtension: self = .playlist
        default: return nil
        }
    }

    /// Whether a file that has no kind by its name is worth a look inside. Hidden files and folders never are, since
    /// programs keep their caches there. `path` starts below the music folder.
    static func mayBeMisnamedAudio(_ path: FilePath) -> Bool {
        let ending = path.fileExtension
        guard !otherExtensions.contains(ending), !temporaryExtensions.contains(ending) else { return false }
        // Whoever has made "song.mp3" into "song.mp3.off" means it to be left alone.
        return AudioFileName(FilePath(path.stem)) == nil && !ending.hasSuffix("~")
            && !"/\(path)".contains("/.")
    }

    /// Whether a path leads to a file of this kind, if it is a link. One that is called a song but leads to the
    /// database, or to someone's notes, must never be served. Blocks.
    public func isBehind(_ path: FilePath) throws(FileError) -> Bool {
        let target = try path.resolved()
        guard let kind = FileKind(of: target) else {
            return self == .audio ? try OpenFile(target).looksLikeAudio() : false
        }
        // Anything may be in a .txt file, so a link may give out only one that is in its own folder.
        guard kind == self, target.fileExtension == "txt" else { return kind == self }
        return try target.parent == path.parent.resolved()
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
