import EarshotAPI

extension APIRouter {
    mutating func addOwnerRoutes(_ services: Services) {
        add(API.startScan) { try await services.jobs.add(.scan, for: $0.viewer.user.id) }
        add(API.skippedFiles) { try await services.catalog.skippedFiles($0.parameters, for: $0.viewer) }
        add(API.jobs) { try await services.jobs.jobs($0.parameters) }
        add(API.cancelJob) { try await services.jobs.cancel($0.parameters.job) }
    }
}
