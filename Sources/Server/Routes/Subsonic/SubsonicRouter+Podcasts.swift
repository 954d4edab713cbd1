import EarshotAPI
import EarshotModel
import Library
import Podcasts
import Studio
import Text

extension SubsonicRouter {
    mutating func addPodcastRoutes() {
        let services = services
        let musicLibrary = services.musicLibrary
        let subscriptions = services.subscriptions

        answer("getPodcasts", as: "podcasts") { call in
            let id = call.arguments["id"]?.nonEmpty.map(SeriesID.init(rawValue:))
            let withEpisodes = call.arguments["includeEpisodes"]?.lowercased() != "false"
            let channels = try await musicLibrary.read(for: call.viewer) {
                try $0.podcasts.channels(only: id, withEpisodes: withEpisodes)
            }
            let summaries = try await subscriptions.summaries(
                of: channels.flatMap(\.episodes), for: call.viewer)
            let elements = channels.map { channel -> Element in
                let episodes = channel.episodes.map { Element($0, summaries: summaries) }
                return Element(channel.series) + ["episode": withEpisodes ? episodes : nil]
            }
            return ["channel": elements]
        }
        answer("getNewestPodcasts", as: "newestPodcasts") { call in
            let episodes = try await musicLibrary.read(for: call.viewer) {
                try $0.podcasts.newestEpisodes(count: call.arguments.count(default: 20))
            }
            let summaries = try await subscriptions.summaries(of: episodes, for: call.viewer)
            return ["episode": episodes.map { Element($0, summaries: summaries) }]
        }
        answer("getPodcastEpisode", as: "podcastEpisode") { call in
            let episode = try await services.episode(call)
            return Element(
                episode, summaries: try await subscriptions.summaries(of: [episode], for: call.viewer))
        }

        perform("createPodcastChannel") {
            _ = try await subscriptions.subscribe(to: $0.arguments.required("url"), for: $0.viewer)
        }
        perform("refreshPodcasts") { subscriptions.refreshAll(for: $0.viewer) }
        // Every episode can be streamed as it is, so there is nothing to fetch first.
        perform("downloadPodcastEpisode") { _ = try await services.episode($0) }

        perform("deletePodcastChannel") { call in
            let id: SeriesID = try call.arguments.id()
            let series = try await musicLibrary.read(for: call.viewer) {
                try $0.podcasts.channels(only: id, withEpisodes: false)[0].series
            }
            if series.subscription != nil {
                try await subscriptions.unsubscribe(from: id, for: call.viewer)
            } else if id != PodcastChannel.singlesID {
                try await services.studio.delete(series: id, for: call.viewer.user.id)
            } else {
                throw SubsonicError(
                    .notAuthorised,
                    "This channel is removed with its last episode. Delete its episodes instead.")
            }
        }
        perform("deletePodcastEpisode") { call in
            let item = try await services.episode(call).item
            guard !item.is(.relayed) else {
                throw SubsonicError(
                    .notAuthorised, "This episode is hosted by its podcast. Delete the channel instead."
                )
            }
            try await services.studio.delete(item.id, for: call.viewer.user.id)
        }
    }
}

extension Services {
    fileprivate func episode(_ call: SubsonicRouter.Call) async throws -> Episode {
        try await musicLibrary.read(for: call.viewer) { try $0.podcasts.episode(call.arguments.id()) }
    }
}
