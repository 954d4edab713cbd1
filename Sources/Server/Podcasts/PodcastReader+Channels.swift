import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// A series or a subscription with its newest episodes, for apps in which every episode belongs to one.
public struct PodcastChannel: Sendable {
    /// Stands for the episodes that were made here in no series.
    public static let singlesID = SeriesID(rawValue: "singles")
    /// In one answer. The channels share it evenly.
    fileprivate static let episodeLimit = ParsedFeed.entryLimit

    public let series: Series
    /// The newest first.
    public let episodes: [Episode]
}

extension Episode {
    public var channel: SeriesID { series ?? PodcastChannel.singlesID }
}

extension PodcastReader {
    /// All of the viewer's, or only the one with that id.
    public func channels(only id: SeriesID?, withEpisodes: Bool) throws -> [PodcastChannel] {
        let own = try ownEpisodes.episodes(in: nil, PageRequest(limit: PodcastChannel.episodeLimit)).items
        let wanted = try (singles(among: own) + allSeries()).filter { id == nil || $0.id == id }
        guard id == nil || !wanted.isEmpty else { throw APIError(.subscriptionNotFound) }

        let share = withEpisodes ? PodcastChannel.episodeLimit / max(wanted.count, 1) : 0
        let followed = try feedEpisodes.episodes(
            where: """
                feed_episode.item IN (
                    SELECT newest.item FROM \(each: wanted.map(\.id.rawValue)) AS wanted, feed_episode AS newest
                    WHERE newest.item IN (
                        SELECT item FROM feed_episode WHERE subscription = wanted.value
                        ORDER BY published_at DESC LIMIT \(share)))
                """, .everything)
        let episodes = Dictionary(grouping: own + followed.items, by: \.channel)
        return wanted.map {
            PodcastChannel(series: $0, episodes: Array(episodes[$0.id, default: []].prefix(share)))
        }
    }

    /// Of all channels together.
    public func newestEpisodes(count: Int) throws -> [Episode] {
        let page = PageRequest(limit: count)
        let both =
            try ownEpisodes.episodes(in: nil, page).items + feedEpisodes.episodes(where: "1", page).items
        return Array(both.sorted { $0.publishedAt > $1.publishedAt }.prefix(count))
    }

    /// Those of the items that are the viewer's episodes, in no order.
    public func episodes(_ ids: [ItemID]) throws -> [Episode] {
        let own = ids.filter { $0.outside == nil }
        let followed = ids.filter { $0.outside != nil }
        let isWanted: SQL = "feed_episode.item IN (SELECT value FROM \(each: followed.map(\.rawValue)))"
        return try ownEpisodes.episodes(own) + feedEpisodes.episodes(where: isWanted, .everything).items
    }

    private func singles(among episodes: [Episode]) -> [Series] {
        let singles = episodes.filter { $0.series == nil }
        guard let newest = singles.first else { return [] }
        return [
            Series(
                id: PodcastChannel.singlesID, title: API.appName, artwork: newest.item.artwork,
                episodeCount: singles.count, feedPath: nil)
        ]
    }
}
