import EarshotModel
import Networking

/// An album, as a service lists it.
public struct ListedAlbum: Sendable {
    /// The service's own id.
    public let key: String
    public let title: String
    /// As it is written.
    public let credit: String
    /// Their names or MusicBrainz ids.
    public let artists: [String]
    public var cover: Link?
    /// In place of that, from a service whose covers are in the Cover Art Archive.
    public var archivedCover: (release: String, picture: Int64)?
    /// As much of YYYY-MM-DD as is known.
    public var date: String?
    public var tracks: [ListedSong] = []

    public init(key: String, title: String, credit: String, artists: [String]) {
        self.key = key
        self.title = title
        self.credit = credit
        self.artists = artists
    }
}

/// A song, as a service lists it.
public struct ListedSong: Sendable {
    /// The service's own id.
    public let key: String
    public let title: String
    public let artists: [String]
    public let duration: Milliseconds?
    public var album: String?
    public var cover: Link?

    public init(key: String, title: String, artists: [String], duration: Milliseconds?) {
        self.key = key
        self.title = title
        self.artists = artists
        self.duration = duration.flatMap { (1...(1 << 32)).contains($0) ? $0 : nil }
    }

    public var credit: String { artists.joined(separator: ", ") }
}

extension String {
    /// Whether it could be a service's id, and so is safe in an address.
    var isPlainKey: Bool {
        (1...64).contains(utf8.count)
            && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
    }
}
