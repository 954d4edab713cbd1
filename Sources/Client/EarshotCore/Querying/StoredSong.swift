import EarshotModel

/// What a list needs to know of a song on the device, as the server last described it.
public struct StoredSong: Equatable, Sendable {
    /// The id of the song, album or artist that stands for it in the list.
    public let row: String
    /// The place of the row's name in alphabetical order, which takes the platform's collation tables.
    public var nameRank: Int
    /// The same for the row's artist.
    public var artistRank: Int
    /// The same for the song's album.
    public var albumRank = 0
    /// That of the row, as is the next. 0 is none.
    public var rating = 0
    public var isFavourite = false
    public var format = AudioFormat.other
    public var bitDepth: Int?
    public var genres: [String] = []
    public var region: String?
    public var year: Int?
    public var duration: Milliseconds?
    public var addedAt: Timestamp?
    public var playCount: Int?
    public var lastPlayedAt: Timestamp?

    public init(row: String, nameRank: Int, artistRank: Int) {
        self.row = row
        self.nameRank = nameRank
        self.artistRank = artistRank
    }

    var isLossless: Bool { format.isLossless(bitDepth: bitDepth) }
}
