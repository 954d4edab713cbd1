import EarshotAPI
import EarshotModel
import Files
import Storage
import Text

extension Uploads {
    func source(_ file: UploadedFile, of user: UserID) throws -> Brief.Source {
        .file(path: try path(of: file.id, by: user).description, name: file.name.flattened.shortened(to: 200))
    }

    /// Once they have been read.
    func remove(usedBy brief: Brief) async throws {
        var files: [FilePath] = []
        for case .file(let path, _) in brief.sources { files.append(FilePath(path)) }
        try await remove(files)
    }
}
