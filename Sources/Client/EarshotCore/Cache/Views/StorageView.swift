import EarshotModel

/// The kept tier by album, and how each list's download is getting on.
public struct StorageView: Equatable, Sendable {
    public private(set) var albums: [StoredAlbum] = []
    public private(set) var lists: [DownloadProgress] = []
    /// Of all lists that have not arrived, if there are any.
    public private(set) var overall: DownloadProgress?
    public private(set) var keptSize: ByteCount = 0
    /// The listener's setting, or less if the device allows no more.
    public private(set) var keptLimit: ByteCount = 0
    public private(set) var temporarySize: ByteCount = 0
    public private(set) var isDiskFull = false
    /// Whether more was asked for than can be downloads at once.
    public private(set) var hasOverflowed = false

    init() {}

    init(of cache: Cache) {
        let inventory = cache.inventory
        let active = cache.downloads.active
        keptSize = inventory.size(of: .kept)
        temporarySize = inventory.size(of: .temporary)
        keptLimit = inventory.keptLimit(wanting: cache.settings.keptLimit)
        isDiskFull = cache.isDiskFull
        hasOverflowed = cache.hasOverflowed

        var groups = Grouped<StoredAlbum>()
        var tallies = Grouped<DownloadProgress>()
        var each: [DownloadProgress] = []
        for download in active {
            let copy = inventory.copies[download.rendition]
            let one = DownloadProgress(of: download, given: copy, in: cache)
            for list in download.shownLists {
                tallies.update(list, from: DownloadProgress(list: list)) { $0.add(one) }
            }
            each.append(one)
            groups.update(download.item.storageGroup, from: StoredAlbum(of: download.item)) {
                $0.add(download.item, copy, isDownload: true)
            }
        }
        let pinned = Set(active.map { $0.rendition })
        let played = inventory.copies.values.filter { $0.tier == .kept && !pinned.contains($0.rendition) }
        var counted = Set(active.map { $0.item.id })
        for copy in played.ordered(by: { $1.goes(before: $0) }) {
            guard let item = copy.item else { continue }
            // A track may be there in two qualities.
            let isFirst = copy.isKept && counted.insert(item.id).inserted
            groups.update(item.storageGroup, from: StoredAlbum(of: item)) {
                if isFirst { $0.add(item, copy, isDownload: false) } else { $0.size += copy.size }
            }
        }
        albums = groups.values
        lists = tallies.values
        let unfinished = Set(lists.filter { $0.state != .done }.map { $0.list })
        for (download, one) in zip(active, each) where download.lists.contains(where: unfinished.contains) {
            if overall == nil { overall = one } else { overall?.add(one) }
        }
    }
}

/// What the device keeps of one album.
public struct StoredAlbum: Equatable, Sendable {
    public let id: ListID
    public let albumID: AlbumID?
    public let title: String
    /// `nil` unless all of its tracks have the same.
    public private(set) var artist: String?
    public let artwork: ArtworkID?
    public fileprivate(set) var size: ByteCount = 0
    public private(set) var keptCount = 0
    /// Downloads that have yet to arrive.
    public private(set) var comingCount = 0
    /// Whether any of it was asked for, and so is never evicted.
    public private(set) var isDownload = false

    fileprivate init(of item: Item) {
        id = item.storageGroup
        albumID = item.albumID
        title = item.isEpisode ? item.title : item.album ?? item.title
        artist = item.artist
        artwork = item.artwork
    }

    fileprivate mutating func add(_ item: Item, _ copy: CachedCopy?, isDownload: Bool) {
        if item.artist != artist { artist = nil }
        size += copy?.size ?? 0
        if copy?.isKept == true { keptCount += 1 } else if isDownload { comingCount += 1 }
        self.isDownload = self.isDownload || isDownload
    }
}

/// One value for each list, in the order in which the lists first came up.
private struct Grouped<Value> {
    private(set) var values: [Value] = []
    private var places: [ListID: Int] = [:]

    mutating func update(
        _ list: ListID, from blank: @autoclosure () -> Value, _ change: (inout Value) -> Void
    ) {
        let place = places[list] ?? values.count
        if place == values.count {
            places[list] = place
            values.append(blank())
        }
        change(&values[place])
    }
}
