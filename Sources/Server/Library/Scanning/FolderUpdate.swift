import Artwork
import EarshotModel
import Files
import Media

/// A `FolderChange` whose files have been read.
struct FolderUpdate: Sendable {
    enum Content: Sendable {
        case audio(AudioFile)
        case picture(ArtworkID)
        case unreadable(UnreadableFile)
    }

    let change: FolderChange
    private(set) var files: [(found: FoundFile, content: Content)] = []

    init(reading change: FolderChange, with tags: TagReader) async throws {
        self.change = change
        var audio: [FoundFile] = []
        for file in change.toRead {
            switch file.stamp {
            case .failure(let cause):
                files.append((file, .unreadable(.cannotOpen(cause.description))))
            case .success(let stamp) where file.kind == .picture:
                files.append((file, .picture(ArtworkID(ofFile: change.fullPath(of: file), stamp: stamp))))
            case .success:
                audio.append(file)
            }
        }
        guard !audio.isEmpty else { return }
        for (file, result) in zip(audio, try await tags.read(audio.map(change.fullPath))) {
            switch result {
            case .success(let audio): files.append((file, .audio(audio)))
            case .failure(let fault): files.append((file, .unreadable(fault)))
            }
        }
    }
}
