import EarshotModel

/// What is whole on the device.
public struct StoredView: Equatable, Sendable {
    /// Verified, and in the kept tier. These get the tick.
    public private(set) var kept: [ItemID] = []
    /// With no network, all but these is dimmed.
    public private(set) var playable: [ItemID] = []
    public private(set) var albums: [AlbumID] = []
    public private(set) var artists: [ArtistID] = []
    public private(set) var artwork: [ArtworkID] = []

    init(of whole: [CachedCopy] = []) {
        kept = whole.filter { $0.isKept }.map { $0.rendition.item }
        playable = whole.map { $0.rendition.item }
        let items = whole.compactMap { $0.item }
        albums = items.compactMap { $0.albumID }.uniqued { $0 }
        artists = items.compactMap { $0.artistID }.uniqued { $0 }
        artwork = items.compactMap { $0.artwork }.uniqued { $0 }
    }
}
