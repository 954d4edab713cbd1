import EarshotAPI
import EarshotModel
import Foundation
import Podcasts

/// A series as RSS 2.0, with Apple's tags and those of Podcasting 2.0.
struct FeedDocument {
    let feed: PublishedFeed
    let secret: FeedSecret
    /// With no slash at its end.
    let server: String

    var xml: String {
        let rss: Element = [
            "version": "2.0",
            "xmlns:itunes": "http://www.itunes.com/dtds/podcast-1.0.dtd",
            "xmlns:podcast": "https://podcastindex.org/namespace/1.0",
            "channel": channel,
        ]
        var xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        rss.field.writeXML(named: "rss", to: &xml)
        return xml
    }

    private var channel: Element {
        let series = feed.series
        let newest = feed.episodes.first
        let language = newest?.language ?? .en
        let about = language == .zh ? "用 Earshot 制作的私人播客。" : "A private podcast, made with Earshot."
        return [
            "title": text(series.title),
            "link": text("\(server)/#/podcasts/\(series.id)"),
            "description": text(about),
            "language": text(language.rawValue),
            "generator": text(API.appName),
            "itunes:author": text(newest?.item.artist ?? API.appName),
            "itunes:image": series.artwork.map(image),
            "itunes:category": ["text": "Education"] as Element,
            "itunes:explicit": text("false"),
            // These ask directories not to list it, and other hosts not to import it.
            "itunes:block": text("Yes"),
            "podcast:locked": text("yes"),
            "item": feed.episodes.map(entry),
        ]
    }

    private func entry(for episode: Episode) -> Element {
        let item = episode.item
        func link(to file: FeedRouter.EpisodeFile) -> Element {
            [
                "url": "\(server)\(secret.path)/\(item.id)/\(item.audioVersion)/\(file.rawValue)",
                "type": file.mediaType,
            ]
        }
        return [
            "title": text(item.title),
            "guid": ["isPermaLink": false, "value": "earshot:\(item.id)"] as Element,
            "link": text("\(server)/#/episode/\(item.id)"),
            "pubDate": text(Self.rfc2822(episode.publishedAt)),
            // Apps read a description as HTML.
            "description": text(episode.summary.escapingMarkup),
            "enclosure": link(to: .audio) + ["length": item.size],
            "itunes:author": item.artist.map(text),
            "itunes:duration": item.duration.map { text(String(($0 + 500) / 1000)) },
            "itunes:image": item.artwork.map(image),
            "podcast:transcript": [link(to: .captions), link(to: .transcript)],
            "podcast:chapters": link(to: .chapters),
        ]
    }

    private func image(_ cover: ArtworkID) -> Element {
        ["href": "\(server)\(secret.path)/\(cover)/\(FeedRouter.coverName)"]
    }

    private func text(_ value: String) -> Element {
        ["value": value]
    }

    private static func rfc2822(_ time: Timestamp) -> String {
        let style = Date.VerbatimFormatStyle(
            format: """
                \(weekday: .abbreviated), \(day: .twoDigits) \(month: .abbreviated) \(year: .defaultDigits) \
                \(hour: .twoDigits(clock: .twentyFourHour, hourCycle: .zeroBased)):\(minute: .twoDigits):\
                \(second: .twoDigits) GMT
                """, locale: Locale(identifier: "en_US_POSIX"), timeZone: .gmt,
            calendar: Calendar(identifier: .gregorian))
        return Date(timeIntervalSince1970: Double(time) / 1000).formatted(style)
    }
}
