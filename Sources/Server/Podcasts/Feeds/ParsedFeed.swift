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
    /// The newest first. Those with nothing to play are left out.
    let entries: [Entry]

    /// Throws an `APIError`. It keeps a thread busy.
    init(_ bytes: [UInt8], servedAs mediaType: String = "", at address: WebAddress) throws {
        let root = MarkupNode(xml: TextFile.text(of: bytes, servedAs: mediaType), prefixes: Self.prefixes)
        guard let channel = root?.name == "atom:feed" ? root : root?["channel"] else {
            throw APIError(
                .notAFeed,
                "What \(address.host) sends is not a podcast's feed. Look for the link that says RSS.")
        }
        title = channel.text(of: "title", "atom:title", "itunes:title")?.asName ?? address.host
        author = (channel.text(of: "itunes:author") ?? channel["atom:author"]?.text(of: "atom:name"))?.asName
        summary = channel.text(of: "description", "itunes:summary", "atom:subtitle").flatMap {
            ShowNotes(markup: $0).opening
        }
        picture =
            (channel["itunes:image"]?.attributes["href"] ?? channel["image"]?.text(of: "url")
            ?? channel.text(of: "atom:logo"))
            .flatMap(address.resolving)
        guid = channel.text(of: "podcast:guid")?.asName
        newAddress = channel.text(of: "itunes:new-feed-url").flatMap(address.resolving)

        let all = (channel.all("item") + channel.all("atom:entry")).compactMap { Entry($0, at: address) }
        let distinct = all.uniqued { [$0.guid, $0.audio.whole] }
        entries = Array(distinct.sorted { $0.publishedAt ?? 0 > $1.publishedAt ?? 0 }.prefix(Self.entryLimit))
    }
}

extension ParsedFeed.Entry {
    private static let formats: [(marks: [String], format: AudioFormat)] = [
        (["mpeg", "mp3"], .mp3), (["mp4", "m4a", "m4b", "m4v", "aac"], .aac), (["opus"], .opus),
        (["ogg", "oga"], .vorbis),
        (["flac"], .flac), (["wav"], .wav),
    ]

    fileprivate init?(_ node: MarkupNode, at address: WebAddress) {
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
        publishedAt = node.text(of: "pubdate", "atom:published", "atom:updated", "dc:date").flatMap(
            Timestamp.init(feedDate:))
        duration = node.text(of: "itunes:duration").flatMap(Milliseconds.init(clockTime:)).flatMap {
            $0 > 0 ? $0 : nil
        }
        picture = node["itunes:image"]?.attributes["href"].flatMap(address.resolving)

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
