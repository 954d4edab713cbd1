import EarshotAPI
import Networking

/// Wikipedia, through MediaWiki's API.
public struct Wikipedia: Sendable {
    public struct Article: Sendable {
        public let title: String
        public let address: String?
        /// Plain, with `== Headings ==`.
        public let text: String
    }

    public static let usualAddress = "https://{language}.wikipedia.org"
    public static let name = "Wikipedia"

    private let site: WebAddress
    private let language: Language
    private let http: HTTPClient

    /// `nil` if the template is no address.
    public init?(at template: String, in language: Language, http: HTTPClient) {
        guard let site = WebAddress(template.replacing("{language}", with: language.rawValue)) else {
            return nil
        }
        self.site = site
        self.language = language
        self.http = http
    }

    /// The titles of the articles that fit best. Throws a `Trouble`.
    public func search(for topic: String) async throws -> [String] {
        let reply = try await ask(["list": "search", "srsearch": topic, "srlimit": "30", "srprop": ""])
        return reply.query?.search?.map(\.title) ?? []
    }

    /// `nil` for one that is missing, or that only lists other articles.
    public func article(titled title: String) async throws -> Article? {
        let reply = try await ask([
            "prop": "extracts|info|pageprops", "explaintext": "1", "inprop": "url",
            "ppprop": "disambiguation",
            "redirects": "1", "titles": title,
        ])
        guard let page = reply.query?.pages?.first, let text = page.extract,
            page.pageprops?.disambiguation == nil
        else { return nil }
        return Article(
            title: page.title, address: page.fullurl.flatMap { WebAddress($0) }?.description,
            text: text.withFormulasInLine(in: language))
    }

    private func ask(_ query: KeyValuePairs<String, String>) async throws -> Reply {
        let script = language == .zh ? "zh-cn" : language.rawValue
        let address = site.appending("w/api.php", query: query)
            .adding(["action": "query", "format": "json", "formatversion": "2", "variant": script])
        var fetch = Fetch(address, chosenBy: .owner)
        fetch.headers["User-Agent"] = http.serviceUserAgent
        let answer = try await http.call(Self.name, fetch)
        guard ![403, 429].contains(answer.status) || http.contact.text != nil else {
            let wayOut = "it allows more requests once the owner has given a contact, under External services"
            throw Trouble(.refused, Self.name, detail: "\(answer.statusAndExplanation()); \(wayOut)")
        }
        let reply: Reply = try answer.decoded(from: Self.name)
        if let error = reply.error { throw Trouble(.refused, Self.name, detail: error.info) }
        return reply
    }

    private struct Reply: Decodable {
        struct Query: Decodable {
            let search: [Page]?
            let pages: [Page]?
        }

        struct Page: Decodable {
            struct Properties: Decodable { let disambiguation: String? }

            let title: String
            let fullurl: String?
            let extract: String?
            let pageprops: Properties?
        }

        struct Failure: Decodable { let info: String? }

        let query: Query?
        let error: Failure?
    }
}
