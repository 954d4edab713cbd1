import EarshotModel

/// What a device saves together with an item's audio: all that leads to the item, or is shown with it.
///
/// A shell also saves the covers of the item, and of any `album` and `artist`.
public struct OfflineData: Equatable, Sendable {
    /// One answer of the server's.
    public enum Resource: Equatable, Sendable {
        case allArtists
        case allAlbums
        case allSeries
        case artist(_ artist: ArtistID)
        case albumsOf(_ artist: ArtistID)
        case album(_ album: AlbumID)
        case tracks(_ album: AlbumID)
        case searchKeys(_ item: ItemID)
        case lyrics(_ item: ItemID)
        case transcript(_ item: Item)
        case episode(_ item: ItemID)
        case showNotes(_ item: ItemID)
    }

    /// The lists that browsing starts from. Without them, the item does not count as downloaded.
    public private(set) var required: [Resource] = [.allArtists, .allAlbums]
    /// The server may refuse these, as when a track has no lyrics. Only a lost connection is a failure.
    public private(set) var optional: [Resource] = []

    init(for item: Item) {
        optional.append(.searchKeys(item.id))
        if let album = item.albumID { optional += [.album(album), .tracks(album)] }
        if let artist = item.artistID { optional += [.artist(artist), .albumsOf(artist)] }
        if item.isAudiobook {
            optional.append(.transcript(item))
        } else if item.is(.spoken) {
            required.append(.allSeries)
            optional.append(.transcript(item))
            if item.is(.relayed) { optional += [.episode(item.id), .showNotes(item.id)] }
        } else {
            optional.append(.lyrics(item.id))
        }
    }
}
