import Discover
import EarshotAPI
import EarshotModel
import Library
import Listening
import Text

extension LibraryReader {
    /// All as songs, which is how a queue or a bookmark holds an episode.
    func elements(_ recordings: [TrackOrEpisode]) throws -> [Element] {
        let tracks = recordings.compactMap { recording -> Track? in
            if case .track(let track) = recording { track } else { nil }
        }
        var songs = try elements(tracks).makeIterator()
        return recordings.compactMap { recording -> Element? in
            if case .episode(let episode) = recording { Element(asSong: episode) } else { songs.next() }
        }
    }
}

extension Element {
    /// A series that is made here has no address: that of its feed is a secret.
    init(_ series: Series) {
        let feed = series.subscription
        let isUnread = feed != nil && feed?.checkedAt == nil
        // Amperfy takes "error" to mean that the podcast has been deleted.
        let status =
            feed?.failure != nil && series.episodeCount == 0 ? "error" : isUnread ? "new" : "completed"
        self = [
            "id": series.id, "url": feed?.address ?? "", "title": series.title, "description": feed?.summary,
            "coverArt": series.artwork, "status": status, "errorMessage": feed?.failure?.message,
        ]
    }

    /// Apps play only an episode that is "completed".
    init(_ episode: Episode, summaries: [ItemID: String]) {
        let description = summaries[episode.item.id] ?? episode.summary.nonEmpty
        let details: Element = [
            "streamId": episode.item.id, "channelId": episode.channel, "description": description,
            "status": "completed", "publishDate": episode.date,
        ]
        self = Element(asSong: episode) + details
    }

    fileprivate init(asSong episode: Episode) {
        let item = episode.item
        let names: Element = [
            "id": item.id, "parent": episode.channel, "isDir": false, "title": item.title,
            "album": item.album,
            "artist": item.artist, "coverArt": item.artwork, "created": episode.date,
        ]
        let audio: Element = [
            "type": "podcast", "path": episode.ownPath, "suffix": item.format.suffix,
            "contentType": item.format.mediaType, "size": item.size, "duration": item.duration?.seconds,
        ]
        let bookmark: Milliseconds? = episode.position > 0 ? episode.position : nil
        self = names + audio + ["bookmarkPosition": bookmark, "playCount": episode.isHeard ? 1 : 0]
    }
}

extension Episode {
    fileprivate var date: String? { isUndated == true ? nil : publishedAt.iso8601 }

    /// Apps name their copies by it, and two episodes may have one title.
    var ownPath: String {
        let title = item.title.prefix(60).replacing("/", with: "-")
        return "Podcasts/\(title) - \(item.id.rawValue.suffix(8)).\(item.format.suffix)"
    }
}
