import EarshotAPI
import EarshotModel
import Library
import Podcasts
import Search

extension APIRouter {
    mutating func addSearchRoutes(_ services: Services) {
        let search = services.search

        add(API.suggest) { try await search.suggest($0.parameters.q, for: $0.viewer) }
        add(API.search) { call in
            let query = call.parameters.subject
            let page = call.parameters.page
            return try await search.search(query.q, in: query.scope ?? .all, page, for: call.viewer)
        }
        add(API.searchKeys) {
            SearchKeys(of: try await services.items.item($0.parameters.item, for: $0.viewer))
        }
        add(API.mostPlayed) { try await search.mostPlayed(for: $0.viewer) }
    }
}
