import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Networking
import SystemSupport
import Text
import WebServices

// Pictures on other servers.
extension PicturePicker {
    private static let releaseLimit = 5
    private static let candidateLimit = 60
    /// How like the library's names a release's must be.
    private static let leastLikeness = 0.5
    /// Enough for the header of nearly any picture.
    private static let headerLength = 256 * 1024

    /// Each release's first picture, and then the rest. It fails only if nothing at all could be had.
    public func archivePictures(of subject: PictureSubject, viewer: Viewer) async throws -> [PictureCandidate]
    {
        let releases = try await releases(
            of: musicLibrary.read(for: viewer) { try $0.albumOrArtist(of: subject) })
        let archive = try await outside.archive()
        let answers = await withTaskGroup(of: (Int, Result<[PictureCandidate], any Error>).self) { group in
            for (place, release) in releases.prefix(Self.releaseLimit).enumerated() {
                group.addTask { (place, await Result(awaiting: { try await archive.pictures(of: release) })) }
            }
            return await group.reduce(into: []) { $0.append($1) }.sorted { $0.0 < $1.0 }.map(\.1)
        }
        var lists: [[PictureCandidate]] = []
        for case .success(let list) in answers where !list.isEmpty { lists.append(list) }
        for case .failure(let error) in answers where lists.isEmpty { throw error }
        return Array((lists.map { $0[0] } + lists.flatMap { $0.dropFirst() }).prefix(Self.candidateLimit))
    }

    public func webPictures(of topic: String) async throws -> [PictureCandidate] {
        let topic = try MatchRanking(title: topic, artist: nil).title
        guard !topic.isEmpty else { throw APIError(.searchEmpty) }
        let found = try await outside.searxng().pictures(of: topic)
        return Array(found.uniqued(by: \.address).prefix(Self.candidateLimit))
    }

    public func preview(_ candidate: PictureCandidate) async throws -> PicturePreview {
        guard let thumbnail = WebAddress(candidate.thumbnail), let original = WebAddress(candidate.address)
        else {
            throw APIError(.invalidPictureAddress)
        }
        async let size = candidate.size == nil ? measure(original) : candidate.size
        let jpeg = try await upright(download(thumbnail), side: ArtworkSize.medium.side, quality: .forShowing)
        return PicturePreview(base64: Data(jpeg).base64EncodedString(), size: await size)
    }

    /// Throws an `APIError` that says why not.
    func download(_ address: WebAddress, firstBytes count: Int? = nil) async throws -> [UInt8] {
        var fetch = try await outside.fetch(of: address)
        fetch.byteLimit = NewPicture.byteLimit
        fetch.timeLimit = .seconds(60)
        fetch.pauseLimit = .seconds(5)
        fetch.headers["Accept"] = "image/jpeg, image/png, image/webp, image/*;q=0.8"
        fetch.headers["Range"] = count.map { "bytes=0-\($0 - 1)" }
        let cause: FailureCause
        do {
            let answer = try await outside.http.send(fetch)
            if answer.isSuccess { return answer.body }
            cause = .httpStatus(status: answer.status, serviceMessage: nil)
        } catch FetchError.privateAddress {
            throw APIError(.pictureOnPrivateNetwork(host: address.host))
        } catch FetchError.tooLarge(let limit) {
            throw APIError(.pictureTooLarge(megabytes: max(limit >> 20, 1)))
        } catch let error as FetchError {
            cause = error.failureCause
        }
        throw APIError(.pictureFetchFailed(host: address.host, cause: cause))
    }

    /// The size is only a help in choosing, and choosing reports what is wrong with the original.
    private func measure(_ address: WebAddress) async -> PictureSize? {
        try? await size(of: download(address, firstBytes: Self.headerLength))
    }

    private func releases(of owner: PictureOwner) async throws -> [Release] {
        switch owner {
        case .album(let album):
            let own = album.musicBrainzID.map { [Release(id: $0, title: album.title)] } ?? []
            let ranking = try MatchRanking(
                title: album.title, artist: album.isCompilation ? nil : album.artistName)
            do {
                let found = try await outside.musicBrainz().releases(
                    titled: ranking.title, by: ranking.artist)
                let alike = ranking.sorted(found, for: album).filter {
                    NameSimilarity(to: album.title).of($0.title) >= Self.leastLikeness
                }
                return (alike.filter { $0.id == album.musicBrainzID } + own + alike).uniqued(by: \.id)
            } catch is APIError where !own.isEmpty {
                return own
            }
        case .artist(let artist):
            let found = try await outside.musicBrainz().releases(titled: "", by: artist.name)
            return found.uniqued(by: \.title.nameKey)
        }
    }
}
