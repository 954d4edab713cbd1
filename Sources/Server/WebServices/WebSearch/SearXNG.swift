import EarshotAPI
import Networking
import Text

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
        struct Result: Decodable { let url: String? }
        let fetch = request(["q": topic, "format": "json", "language": language.rawValue], in: language)
        let answer = try await http.call(Self.name, fetch)
        guard answer.status != 403 else {
            throw Trouble(.refused, Self.name, cause: .jsonFormatOff)
        }
        let reply: Reply<Result> = try answer.decoded(from: Self.name)
        if let blockage = reply.blockage {
            throw Trouble(.refused, Self.name, cause: .searchEnginesFailed(serviceMessage: blockage))
        }
        return reply.results.compactMap { $0.url.flatMap { WebAddress($0) } }
    }

    /// Its limiter takes a request without these headers for a robot's.
    func request(_ query: KeyValuePairs<String, String>, in language: Language = .en) -> Fetch {
        var fetch = Fetch(site.appending("search", query: query), chosenBy: .owner)
        fetch.headers["Accept"] = "application/json, text/html;q=0.9"
        fetch.headers["Accept-Language"] = language.rawValue
        return fetch
    }

    struct Reply<Result: Decodable>: Decodable {
        enum CodingKeys: String, CodingKey {
            case results
            case failedEngines = "unresponsive_engines"
        }

        let results: [Result]
        /// The name of each, and its reason.
        let failedEngines: LenientList<[String]>?

        /// Why nothing was found, if that was not for lack of pages.
        var blockage: String? {
            let failed = (failedEngines?.all ?? []).map { $0.prefix(2).joined(separator: ": ") }
            guard results.isEmpty, !failed.isEmpty else { return nil }
            return failed.joined(separator: "; ").flattened.shortened(to: 300)
        }
    }
}
