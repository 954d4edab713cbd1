import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport
import Text

extension Uploads {
    func source(_ file: UploadedFile, of user: UserID) throws -> EpisodeInput.Source {
        .file(path: try path(of: file.id, by: user).description, name: file.name.flattened.shortened(to: 200))
    }

    /// Once they have been read.
    func remove(usedBy input: EpisodeInput) async throws {
        var files: [FilePath] = []
        for case .file(let path, _) in input.sources { files.append(FilePath(path)) }
        try await remove(files)
    }
}
