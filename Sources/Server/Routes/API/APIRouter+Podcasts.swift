import EarshotAPI
import Podcasts

extension APIRouter {
    mutating func addPodcastRoutes(_ services: Services) {
        let podcasts = services.podcasts

        read(API.episodes, from: podcasts) { try $1.episodes(in: $0.subject.series, $0.page) }
        read(API.episode, from: podcasts) { try $1.episode($0.item) }
        read(API.transcript, from: podcasts) { try $1.transcript(of: $0.item, version: $0.version) }
        read(API.resumePoints, from: podcasts) { _, own in try own.resumePoints() }
        read(API.allSeries, from: podcasts) { _, own in try own.allSeries() }
        add(API.openFeed) { try await podcasts.openFeed(of: $0.parameters.series, for: $0.viewer.user.id) }
        add(API.revokeFeed) {
            try await podcasts.revokeFeed(of: $0.parameters.series, for: $0.viewer.user.id)
        }
    }

    private mutating func read<Parameters, Reply: Encodable & Sendable>(
        _ endpoint: Endpoint<Parameters, Nothing, Reply>, from podcasts: Podcasts,
        _ body: @escaping @Sendable (Parameters, PodcastReader) throws -> Reply
    ) {
        add(endpoint) { call in
            try await podcasts.read(for: call.viewer.user.id) { try body(call.parameters, $0) }
        }
    }
}
