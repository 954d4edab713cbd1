import Documents
import EarshotAPI
import Networking
import Text

extension LastFM {
    /// A way to name an artist to Last.fm.
    enum ArtistName {
        case musicBrainzID(String)
        case name(String)
    }

    /// In English if there is none in `language`. Empty if Last.fm does not know the artist.
    public func biography(of artist: Artist, in language: Language) async throws -> ArtistBiography {
        var names = [ArtistName.name(artist.name)]
        if let id = artist.musicBrainzID, id.isMusicBrainzID { names.insert(.musicBrainzID(id), at: 0) }
        do {
            for name in names {
                guard let found = try await page(of: name, in: language) else { continue }
                guard found.paragraphs.isEmpty, language != .en else { return found }
                return try await page(of: name, in: .en) ?? found
            }
            return ArtistBiography()
        } catch let refusal as Refusal {
            throw refusal.explained
        }
    }

    /// `nil` if it has no such artist.
    func page(
        of artist: ArtistName, in language: Language, isUnhurried: Bool = true
    ) async throws
        -> ArtistBiography?
    {
        let subject: KeyValuePairs<String, String> =
            switch artist {
            case .musicBrainzID(let id): ["mbid": id]
            // Last.fm decodes this parameter twice, and would read a "+" as a space.
            case .name(let name): ["artist": name.replacing("+", with: "%2B")]
            }
        var fetch = catalog.fetch(
            Self.path,
            ["method": "artist.getInfo", "api_key": key, "format": "json", "lang": language.rawValue])
        fetch.address = fetch.address.adding(subject)
        if isUnhurried { fetch.waitLimit = fetch.unhurried.waitLimit }
        do {
            let reply: ArtistReply = try await send(fetch)
            // Some MusicBrainz ids lead to the page of this placeholder.
            guard reply.artist.name != "[unknown]" else { return nil }
            return ArtistBiography(
                paragraphs: BiographyMarkup.paragraphs(in: reply.artist.bio?.content ?? ""),
                address: api.link(reply.artist.url)?.address.description)
        } catch let refusal as Refusal where refusal.code == .invalidParameters {
            return nil
        }
    }

    private struct ArtistReply: Decodable {
        struct Biography: Decodable { let content: String? }

        struct Details: Decodable {
            let name: String
            let url: String?
            let bio: Biography?
        }

        let artist: Details
    }
}

/// Last.fm's biographies are lines of text with some HTML in them.
private enum BiographyMarkup {
    /// In Unicode scalars.
    private static let lengthLimit = 32_000
    /// Every biography ends in this link and a note on the licence, even an empty one.
    private static let footer = Pattern(#"<a [^<>]{0,2000}>Read more on Last\.fm</a>[\s\S]*"#)
    private static let strayBracket = Pattern("<(?![A-Za-z/])")
    private static let unseen: Set = ["script", "style"]
    private static let blocks: Set = ["br", "p", "div", "li"]

    static func paragraphs(in markup: String) -> [String] {
        let body = String(markup.unicodeScalars.prefix(lengthLimit)).replacing(footer, with: "")
        let html = body.replacing(strayBracket, with: "&lt;").trimmedLines.joined(separator: "<br>")
        guard let root = MarkupNode(html: "<div>\(html)</div>") else { return [] }
        return text(of: root).trimmedLines.compactMap(\.flattened.nonEmpty)
    }

    private static func text(of node: MarkupNode) -> String {
        guard !unseen.contains(node.name) else { return "" }
        let parts = node.children.map { child in
            switch child {
            case .text(let words): words
            case .element(let element): text(of: element)
            }
        }
        return blocks.contains(node.name) ? "\n\(parts.joined())\n" : parts.joined()
    }
}
