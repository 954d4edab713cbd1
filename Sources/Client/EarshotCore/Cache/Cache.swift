import EarshotModel

/// Decides what audio the device fetches ahead, downloads, keeps and evicts. A `RangeReader` moves the bytes.
///
/// Events only record facts. `plan` then compares what is wanted with what the disk is known to hold, so what is
/// shown is never ahead of what is stored, and a launch after a crash is like any other.
public struct Cache: Sendable {
    static let downloadsAtOnce = 3
    private static let playsLimit = 50

    var settings = CacheSettings()
    var network = Network()
    var inventory: Inventory
    var downloads = Downloads()
    var transfers = Transfers()
    var supply: Supply
    var outlook = Outlook()
    var isOpen = false
    var isLeading = false
    /// Whether the next download would take the kept tier past its limit.
    var isFull = false
    var isDiskFull = false
    var hasOverflowed = false
    var offer: (view: DownloadOffer, items: [Item])?
    /// Items that the listener has removed from the device, and has not played since.
    var declined: Set<ItemID> = []
    /// Plays that have yet to be noted in their copies, which may not exist yet.
    var plays: [(rendition: RenditionID, item: Item, time: Timestamp)] = []
    var waitingSince: Timestamp?
    var chores = Chores()
    /// How many preloads may run side by side.
    let preloadsAtOnce: Int

    /// The downloads that have not arrived.
    var unfinished: [Download] = []
    var needsReview = true
    var needsTidying = true
    var needsPlan = true
    public internal(set) var stored = StoredView()
    public internal(set) var storage = StorageView()
    public internal(set) var preloading: [Preload] = []

    public init(decoders: Decoders = Decoders(), limits: CacheLimits = CacheLimits(), preloadsAtOnce: Int = 1)
    {
        supply = Supply(decoders: decoders)
        inventory = Inventory(limits: limits)
        self.preloadsAtOnce = preloadsAtOnce
    }

    var networkKind: NetworkKind { network.kind(assumed: settings.assumedNetwork) }
    var deadlines: [Timestamp?] { [network.deadline, transfers.deadline, chores.backoff.retryAt] }

    mutating func handle(_ event: Event, at now: Timestamp) -> [Effect] {
        let before = (settings: settings, downloads: downloads, kind: networkKind, offline: network.isOffline)
        var effects = decide(event, at: now)
        if networkKind != before.kind || (before.offline && !network.isOffline) { transfers.forgiveAll() }
        (needsReview, needsTidying, needsPlan) = (true, true, true)

        switch event {
        case .settingsChanged, .opened, .downloadsChanged:
            break
        default:
            if settings != before.settings { effects.append(.saveSettings(settings)) }
            effects += saveDownloads(since: before.downloads)
        }
        return effects
    }

    private mutating func decide(_ event: Event, at now: Timestamp) -> [Effect] {
        switch event {
        case .settingsChanged(let new), .configure(let new):
            settings = new
        case .opened(let copies, let saved, let quota):
            (isOpen, inventory.quota) = (true, quota)
            inventory.replaceAll(with: copies)
            downloads = Downloads(saved)
        case .copiesChanged(let copies, let removed):
            for copy in copies { inventory.set(copy, for: copy.rendition) }
            for rendition in removed { inventory.set(nil, for: rendition) }
        case .downloadsChanged(let saved):
            downloads = Downloads(saved)
        case .diskIsFull:
            isDiskFull = true
        case .leads(let isNow):
            isLeading = isNow
        case .networkChanged(let kind):
            network.reported = kind
            network.doubt()
        case .connectionLost:
            network.lose(at: now)
        case .askFor(let list, let name, let items, let isLongPress):
            askFor(list, named: name, items, isLongPress: isLongPress, at: now)
        case .download(let quality, let waitsForWiFi):
            acceptOffer(at: quality, waitsForWiFi: waitsForWiFi, now: now)
        case .dismissOffer:
            offer = nil
        case .keepUpToDate(let list, let isOn):
            keepUpToDate(list, isOn)
        case .listed(let list, let items):
            follow(list, holding: items, at: now)
        case .removeList(let list, _):
            return removeList(list)
        case .removeAlbum(let album, _):
            return removeAlbum(album)
        case .clear:
            return clear()
        case .retry:
            tryAgain()
        case .filled(let token):
            settleFill(token, at: now)
        case .checked(let manifest, let hashes, let token):
            settleCheck(token, manifest, hashes, at: now)
        case .found(let item, let token):
            settleLookUp(token, item, at: now)
        case .failed(let fault, let token):
            if let transfer = transfers.finish(token) { fail(transfer, fault, at: now) }
        case .changed(let token, let isDone):
            if chores.settle(token, isDone: isDone, at: now), !isDone { isDiskFull = true }
        case .probed(let token, let isLocal):
            network.settle(token, isLocal: isLocal, at: now)
        }
        return []
    }

    /// The server has been heard from, at launch or again.
    mutating func noteConnection() {
        network.regain()
        tryAgain()
        (needsReview, needsTidying, needsPlan) = (true, true, true)
    }

    mutating func wake() {
        needsPlan = true
    }

    mutating func tryAgain() {
        transfers.forgiveAll()
        isDiskFull = false
    }

    mutating func saveDownloads(since old: Downloads) -> [Effect] {
        guard downloads.all != old.all else { return [] }
        let (changed, removed) = downloads.difference(from: old)
        return [.saveDownloads(changed, removed: removed)]
    }

    /// Brings `supply` up to date, which the player needs before `plan` can follow it.
    mutating func review() {
        guard needsReview else { return }
        needsReview = false
        let active = downloads.active
        let pinned = Set(active.map { $0.rendition })
        unfinished = active.filter { inventory.copies[$0.rendition]?.isKept != true }

        supply.quality = networkKind == .wifi ? settings.wifiQuality : settings.mobileQuality
        (supply.isOffline, supply.stored) = (network.isOffline, [:])
        let whole = inventory.copies.values.filter { $0.isWhole }.sorted {
            let qualities = ($0.rendition.profile.quality, $1.rendition.profile.quality)
            return qualities.0 == qualities.1 ? $1.goes(before: $0) : qualities.0 > qualities.1
        }
        for copy in whole {
            supply.stored[copy.rendition.item, default: []].append(
                Supply.Stored(rendition: copy.rendition, isDownload: pinned.contains(copy.rendition)))
        }
        stored = StoredView(of: whole)
    }

    mutating func note(_ new: Outlook, at now: Timestamp) -> [Effect] {
        let old = outlook
        guard new != old else { return [] }
        (outlook, needsPlan) = (new, true)
        if new.item?.id != old.item?.id { needsTidying = true }
        if new.status != old.status { waitingSince = new.status == .loading ? now : nil }
        if new.status == .playing, let item = new.item, let rendition = new.loaded,
            old.status != .playing || old.loaded != rendition, item.is(.cacheable)
        {
            declined.remove(item.id)
            plays =
                plays.filter { $0.rendition != rendition }.suffix(Self.playsLimit - 1) + [
                    (rendition, item, now)
                ]
            needsTidying = true
        }
        return isOpen && !isLeading && new.status.wantsSound && !old.status.wantsSound ? [.takeLead] : []
    }
}

extension Copy {
    /// What a green tick stands for.
    var isKept: Bool { tier == .kept && isVerified }
}
