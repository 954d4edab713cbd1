import Documents
import EarshotAPI
import EarshotModel
import Networking
import Text

/// A podcast's feed, in RSS or Atom.
struct ParsedFeed: Sendable {
    struct Entry: Sendable {
        var guid: String?
        var title: String
        var audio: WebAddress
        var format = AudioFormat.mp3
        var publishedAt: Timestamp?
        /// For one whose date cannot be read: a time that puts it in its place among the others, if any has a date.
        var estimatedAt: Timestamp?
        var duration: Milliseconds?
        var picture: WebAddress?
        var extras = Extras()
    }

    /// What is needed only on an episode's page. It is stored as JSON.
    struct Extras: Codable, Equatable, Sendable {
        /// HTML or plain text, as the feed has it.
        var notes: String?
        /// The most useful first.
        var transcripts: [String] = []
        var chapterFile: String?
        var chapters: [Chapter] = []
    }

    static let byteLimit = 32 << 20
    /// The newest are kept.
    static let entryLimit = 10_000
    static let chapterLimit = 1000
    private static let dateNames = ["pubdate", "atom:published", "dc:date", "atom:updated"]
    private static let prefixes = [
        "itunes.com": "itunes", "podcastindex": "podcast", "modules/content": "content", "2005/atom": "atom",
        "podlove.org/simple-chapters": "psc", "yahoo.com/mrss": "media",
    ]

    let title: String
    let author: String?
    let summary: String?
    let picture: WebAddress?
    let guid: String?
    /// Where it says that it has moved to.
    let newAddress: WebAddress?
    /// The page of older episodes (RFC 5005).
    let olderPage: WebAddress?
    /// The newest first. Those with nothing to play are left out.
    let entries: [Entry]

    /// Throws an `APIError`. It keeps a thread busy.
    init(_ bytes: [UInt8], servedAs mediaType: String = "", at address: WebAddress) throws {
        let root = MarkupNode(xml: String(document: bytes, servedAs: mediaType), prefixes: Self.prefixes)
        guard let channel = root?.name == "atom:feed" ? root : root?["channel"] else {
            throw APIError(.notAFeed(host: address.host))
        }
        title = channel.text(of: "title", "atom:title", "itunes:title")?.asName ?? address.host
        author = (channel.text(of: "itunes:author") ?? channel["atom:author"]?.text(of: "atom:name"))?.asName
        summary = channel.text(of: "description", "itunes:summary", "atom:subtitle").flatMap {
            ShowNotes(markup: $0).opening
        }
        picture =
            (channel["itunes:image"]?.attributes["href"] ?? channel["image"]?.text(of: "url")
            ?? channel.text(of: "atom:logo"))
            .flatMap(address.resolvingWithCredentials)
        guid = channel.text(of: "podcast:guid")?.asName
        newAddress = channel.text(of: "itunes:new-feed-url").flatMap(address.resolvingWithCredentials)
        olderPage = channel.all("atom:link").first {
            ["next", "prev-archive"].contains($0.attributes["rel"])
        }?
        .attributes["href"].flatMap(address.resolvingWithCredentials)

        let nodes = channel.all("item") + channel.all("atom:entry")
        let dates = nodes.map { node in
            Self.dateNames.lazy.compactMap { node[$0].flatMap { WrittenDate($0.text) } }.first
        }
        let orders = Set(dates.compactMap { $0?.order })
        let all = zip(nodes, dates).compactMap { node, date in
            Entry(
                node, publishedAt: date?.timestamp(assuming: orders.count == 1 ? orders.first : nil),
                at: address)
        }
        let distinct = Self.estimatingDates(of: all.uniqued { [$0.guid, $0.audio.whole] })
        entries = Array(distinct.sorted { ($0.time ?? .min) > ($1.time ?? .min) }.prefix(Self.entryLimit))
    }

