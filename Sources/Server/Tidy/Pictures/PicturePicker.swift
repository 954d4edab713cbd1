import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Media
import ServerCore
import SystemSupport
import WebServices

/// Brings in pictures for albums and artists, and sets the one that the owner chooses.
public struct PicturePicker: Sendable {
    /// The longer side of a kept picture, which leaves room to crop.
    private static let keptSide = 3000

    let musicLibrary: MusicLibrary
    let covers: Covers
    let uploads: Uploads
    let outside: MetadataServices
    let store: PictureStore
    let thumbnailer = Thumbnailer(threads: 2)
    let disk = BlockingPool(name: "uploaded-pictures", threads: 1)

    public func add(_ new: NewPicture, viewer: Viewer) async throws -> KnownPicture {
        let owner = try await musicLibrary.read(for: viewer) { try $0.albumOrArtist(of: new.subject) }
        let original: [UInt8]
        switch (new.upload, try new.address.map(PictureAddress.init)) {
        case (let upload?, nil): original = try await read(upload, of: viewer.user.id)
        case (nil, .web(let address)?): original = try await download(address)
        case (nil, .inline(let bytes)?): original = bytes
        default: throw APIError(.badRequest, "Specify either an upload or an address.")
        }
        return try await keep(
            upright(original), for: owner, from: new.upload == nil ? .fetched : .uploaded)
    }

    /// A picture among the music is copied, so that the choice outlasts its file.
    public func choose(_ choice: PictureChoice, viewer: Viewer) async throws -> EditOutcome {
        let (owner, source) = try await musicLibrary.read(for: viewer) { library in
            try (library.albumOrArtist(of: choice.subject), choice.artwork.map { try library.source(of: $0) })
        }
        var chosen: ArtworkID?
        if let source {
            var jpeg = try await covers.original(of: source)
            if source.kind != .kept { jpeg = try await upright(jpeg) }
            if let crop = choice.crop { jpeg = try await cut(crop, from: jpeg) }
            chosen = try await keep(jpeg, for: owner, from: .chosen).artwork
        }
        return try await musicLibrary.applyEdit(for: viewer) { [chosen] in
            try $0.albumOrArtist(of: choice.subject).plan(showing: chosen)
        }
    }

    public func set(_ cover: PlaylistCover, of playlist: PlaylistID, viewer: Viewer) async throws -> Playlist
    {
        var picture: (jpeg: [UInt8], size: PictureSize)?
        if let base64 = cover.base64 {
            guard let bytes = Data(base64Encoded: base64) else {
                throw APIError(.badRequest, "The field \"base64\" must hold the picture's bytes in Base64.")
            }
            let jpeg = try await upright(Array(bytes), side: ArtworkSize.large.side)
            picture = (jpeg, try await size(of: jpeg))
        }
        try await store.setCover(picture, of: playlist, for: viewer, in: musicLibrary)
        return try await musicLibrary.read(for: viewer) { try $0.playlist(playlist) }
    }

    func size(of picture: [UInt8]) async throws -> PictureSize {
        let (width, height) = try await thumbnailer.size(of: picture)
        return PictureSize(width: width, height: height)
    }

    /// Without its metadata, and so without where it was taken.
    func upright(
        _ picture: [UInt8], side: Int = keptSide, quality: Thumbnailer.Quality = .forKeeping
    ) async throws -> [UInt8] {
        do {
            return try await thumbnailer.jpeg(of: picture, side: side, quality: quality)
        } catch Thumbnailer.Failure.tooManyPixels {
            throw APIError(.pictureHasTooManyPixels(megapixels: Int(Thumbnailer.pixelLimit / 1_000_000)))
        } catch Thumbnailer.Failure.unreadable {
            throw APIError(.notAPicture)
        }
    }

    private func read(_ upload: UploadID, of user: UserID) async throws -> [UInt8] {
        do {
            return try await uploads.use(upload, of: user) { path in
                try await disk.run { try path.contents(limit: NewPicture.byteLimit) }
            }
        } catch let error as FileError where error.code == .tooLarge {
            throw APIError(.pictureTooLarge(megabytes: Int(NewPicture.byteLimit >> 20)))
        }
    }

    private func cut(_ crop: Crop, from jpeg: [UInt8]) async throws -> [UInt8] {
        let (left, top, side) = try await crop.square(in: size(of: jpeg))
        return try await thumbnailer.square(
            of: jpeg, quarterTurns: crop.quarterTurns, left: left, top: top, side: side)
    }

    private func keep(
        _ jpeg: [UInt8], for owner: PictureOwner, from origin: KnownPicture.Origin
    ) async throws -> KnownPicture {
        try await store.keep(jpeg, of: size(of: jpeg), for: owner, from: origin)
    }
}

extension Crop {
    /// In the pixels of the turned picture. A square that would reach over an edge is moved back in.
    func square(in size: PictureSize) throws -> (left: Int, top: Int, side: Int) {
        guard (0...3).contains(quarterTurns), [x, y, side].allSatisfy((0...Self.whole).contains), side > 0
        else {
            throw APIError(.badRequest, "A crop has 0 to 3 quarter turns, and fractions of \(Self.whole).")
        }
        let (width, height) =
            quarterTurns.isMultiple(of: 2) ? (size.width, size.height) : (size.height, size.width)
        let pixels = max(min(width, height) * side / Self.whole, 1)
        func start(around centre: Int, of length: Int) -> Int {
            min(max(length * centre / Self.whole - pixels / 2, 0), length - pixels)
        }
        return (start(around: x, of: width), start(around: y, of: height), pixels)
    }
}
