import EarshotAPI

extension APIRouter {
    mutating func addOwnerRoutes(_ services: Services) {
        add(API.startScan) { try await services.jobs.add(.scan, for: $0.viewer.user.id) }
        read(API.skippedFiles) { try $1.skippedFiles($0) }
        add(API.fileArtist) {
            try await services.musicLibrary.file($0.parameters.artist, as: $0.body, for: $0.viewer)
        }
        add(API.jobs) { try await services.jobs.jobs($0.parameters) }
        add(API.cancelJob) { try await services.jobs.cancel($0.parameters.job) }
        add(API.dataHealth) { _ in try await services.monitor.health() }
    }
}
