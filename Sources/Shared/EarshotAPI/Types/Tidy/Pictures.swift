import EarshotModel

/// What a picture is for: either an album or an artist.
public struct PictureSubject: Codable, Equatable, Sendable {
    public var album: AlbumID?
    public var artist: ArtistID?

    public init(album: AlbumID? = nil, artist: ArtistID? = nil) {
        self.album = album
        self.artist = artist
    }
}

/// A picture that the server has. It is served like any cover.
public struct KnownPicture: Codable, Equatable, Sendable {
    public enum Origin: String, NamedCases, Codable {
        public static let typeName = "PictureOrigin"

        case embedded
        case folder
        case uploaded
        case fetched
        case chosen
    }

    public let artwork: ArtworkID
    public let origin: Origin
    /// Of the file among the music that holds it.
    public var fileName: String?
    /// Only of those that are not among the music.
    public var size: PictureSize?
    public var isCurrent = false

    public init(artwork: ArtworkID, origin: Origin) {
        self.artwork = artwork
        self.origin = origin
    }
}

/// In pixels, upright.
public struct PictureSize: Codable, Equatable, Sendable {
    public let width: Int
    public let height: Int

    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }
}

/// A picture on another server. A client shows it through `previewPicture`, and so contacts no stranger.
public struct PictureCandidate: Codable, Equatable, Sendable {
    public let address: String
    public let thumbnail: String
    /// Of the release, or of the page.
    public let title: String
    /// Such as "Front · 1997 · GB", or the name of the site.
    public let detail: String
    /// If the service says.
    public var size: PictureSize?

    public init(address: String, thumbnail: String, title: String, detail: String) {
        self.address = address
        self.thumbnail = thumbnail
        self.title = title
        self.detail = detail
    }
}

/// A candidate, as it is shown.
public struct PicturePreview: Codable, Equatable, Sendable {
    /// A small JPEG.
    public let base64: String
    /// Of the original. None if that cannot be had just now.
    public let size: PictureSize?

    public init(base64: String, size: PictureSize?) {
        self.base64 = base64
        self.size = size
    }
}

/// A JPEG, PNG, WebP, HEIC, AVIF, GIF or TIFF: either one that has been uploaded, or one to fetch.
public struct NewPicture: Codable, Sendable {
    public static let byteLimit = 64 << 20

    public let subject: PictureSubject
    public let upload: UploadID?
    /// It may also be a link to a result of Google Images, or a `data:` address.
    public let address: String?

    public init(subject: PictureSubject, upload: UploadID? = nil, address: String? = nil) {
        self.subject = subject
        self.upload = upload
        self.address = address
    }
}

/// The picture to show from now on.
public struct PictureChoice: Codable, Sendable {
    public let subject: PictureSubject
    /// With none, the music's own pictures count again.
    public let artwork: ArtworkID?
    /// With none, all of it.
    public let crop: Crop?

    public init(subject: PictureSubject, artwork: ArtworkID?, crop: Crop? = nil) {
        self.subject = subject
        self.artwork = artwork
        self.crop = crop
    }
}

/// A square of a picture.
public struct Crop: Codable, Equatable, Sendable {
    /// What the fractions below are out of.
    public static let whole = 10_000

    /// Clockwise, 0 to 3. The picture is turned first.
    public let quarterTurns: Int
    /// Where the square's centre is, as a fraction of the turned picture's width.
    public let x: Int
    /// The same, of its height.
    public let y: Int
    /// The square's side, as a fraction of the picture's shorter side.
    public let side: Int

    public init(quarterTurns: Int, x: Int, y: Int, side: Int) {
        self.quarterTurns = quarterTurns
        self.x = x
        self.y = y
        self.side = side
    }
}
