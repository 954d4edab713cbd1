import EarshotAPI
import Library
import Listening
import Networking
import Podcasts

extension APIRouter {
    mutating func addPodcastRoutes(_ services: Services) {
        let podcasts = services.podcasts

        read(API.episodes) { try $1.podcasts.episodes(in: $0.subject.series, $0.page) }
        read(API.episode) { try $1.podcasts.episode($0.item) }
        add(API.transcript) {
            try await services.items.transcript(
                of: $0.parameters.item, version: $0.parameters.version, for: $0.viewer)
        }
        read(API.resumePoints) { _, library in try library.resumePoints() }
        read(API.allSeries) { _, library in try library.podcasts.allSeries() }
        add(API.openFeed) { try await podcasts.openFeed(of: $0.parameters.series, for: $0.viewer.user.id) }
        add(API.revokeFeed) {
            try await podcasts.revokeFeed(of: $0.parameters.series, for: $0.viewer.user.id)
        }
        addSubscriptionRoutes(services.subscriptions)
    }

    private mutating func addSubscriptionRoutes(_ subscriptions: Subscriptions) {
        add(API.subscribe) { try await subscriptions.subscribe(to: $0.body.address, for: $0.viewer) }
        add(API.unsubscribe) {
            try await subscriptions.unsubscribe(from: $0.parameters.series, for: $0.viewer)
        }
        add(API.refreshSubscription) { try await subscriptions.refresh($0.parameters.series, for: $0.viewer) }
        add(API.importSubscriptions) { try await subscriptions.add($0.body, for: $0.viewer) }
        add(API.exportSubscriptions) {
            Response(
                bytes: Array(try await subscriptions.opml(for: $0.viewer).utf8), type: OutlineReply.mediaType)
        }
        add(API.showNotes) { try await subscriptions.notes(of: $0.parameters.item, for: $0.viewer) }
    }
}
