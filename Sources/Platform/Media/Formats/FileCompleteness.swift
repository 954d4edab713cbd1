import SystemSupport

/// What a file's headers say about whether all of its audio is there.
struct FileCompleteness {
    /// Whether the file ends before its container does.
    let isCutOff: Bool
    /// Whether a header states its length. Otherwise that is the length of whatever is there.
    let statesLength: Bool

    /// Blocks.
    init(of path: FilePath) throws(FileError) {
        let layout = AudioLayout(file: try OpenFile(path))
        let container = try layout.container()
        if let container, container != .mp4, let chunk = try layout.audioChunk(container: container.rawValue)
        {
            isCutOff =
                chunk.size < AudioLayout.unknownChunkSize && chunk.start + chunk.size > layout.file.stamp.size
        } else {
            isCutOff = container == .ogg ? try layout.isLastOggPageCut() : false
        }
        statesLength = container == .mp3 ? try layout.mp3InfoFrame() != nil : container != nil
    }
}
