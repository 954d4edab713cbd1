import EarshotAPI
import Networking

/// The pictures of MusicBrainz's releases.
public struct CoverArtArchive: Sendable {
    public static let usualAddress = "https://coverartarchive.org"
    private static let name = "The Cover Art Archive"

    private let site: WebAddress
    private let http: HTTPClient

    public init(at site: WebAddress, http: HTTPClient) {
        self.site = site
        self.http = http
    }

    /// With no `picture`, the front one, if there is any.
    public func cover(ofRelease id: String, picture: Int64?) -> Link? {
        let file = "\(picture.map(String.init) ?? "front")-500\(picture == nil ? "" : ".jpg")"
        return id.isMusicBrainzID
            ? Link(address: site.appending("release/\(id)/\(file)"), origin: .owner) : nil
    }

    /// The front ones first. Throws an `APIError`.
    public func pictures(of release: Release) async throws -> [PictureCandidate] {
        struct Reply: Decodable {
            struct Image: Decodable {
                let image: String
                let thumbnails: [String: String]?
                let types: [String]?
                let front: Bool?
            }
            let images: [Image]
        }
        guard release.id.isMusicBrainzID else { return [] }
        let folder = site.appending("release/\(release.id)")
        let images =
            try await (http.consult(Self.name, Fetch(folder, chosenBy: .owner)) as Reply?)?.images ?? []

        // The reply's own addresses are plain HTTP, and lead past a mirror.
        func address(of file: String) -> String {
            folder.appending(String(file.split(separator: "/").last ?? "")).description
        }
        return (images.filter { $0.front == true } + images.filter { $0.front != true }).map { image in
            let facts = [image.types?.first, release.year.map(String.init), release.country, release.format]
            return PictureCandidate(
                address: address(of: image.image),
                thumbnail: address(of: image.thumbnails?["large"] ?? image.thumbnails?["500"] ?? image.image),
                title: release.title, detail: facts.compactMap(\.self).joined(separator: " · "))
        }
    }
}
