import EarshotAPI
import EarshotModel
import Foundation
import Networking

/// The open record of what people listen to. Its new releases need no key.
public struct ListenBrainz: ReleaseSource, ScrobblingService {
    public static let service = OutsideService.listenBrainz
    public static let usualAddress = "https://api.listenbrainz.org"
    public static let batchLimit = 100

    private let api: ServiceEndpoints

    public init(_ setup: ServiceSetup, http: HTTPClient) throws {
        api = try ServiceEndpoints(setup, usually: Self.usualAddress, onePer: .milliseconds(200), http: http)
    }

    public func test() async throws {
        let _: Releases = try await api.http.search(api.name, releases(ofDays: 1))
    }

    /// By their MusicBrainz ids. Those that have a cover come first, and among them the newest.
    public func newReleases() async throws -> [ListedAlbum] {
        let reply: Releases = try await api.http.search(api.name, releases(ofDays: 21).unhurried)
        let releases = reply.payload.releases.all.filter(\.id.isMusicBrainzID)
        return releases.sorted {
            ($0.picture == nil ? 0 : 1, $0.date ?? "") > ($1.picture == nil ? 0 : 1, $1.date ?? "")
        }
        .map { release in
            var album = ListedAlbum(
                key: release.id, title: release.title, credit: release.credit,
                artists: (release.artists ?? []) + [release.credit])
            album.date = release.date
            album.archivedCover = release.picture.map { (release.coverRelease ?? release.id, $0) }
            return album
        }
    }

    /// The name of the token's owner.
    public func account(of token: String) async throws -> String {
        guard let name = try await owner(of: token) else {
            throw APIError(.listenBrainzTokenInvalid)
        }
        return name
    }

    private func owner(of token: String) async throws -> String? {
        struct Reply: Decodable {
            enum CodingKeys: String, CodingKey {
                case valid
                case name = "user_name"
            }

            let valid: Bool
            let name: String?
        }
        let answer = try await api.http.ask(api.name, signed(api.fetch("1/validate-token"), with: token))
        let reply: Reply? = answer.status == 401 ? nil : try answer.reply(from: api.name, hiding: token)
        return reply?.valid == true ? reply?.name : nil
    }

    public func submit(_ listens: [Listen], token: String) async throws -> ScrobbleVerdict {
        struct Reply: Decodable { let status: String }
        var fetch = signed(api.fetch("1/submit-listens"), with: token)
        let body: [String: Any] = [
            "listen_type": listens.count == 1 ? "single" : "import", "payload": listens.map(\.json),
        ]
        fetch.body = Array(try JSONSerialization.data(withJSONObject: body, options: .sortedKeys))
        fetch.headers["Content-Type"] = "application/json"
        let answer = try await api.http.ask(api.name, fetch)
        if answer.status == 400 { return .rejected }
        if answer.status == 401 {
            let reason = answer.explanation(hiding: token) ?? "HTTP 401"
            guard !reason.lowercased().contains("token"), try await owner(of: token) != nil else {
                return .wrongToken
            }
            // The account is paused, or its e-mail address is not verified.
            return .paused(reason: reason)
        }
        guard try (answer.reply(from: api.name, hiding: token) as Reply?)?.status == "ok" else {
            throw APIError(.serviceDown(service: api.name, cause: .invalidResponse))
        }
        return .accepted
    }

    private func releases(ofDays days: Int) -> Fetch {
        api.fetch("1/explore/fresh-releases/", ["days": "\(days)", "past": "true", "future": "false"])
    }

    private func signed(_ request: Fetch, with token: String) -> Fetch {
        var fetch = request
        fetch.headers["Authorization"] = "Token \(token)"
        return fetch
    }

    private struct Releases: Decodable {
        struct Payload: Decodable { let releases: LenientList<Release> }

        struct Release: Decodable {
            enum CodingKeys: String, CodingKey {
                case id = "release_mbid"
                case title = "release_name"
                case credit = "artist_credit_name"
                case artists = "artist_mbids"
                case date = "release_date"
                case picture = "caa_id"
                case coverRelease = "caa_release_mbid"
            }

            let id: String
            let title: String
            let credit: String
            let artists: [String]?
            let date: String?
            let picture: Int64?
            /// The release that has the picture, which may be another edition.
            let coverRelease: String?
        }

        let payload: Payload
    }
}

extension Listen {
    fileprivate var json: [String: Any] {
        var details: [String: Any] = [
            "submission_client": API.appName, "submission_client_version": API.version,
        ]
        details["duration_ms"] = duration
        var track: [String: Any] = ["artist_name": artist, "track_name": title, "additional_info": details]
        track["release_name"] = album
        return ["listened_at": playedAt / 1000, "track_metadata": track]
    }
}
