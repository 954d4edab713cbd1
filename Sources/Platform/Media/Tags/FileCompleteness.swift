import SystemSupport

/// What a file's headers say about whether all of its audio is there.
struct FileCompleteness {
    /// What a program that writes to a pipe gives as a size is at least this.
    private static let unknownSize: Int64 = 0x7FFF_F000

    /// Whether the file ends before its container does.
    let isCutOff: Bool
    /// Whether its length is stated. Otherwise that is estimated from its size, and may be far off.
    let statesLength: Bool

    /// Blocks.
    init(of path: FilePath) throws(FileError) {
        let file = try OpenFile(path)
        let layout = AudioLayout(file: file)
        let head = try file.read(upTo: 4, at: layout.endOfID3())
        let signature = String(decoding: head, as: UTF8.self)

        let chunkedContainer = ["RIFF": "wav", "FORM": "aiff"][signature]
        if let chunkedContainer, let chunk = try layout.audioChunk(container: chunkedContainer) {
            isCutOff = chunk.size < Self.unknownSize && chunk.start + chunk.size > file.stamp.size
        } else if signature == "OggS" {
            isCutOff = try layout.isLastOggPageCut()
        } else {
            isCutOff = false
        }

        let isBareFrames = signature != "fLaC" && ["mp3", "aac"].contains(path.fileExtension)
        let hasInfoFrame = try layout.endOfMP3InfoFrame() != nil
        statesLength = hasInfoFrame || !isBareFrames
    }
}
