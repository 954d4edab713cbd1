import EarshotAPI
import EarshotModel
import Text

/// What the resolver makes of a folder.
struct ResolvedFolder {
    var albums: [ResolvedAlbum] = []
    /// The files whose text is in a legacy encoding, by number. It is `western` for text that seems garbled, but has
    /// been left as it is.
    var encodings: [Int64: TextEncoding] = [:]
    /// Why a cue sheet was not used, by the number of its file.
    var unusedCueSheets: [Int64: FailureCause] = [:]
}

/// An album, or as much of one as a folder holds.
struct ResolvedAlbum {
    let title: String
    let sortKey: String
    let musicBrainzID: String?
    let isCompilation: Bool
    /// The one under which it is filed.
    let artist: ArtistMention
    /// As written, when it names several artists.
    var jointCredit: String?
    /// Everyone on it, `artist` included.
    let appearances: [Appearance]
    var tracks: [ResolvedTrack]

    /// The stored album that the owner has made it a part of.
    var pinnedID: AlbumID? { tracks.first?.draft.pinnedAlbum }
}

/// An artist's part in an album.
struct Appearance {
    let artist: ArtistMention
    /// Whether it is their own album.
    let isMain: Bool
    let origin: ArtistOrigin
    var picture: ArtistPicture?
}

/// A span of a file.
struct ResolvedTrack {
    var draft: TrackDraft
    let artists: [ArtistMention]
    let artwork: ArtworkID?
    /// The number of its file of lyrics.
    let lyricsFile: Int64?
    let version: RecordingVersion
    /// The same song beside it, in a better format.
    let betterCopy: TrackTable.Place?
    let details: TrackDetails
    /// What it would be without the owner's corrections, if it has any.
    var uncorrected: TrackNames?
}

/// The names by which a track is recognised in another file.
struct TrackNames: Codable {
    let title: String
    let artist: String?
    let album: String
    let disc: Int?
    let number: Int?
}
