import EarshotAPI
import Networking

/// The owner's own web search.
public struct SearXNG: Sendable {
    public static let name = "SearXNG"

    let site: WebAddress
    let http: HTTPClient

    public init(at site: WebAddress, http: HTTPClient) {
        self.site = site
        self.http = http
    }

    /// The pages that fit best. Throws a `Trouble`.
    public func search(for topic: String, in language: Language) async throws -> [WebAddress] {
        struct Reply: Decodable {
            struct Result: Decodable { let url: String? }
            let results: [Result]
        }
        let address = site.appending(
            "search", query: ["q": topic, "format": "json", "language": language.rawValue])
        let answer = try await http.call(Self.name, Fetch(address, chosenBy: .owner))
        guard answer.status != 403 else {
            throw Trouble(.refused, Self.name, detail: "add json to search.formats in its settings.yml")
        }
        return try (answer.decoded(from: Self.name) as Reply).results.compactMap {
            $0.url.flatMap { WebAddress($0) }
        }
    }
}
