import EarshotAPI
import Networking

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
        try await release(id, waitLimit: nil).tracks
    }

    /// With its tracks, for a page that is waiting.
    public func album(_ id: String) async throws -> ListedAlbum {
        let reply = try await release(id, waitLimit: ServiceEndpoints.waitLimit)
        let credit = reply.release.credit
        var album = ListedAlbum(
            key: id, title: reply.release.title, credit: credit?.text ?? "",
            artists: credit?.artists.flatMap { [$0.id, $0.name] } ?? [])
        album.date = reply.release.year.map(String.init)
        album.tracks = reply.tracks.map { track in
            ListedSong(
                key: track.recordingID, title: track.title,
                artists: (track.credit ?? credit)?.artists.map(\.name) ?? [],
                duration: track.duration)
        }
        return album
    }

    private func release(_ id: String, waitLimit: Duration?) async throws -> ReleaseReply {
        var fetch = fetch("release/\(id)", ["inc": "recordings artist-credits"])
        fetch.waitLimit = waitLimit
        guard id.isMusicBrainzID, let reply: ReleaseReply = try await http.consult(Self.name, fetch) else {
            throw APIError(.notAtService(service: Self.name))
        }
        return reply
    }

    /// `nil` if it has no such artist.
    public func artist(_ id: String) async throws -> ArtistFacts? {
        guard id.isMusicBrainzID else { return nil }
        return try await http.consult(Self.name, fetch("artist/\(id)", ["inc": "aliases"]))
    }

    public struct ArtistFacts: Decodable, Sendable {
        private struct Alias: Decodable { let name: String }

        /// A two-letter code.
        public let country: String?
        private let name: String?
        private let aliases: [Alias]?

        public var otherNames: [String] { [name].compactMap(\.self) + (aliases ?? []).map(\.name) }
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
            throw APIError(.titleOrArtistNeeded)
        }
        return (clauses(required).map { "+\($0)" } + clauses(preferred)).joined(separator: " ")
    }

    private static let operators = Set(#"+-&|!(){}[]^"~*?:\/"#.unicodeScalars)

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