    /// An undated entry goes just after the next older one that has a date, or else just before the oldest.
    private static func estimatingDates(of listed: [Entry]) -> [Entry] {
        let dates = listed.compactMap(\.publishedAt)
        guard let first = dates.first, let last = dates.last, dates.count < listed.count else {
            return listed
        }
        var oldestFirst = first < last ? listed : listed.reversed()
        var time = min(first, last) - Timestamp(listed.count)
        for place in oldestFirst.indices {
            time = oldestFirst[place].publishedAt ?? time + 1
            if oldestFirst[place].publishedAt == nil { oldestFirst[place].estimatedAt = time }
        }
        return oldestFirst.reversed()
    }
}

extension ParsedFeed.Entry {
    private static let formats: [(marks: [String], format: AudioFormat)] = [
        (["mpeg", "mp3"], .mp3), (["mp4", "m4a", "m4b", "m4v", "aac"], .aac), (["opus"], .opus),
        (["ogg", "oga"], .vorbis),
        (["flac"], .flac), (["wav"], .wav),
    ]

    var time: Timestamp? { publishedAt ?? estimatedAt }

    fileprivate init?(_ node: MarkupNode, publishedAt: Timestamp?, at address: WebAddress) {
        let links = node.all("atom:link").filter { $0.attributes["rel"] == "enclosure" }
        let files = (node.all("enclosure") + links + node.all("media:content")).compactMap {
            file -> (WebAddress, AudioFormat)? in
            guard let audio = (file.attributes["url"] ?? file.attributes["href"]).flatMap(address.resolving)
            else { return nil }
            return Self.format(of: audio, type: file.attributes["type"] ?? "").map { (audio, $0) }
        }
        guard let (audio, format) = files.first else { return nil }
        self.init(
            guid: node.text(of: "guid", "atom:id").map { String($0.unicodeScalars.prefix(2000)).flattened },
            title: node.text(of: "title", "atom:title", "itunes:title")?.asName ?? audio.path.split(
                separator: "/"
            ).last.map(String.init) ?? "…",
            audio: audio, format: format)
        self.publishedAt = publishedAt
        duration = node.text(of: "itunes:duration").flatMap(Milliseconds.init(clockTime:)).flatMap {
            $0 > 0 ? $0 : nil
        }
        picture = node["itunes:image"]?.attributes["href"].flatMap(address.resolvingWithCredentials)

        let notes = node.text(
            of: "content:encoded", "atom:content", "description", "atom:summary", "itunes:summary")
        extras.notes = notes.map { String($0.unicodeScalars.prefix(ShowNotes.lengthLimit)) }
        let preferred = ["vtt", "json", "srt", "subrip"]
        func rank(_ node: MarkupNode) -> Int {
            preferred.firstIndex { node.attributes["type"]?.contains($0) == true } ?? .max
        }
        extras.transcripts = node.all("podcast:transcript").sorted { rank($0) < rank($1) }.prefix(3)
            .compactMap { $0.attributes["url"].flatMap(address.resolving)?.whole }
        extras.chapterFile = node["podcast:chapters"]?.attributes["url"].flatMap(address.resolving)?.whole
        extras.chapters = (node["psc:chapters"]?.all("psc:chapter") ?? []).prefix(ParsedFeed.chapterLimit)
            .compactMap { mark in
                let start = mark.attributes["start"].flatMap(Milliseconds.init(clockTime:))
                return start.map { Chapter(title: mark.attributes["title"]?.asName ?? "…", start: $0) }
            }
    }

    /// A file's ending is more often right than the type that a feed gives it. `nil` for a picture or a document.
    private static func format(of audio: WebAddress, type: String) -> AudioFormat? {
        let ending = audio.path.lowercased().split(separator: ".").last.map(String.init)
        let type = type.lowercased()
        let known =
            formats.first { $0.marks.contains(ending ?? "") }
            ?? formats.first { $0.marks.contains(where: type.hasSuffix) }
        return known?.format ?? (type.isEmpty || type.hasPrefix("audio/") ? .mp3 : nil)
    }
}

extension MarkupNode {
    /// Of the first of these elements that has any.
    fileprivate func text(of names: String...) -> String? {
        names.lazy.compactMap { self[$0]?.text }.first { !$0.allSatisfy(\.isWhitespace) }
    }
}
