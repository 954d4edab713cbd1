import Discover
import EarshotAPI
import Library
import Listening
import Podcasts

extension APIRouter {
    mutating func addPodcastRoutes(_ services: Services) {
        let podcasts = services.podcasts

        read(API.episodes) { try $1.episodes(in: $0.subject.series, $0.page) }
        read(API.episode) { try $1.episode($0.item) }
        add(API.transcript) { call in
            let (item, version) = (call.parameters.item, call.parameters.version)
            return try await item.outside == nil
                ? podcasts.read(for: call.viewer.user.id) { try $0.transcript(of: item, version: version) }
                : services.discover.subscriptions.transcript(of: item, for: call.viewer)
        }
        read(API.resumePoints) { _, library in try library.podcasts.resumePoints() }
        read(API.allSeries) { _, library in try library.allSeries() }
        add(API.openFeed) { try await podcasts.openFeed(of: $0.parameters.series, for: $0.viewer.user.id) }
        add(API.revokeFeed) {
            try await podcasts.revokeFeed(of: $0.parameters.series, for: $0.viewer.user.id)
        }
    }
}
