import EarshotAPI
import EarshotModel
import Library
import Listening
import Podcasts
import Search

extension APIRouter {
    mutating func addSearchRoutes(_ services: Services) {
        let search = services.search

        add(API.suggest) { try await search.suggest($0.parameters.q, for: $0.viewer) }
        add(API.search) { call in
            let (query, page) = (call.parameters.subject, call.parameters.page)
            return try await search.search(query.q, in: query.scope ?? .all, page, for: call.viewer)
        }
        read(API.searchKeys) {
            try SearchKeys(
                of: $1.outsideItem($0.item)?.item ?? $1.podcasts.item($0.item) ?? $1.track($0.item).item)
        }
        add(API.mostPlayed) { try await search.mostPlayed(for: $0.viewer) }
    }
}
