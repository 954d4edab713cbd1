import EarshotModel
import SystemSupport

/// The readable files of one folder and its disc folders: all that the resolver knows.
struct FolderEvidence {
    struct File: Equatable {
        let number: Int64
        /// With its disc folder, if it is in one.
        let name: FilePath
        let kind: FileKind
        var duration: Milliseconds?
        var artwork: ArtworkID?
        /// An audio file's tags, or a text file's bytes.
        var content: [UInt8] = []
        var codec: String?
        var isSurround = false
        var quality: SoundQuality?
    }

    let root: FilePath
    /// Relative to the root.
    let path: FilePath
    var files: [File] = []
    /// Those of the folder above, and of the one above that.
    var picturesAbove: [[File]] = []
}
