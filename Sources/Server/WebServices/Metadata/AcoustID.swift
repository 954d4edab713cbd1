import EarshotAPI
import EarshotModel
import Networking

/// The service that leads from a Chromaprint to MusicBrainz's recordings.
public struct AcoustID: Sendable {
    public static let usualAddress = "https://api.acoustid.org"
    /// It allows three requests a second.
    public static let interval = Duration.milliseconds(350)
    private static let name = "AcoustID"
    private static let leastScore = 0.5

    private let site: WebAddress
    private let key: String
    private let http: HTTPClient
    private let rateLimit: RateLimit

    public init(at site: WebAddress, key: String, http: HTTPClient, rateLimit: RateLimit) {
        self.site = site
        self.key = key
        self.http = http
        self.rateLimit = rateLimit
    }

    /// One for each album of each recording. Throws an `APIError`.
    public func identities(of chromaprint: String, lasting duration: Milliseconds) async throws -> [Identity]
    {
        var fetch = Fetch(site.appending("v2/lookup"), chosenBy: .owner)
        fetch.rateLimit = rateLimit
        fetch.post(form: [
            "client": key, "duration": "\(duration / 1000)", "fingerprint": chromaprint,
            "meta": "recordings releasegroups releases tracks compress",
        ])
        return try await (http.search(Self.name, fetch) as Reply).identities
    }

    struct Reply: Decodable {
        struct Result: Decodable {
            let score: Double?
            let recordings: [Recording]?
        }

        let results: [Result]

        var identities: [Identity] {
            results.filter { $0.score ?? 0 >= leastScore }.flatMap { $0.recordings ?? [] }.flatMap(
                \.identities)
        }
    }

    struct Artist: Decodable {
        let id: String
        let name: String
        let joinphrase: String?
    }

    struct Recording: Decodable {
        let id: String
        /// It knows some only by their ids.
        let title: String?
        /// In seconds.
        let duration: Double?
        let artists: [Artist]?
        let releasegroups: [Album]?

        fileprivate var identities: [Identity] {
            guard let title else { return [] }
            let alone = Identity(
                recordingID: id, title: title, credit: artists?.credit,
                duration: duration.flatMap { Milliseconds(exactly: ($0 * 1000).rounded()) })
            let released = (releasegroups ?? []).compactMap { $0.firstRelease(of: alone) }
            return released.isEmpty ? [alone] : released
        }
    }

    /// Whatever is the same as one level up is left out.
    struct Album: Decodable {
        let title: String?
        let artists: [Artist]?
        let releases: [Edition]?

        fileprivate func firstRelease(of recording: Identity) -> Identity? {
            guard let edition = releases?.min(by: { $0.date?.year ?? .max < $1.date?.year ?? .max }) else {
                return nil
            }
            let medium = edition.mediums?.first
            var release = Release(id: edition.id, title: edition.title ?? title ?? recording.title)
            release.credit = artists?.credit ?? recording.credit
            release.year = edition.date?.year
            release.country = edition.country
            release.format = medium?.format
            var identity = recording
            identity.release = release
            identity.disc = medium?.position
            identity.number = medium?.tracks?.first?.position
            return identity
        }
    }

    struct Edition: Decodable {
        struct Day: Decodable { let year: Int? }
        struct Place: Decodable { let position: Int? }

        struct Medium: Decodable {
            let position: Int?
            let format: String?
            let tracks: [Place]?
        }

        let id: String
        let title: String?
        let country: String?
        let date: Day?
        let mediums: [Medium]?
    }
}

extension [AcoustID.Artist] {
    fileprivate var credit: ArtistCredit? {
        ArtistCredit(joining: map { (.init(id: $0.id, name: $0.name, sortName: nil), $0.joinphrase) })
    }
}
