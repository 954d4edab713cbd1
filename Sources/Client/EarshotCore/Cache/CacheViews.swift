import EarshotModel

/// What changes seldom: the network, the settings and the question that the download button asks.
public struct CacheView: Equatable, Sendable {
    /// Whether this device can cache at all.
    public let isOpen: Bool
    public let isOffline: Bool
    public let network: NetworkKind
    /// Whether the device itself names its network. If not, the listener may.
    public let isNetworkReported: Bool
    public let settings: CacheSettings
    public let offer: DownloadOffer?
}

/// Asks in which quality to download a list.
public struct DownloadOffer: Equatable, Sendable {
    public struct Choice: Equatable, Sendable {
        public let quality: Quality
        /// An estimate, without what is on the device already.
        public let size: ByteCount
    }

    public let list: ListID
    public let name: String
    public let choices: [Choice]
    /// Whether all of it has been asked for before.
    public let isAskedFor: Bool
}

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
        title = item.is(.spoken) ? item.title : item.album ?? item.title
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

/// How far some downloads are.
public struct DownloadProgress: Equatable, Sendable {
    /// Where tracks differ, the last of these stands for all.
    public enum State: String, NamedCases {
        public static let typeName = "DownloadState"

        case done
        case failed
        case waitingForWiFi
        case noRoom
        case running
        case offline
        case diskFull
    }

    public let list: ListID
    public private(set) var state = State.done
    public private(set) var count = 0
    public private(set) var doneCount = 0
    public private(set) var percent = 0
    /// The lowest among them.
    public private(set) var quality = Quality.source
    /// Why one of them failed.
    public private(set) var fault: TransferFault?
    private var size: ByteCount = 0
    private var expectedSize: ByteCount = 0

    fileprivate init(list: ListID) {
        self.list = list
    }

    fileprivate init(of download: Download, given copy: CachedCopy?, in cache: Cache) {
        list = download.item.storageGroup
        count = 1
        quality = download.profile.quality
        add(size: copy?.size ?? 0, of: cache.inventory.length(of: download.rendition, download.item))
        if copy?.isKept == true {
            doneCount = 1
        } else {
            state =
                cache.isDiskFull
                ? .diskFull : cache.network.isOffline ? .offline : cache.obstacle(to: download) ?? .running
            fault = cache.transfers.failure(of: download.rendition)
        }
    }

    fileprivate mutating func add(_ other: DownloadProgress) {
        state = State.allCases.last { $0 == state || $0 == other.state } ?? state
        count += other.count
        doneCount += other.doneCount
        fault = fault ?? other.fault
        quality = min(quality, other.quality)
        add(size: other.size, of: other.expectedSize)
    }

    private mutating func add(size arrived: ByteCount, of expected: ByteCount) {
        size += arrived
        expectedSize += expected
        percent = Int(size * 100 / max(expectedSize, 1))
    }
}

/// A preload that is under way.
public struct Preload: Equatable, Sendable {
    public let title: String
    public let priority: PreloadPriority
    public let percent: Int
}

extension Cache {
    public var view: CacheView {
        CacheView(
            isOpen: isOpen, isOffline: network.isOffline, network: networkKind,
            isNetworkReported: network.reported != nil, settings: settings, offer: offer?.view)
    }
}

extension CachedCopy {
    /// How much it has of the segments of those bytes, or of all.
    func percent(of bytes: Range<ByteCount>?) -> Int {
        let segments = sizes.indices.filter { bytes?.overlaps(edition.bytes(ofSegment: $0)) ?? true }
        let wanted = segments.reduce(0) { $0 + edition.bytes(ofSegment: $1).length }
        return Int(segments.reduce(0) { $0 + sizes[$1] } * 100 / max(wanted, 1))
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
