import Database
import EarshotAPI
import EarshotModel
import Library
import Listening
import Podcasts
import Storage

/// A series or a subscription with its newest episodes, for apps in which every episode belongs to one.
public struct Channel: Sendable {
    /// Stands for the episodes that were made here in no series.
    public static let singlesID = SeriesID(rawValue: "singles")
    /// In one answer. The channels share it evenly.
    fileprivate static let episodeLimit = Feed.entryLimit

    public let series: Series
    /// The newest first.
    public let episodes: [Episode]
}

extension Episode {
    public var channel: SeriesID { series ?? Channel.singlesID }
}

extension CatalogReader {
    /// All of the viewer's, or only the one with that id.
    public func channels(only id: SeriesID?, withEpisodes: Bool) throws -> [Channel] {
        let own = try podcasts.episodes(in: nil, PageRequest(limit: Channel.episodeLimit)).items
        let wanted = try (singles(among: own) + allSeries()).filter { id == nil || $0.id == id }
        guard id == nil || !wanted.isEmpty else { throw APIError(.notFound, "You have no such podcast.") }

        let share = withEpisodes ? Channel.episodeLimit / max(wanted.count, 1) : 0
        let followed = try subscribed(
            where: """
                feed_episode.item IN (
                    SELECT newest.item FROM \(each: wanted.map(\.id.rawValue)) AS wanted, feed_episode AS newest
                    WHERE newest.item IN (
                        SELECT item FROM feed_episode WHERE subscription = wanted.value
                        ORDER BY published_at DESC LIMIT \(share)))
                """, .everything)
        let episodes = Dictionary(grouping: own + followed.items, by: \.channel)
        return wanted.map { Channel(series: $0, episodes: Array(episodes[$0.id, default: []].prefix(share))) }
    }

    /// Of all channels together.
    public func newestEpisodes(count: Int) throws -> [Episode] {
        let page = PageRequest(limit: count)
        let both = try podcasts.episodes(in: nil, page).items + subscribed(where: "1", page).items
        return Array(both.sorted { $0.publishedAt > $1.publishedAt }.prefix(count))
    }

    /// Those of the items that are the viewer's episodes, in no order.
    public func episodes(_ ids: [ItemID]) throws -> [Episode] {
        let (own, followed) = (ids.filter { $0.outside == nil }, ids.filter { $0.outside != nil })
        let isWanted: SQL = "feed_episode.item IN (SELECT value FROM \(each: followed.map(\.rawValue)))"
        return try podcasts.episodes(own) + subscribed(where: isWanted, .everything).items
    }

    private func singles(among episodes: [Episode]) -> [Series] {
        let singles = episodes.filter { $0.series == nil }
        guard let newest = singles.first else { return [] }
        return [
            Series(
                id: Channel.singlesID, title: API.appName, artwork: newest.item.artwork,
                episodeCount: singles.count, feedPath: nil)
        ]
    }
}
