import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// What other makers' apps can queue and play: a track of the library, or an episode.
public enum TrackOrEpisode: Sendable {
    case track(Track)
    case episode(Episode)

    public var item: Item {
        switch self {
        case .track(let track): track.item
        case .episode(let episode): episode.item
        }
    }

    public var file: TrackFile? {
        if case .track(let track) = self { track.file } else { nil }
    }
}

extension LibraryReader {
    public func recording(_ id: ItemID) throws -> TrackOrEpisode {
        try podcasts.episodes([id]).first.map(TrackOrEpisode.episode) ?? .track(track(id))
    }

    /// In their order, without the rows that name nothing that the viewer can play.
    public func withRecordings<Listed>(
        _ rows: [Listed], of item: (Listed) -> ItemID
    ) throws -> [(row: Listed, recording: TrackOrEpisode)] {
        let ids = rows.map(item).uniqued(by: \.self)
        let found =
            try tracks(.tracks(ids)).map(TrackOrEpisode.track)
            + podcasts.episodes(ids).map(TrackOrEpisode.episode)
        let byID = Dictionary(found.map { ($0.item.id, $0) }) { first, _ in first }
        return rows.compactMap { row in byID[item(row)].map { (row, $0) } }
    }
}

extension LibraryEditor {
    /// Tracks join the history, and episodes count as heard unless their position says otherwise. A play with no
    /// time has just happened.
    ///
    /// An unknown item is refused only if it comes alone, so that it cannot hold up an app's backlog.
    public func recordPlays(of items: [ItemID], at times: [Timestamp?]) throws {
        let episodes = Set(try library.podcasts.episodes(items).map(\.item.id))
        if items.count == 1, episodes.isEmpty { _ = try library.currentIDs(ofTracks: items) }
        let now = try db.now()
        for (place, item) in items.enumerated() {
            if episodes.contains(item) {
                try resumePoints.recordScrobble(ofEpisode: item)
            } else if item.outside == nil {
                // An app that tries again sends the same time.
                let given = place < times.count ? times[place] : nil
                let time = given ?? now
                try recordPlay(
                    OperationID(rawValue: "\(item.rawValue.prefix(20))@\(time)"), of: item, at: time,
                    isTimedByApp: given != nil)
            }
        }
    }
}
