import EarshotAPI
import HTTPClient

/// The open music encyclopaedia. Every call throws an `APIError`.
public struct MusicBrainz: Sendable {
    public static let usualAddress = "https://musicbrainz.org"
    /// It allows one request a second. The rest is for requests that travel at different speeds.
    public static let interval = Duration.milliseconds(1100)
    public static let variousArtists = "89ad4ac3-39f7-470e-963a-56509c546377"
    private static let name = "MusicBrainz"
    private static let resultLimit = "25"

    private let site: WebAddress
    private let http: HTTPClient
    private let rateLimit: RateLimit

    /// One `rateLimit` must serve the whole server.
    public init(at site: WebAddress, http: HTTPClient, rateLimit: RateLimit) {
        self.site = site
        self.http = http
        self.rateLimit = rateLimit
    }

    /// One for each release of each recording, in MusicBrainz's order.
    public func recordings(
        titled title: String, by artist: String, on album: String
    ) async throws -> [Identity] {
        struct Reply: Decodable { let recordings: [RecordingReply] }
        let query = try Self.query(
            requiring: ["recording": title, "artist": artist], preferring: ["release": album])
        let reply: Reply = try await http.search(
            Self.name, fetch("recording", ["query": query, "limit": Self.resultLimit]))
        return reply.recordings.flatMap(\.identities)
    }

    public func releases(titled title: String, by artist: String) async throws -> [Release] {
        struct Reply: Decodable { let releases: [ReleaseReply] }
        let query = try Self.query(requiring: ["release": title, "artist": artist])
        let reply: Reply = try await http.search(
            Self.name, fetch("release", ["query": query, "limit": Self.resultLimit]))
        return reply.releases.map(\.release)
    }

    /// In order.
    public func tracks(ofRelease id: String) async throws -> [Identity] {
        guard let reply: ReleaseReply = try await lookUp("release", id, ["inc": "recordings artist-credits"])
        else {
            throw APIError(.notFound, "\(Self.name) has no such release. Search again.")
        }
        return reply.tracks
    }

    /// A two-letter code, if it has one.
    public func country(ofArtist id: String) async throws -> String? {
        struct Reply: Decodable { let country: String? }
        return try await (lookUp("artist", id) as Reply?)?.country
    }

    /// In Lucene's syntax, in which nothing that was typed is an operator.
    static func query(
        requiring required: KeyValuePairs<String, String>,
        preferring preferred: KeyValuePairs<String, String> = [:]
    ) throws -> String {
        func clauses(_ fields: KeyValuePairs<String, String>) -> [String] {
            fields.compactMap { field, text in
                // AND, OR and NOT are words like any other in small letters.
                let escaped = text.lowercased().unicodeScalars.map {
                    operators.contains($0) ? "\\\($0)" : "\($0)"
                }
                return text.allSatisfy(\.isWhitespace) ? nil : "\(field):(\(escaped.joined()))"
            }
        }
        guard !clauses(required).isEmpty else {
            throw APIError(.badRequest, "Give a title or an artist to search for.")
        }
        return (clauses(required).map { "+\($0)" } + clauses(preferred)).joined(separator: " ")
    }

    private static let operators = Set(#"+-&|!(){}[]^"~*?:\/"#.unicodeScalars)

    private func lookUp<Reply: Decodable>(
        _ kind: String, _ id: String, _ query: KeyValuePairs<String, String> = [:]
    ) async throws -> Reply? {
        id.isMusicBrainzID ? try await http.consult(Self.name, fetch("\(kind)/\(id)", query)) : nil
    }

    private func fetch(_ path: String, _ query: KeyValuePairs<String, String>) -> Fetch {
        var fetch = Fetch(
            site.appending("ws/2/\(path)", query: query).adding(["fmt": "json"]), chosenBy: .owner)
        fetch.rateLimit = rateLimit
        return fetch
    }
}

extension String {
    /// Whether it has the form of one, and so is safe in an address.
    public var isMusicBrainzID: Bool {
        utf8.count == 36 && allSatisfy { $0 == "-" || $0.isHexDigit }
    }
}
