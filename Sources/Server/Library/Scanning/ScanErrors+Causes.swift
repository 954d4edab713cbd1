import EarshotModel
import Media
import ServerCore

extension UnreadableFile: TranslatableError {
    public var failureCause: FailureCause {
        switch self {
        case .cannotOpen(let words): .quoted(text: words)
        case .empty: .fileEmpty
        case .notAudio, .crashedReader: .fileDamaged
        case .locked: .fileProtected
        case .unsupported: .formatUnsupported
        case .video: .video
        case .timedOut: .timedOut
        case .needsFFmpeg: .programMissing(program: "FFmpeg")
        }
    }
}

extension Fingerprinter.Unavailable: TranslatableError {
    public var failureCause: FailureCause { .chromaprintMissing }
}

extension MusicFolders.Failure: TranslatableError {
    public var failureCause: FailureCause {
        switch self {
        case .unusable(let path, _), .nested(let path, _): .musicFolderUnavailable(path: path.description)
        }
    }
}
