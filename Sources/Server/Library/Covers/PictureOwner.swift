import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport

/// The album or the artist that a `PictureSubject` names.
public enum PictureOwner: Sendable {
    case album(Album)
    case artist(Artist)

    var id: String {
        switch self {
        case .album(let album): album.id.rawValue
        case .artist(let artist): artist.id.rawValue
        }
    }

    fileprivate var artwork: ArtworkID? {
        switch self {
        case .album(let album): album.artwork
        case .artist(let artist): artist.artwork
        }
    }

    /// With `nil`, the music's own pictures count again.
    public func plan(showing artwork: ArtworkID?) -> PlannedEdit {
        let (kind, name): (Edit.Kind, String) =
            switch self {
            case .album(let album): (.albumCover, album.title)
            case .artist(let artist): (.artistPicture, artist.name)
            }
        var summary = EditSummary(subject: name)
        summary.artwork = artwork
        return PlannedEdit(
            kind, summary, [Correction(.picture, of: ID<PictureOwner>(rawValue: id), is: artwork?.rawValue)])
    }
}

extension LibraryReader {
    private static let pictureLimit = 200

    public func albumOrArtist(of subject: PictureSubject) throws -> PictureOwner {
        switch (subject.album, subject.artist) {
        case (let id?, nil): return .album(try album(id))
        case (nil, let id?): return .artist(try artist(id))
        default: throw APIError(.badRequest, "Specify either an album or an artist.")
        }
    }

    /// Those that were brought in, the latest first, and then those among the music.
    public func knownPictures(of subject: PictureSubject) throws -> [KnownPicture] {
        let owner = try albumOrArtist(of: subject)
        let kept = try db.all(
            """
            SELECT id, origin, width, height FROM picture WHERE subject = \(owner.id)
            ORDER BY number DESC LIMIT \(Self.pictureLimit)
            """
        ) { row in
            var picture = try KnownPicture(artwork: row["id"], origin: row["origin"])
            picture.size = try PictureSize(width: row["width"], height: row["height"])
            return picture
        }
        return try (kept + picturesAmongMusic(of: owner)).uniqued(by: \.artwork).map { picture in
            var picture = picture
            picture.isCurrent = picture.artwork == owner.artwork
            return picture
        }
    }

    private func picturesAmongMusic(of owner: PictureOwner) throws -> [KnownPicture] {
        // An artist's own picture often lies above their albums.
        let (albums, above): (SQL, SQL) =
            switch owner {
            case .album(let album): ("album.id = \(album.id)", "NULL")
            case .artist(let artist):
                (
                    "album.number IN (SELECT album FROM appearance WHERE artist = (SELECT number FROM artist WHERE id = \(artist.id)))",
                    "parent"
                )
            }
        return try db.all(
            """
            WITH own AS (SELECT file FROM \(everyTrack) AND \(albums) AND lost IS NULL),
            homes AS (SELECT DISTINCT folder FROM file WHERE number IN own)
            SELECT artwork, kind, min(name) AS name FROM file
            WHERE artwork IS NOT NULL AND NOT is_missing AND is_usable AND (number IN own OR kind = \(FileKind.picture))
            AND folder IN (SELECT folder FROM homes UNION SELECT \(above) FROM folder WHERE number IN homes)
            GROUP BY artwork ORDER BY kind, name LIMIT \(Self.pictureLimit)
            """
        ) { row in
            let isEmbedded = try row["kind"] == FileKind.audio
            var picture = try KnownPicture(artwork: row["artwork"], origin: isEmbedded ? .embedded : .folder)
            picture.fileName = try (row["name"] as FilePath).readable
            return picture
        }
    }
}
