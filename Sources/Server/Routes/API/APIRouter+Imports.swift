import EarshotAPI
import Importing

extension APIRouter {
    mutating func addImportRoutes(_ services: Services) {
        let imports = services.imports
        let requests = imports.requests

        add(API.importUpload) {
            try await imports.uploads.add($0.body, to: $0.parameters.upload, of: $0.userID)
        }
        add(API.importFiles) { try await imports.start($0.body, by: $0.userID) }
        add(API.importServer) { try await imports.start($0.body, by: $0.viewer.user) }
        add(API.fileTagMarks) { try await imports.fileTagMarks(for: $0.userID) }
        add(API.importFileTags) { try await imports.startWithFileTags(by: $0.userID) }

        add(API.imports) { try await requests.all(of: $0.userID) }
        add(API.importStatus) { try await requests.status(of: $0.parameters.id, of: $0.userID) }
        add(API.assignImport) { try await requests.assign($0.body, in: $0.parameters.id, by: $0.viewer.user) }
        add(API.confirmImport) { try await requests.confirm($0.parameters.id, of: $0.userID) }
        add(API.undoImport) { try await requests.undo($0.parameters.id, of: $0.userID) }
        add(API.doubtfulItems) {
            try await requests.doubtfulItems(in: $0.parameters.subject.id, $0.parameters.page, of: $0.userID)
        }
        add(API.waitingItems) {
            try await requests.waitingItems(in: $0.parameters.subject.id, $0.parameters.page, of: $0.userID)
        }
        add(API.reviewImport) { try await requests.review($0.body, in: $0.parameters.id, of: $0.userID) }
    }
}
