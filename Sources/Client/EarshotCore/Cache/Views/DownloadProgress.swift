import EarshotModel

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

    init(list: ListID) {
        self.list = list
    }

    init(of download: Download, given copy: CachedCopy?, in cache: Cache) {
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

    mutating func add(_ other: DownloadProgress) {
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
