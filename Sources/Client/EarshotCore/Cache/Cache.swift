import EarshotModel

/// Decides what audio the device fetches ahead, downloads, keeps and evicts. A `RangeReader` moves the bytes.
///
/// Events only record facts. `plan` then compares what is wanted with what the disk is known to hold, so what is
/// shown is never ahead of what is stored, and a launch after a crash is like any other.
public struct Cache: Sendable {
    /// How much has to be worked out again. Each includes those before it, and costs more.
    enum Staleness: Comparable {
        case nothing
        case plan
        /// Sizes and progress.
        case figures
        /// What to evict and to promote.
        case order
        case everything
    }

    static let downloadsAtOnce = 3
    private static let playsLimit = 50

    var settings = CacheSettings()
    var network = Connectivity()
    var inventory: CacheInventory
    var downloads = Downloads()
    var transfers = Transfers()
    var chooser: RenditionChooser
    var upcomingPlayback = UpcomingPlayback()
    var isOpen = false
    var isLeading = false
    /// Whether the next download would take the kept tier past its limit.
    var isFull = false
    var isDiskFull = false
    var hasOverflowed = false
    var offer: (view: DownloadOffer, items: [Item])?
    /// Items that the listener has removed from the device since the current track began.
    var declined: Set<ItemID> = []
    /// Plays that have yet to be noted in their copies, which may not exist yet.
    var plays: [(rendition: RenditionID, item: Item, time: Timestamp)] = []
    var episodes: (all: [Item], unheard: [Item])?
    var waitingSince: Timestamp?
    var corrections = ItemCorrections()
    var offlineDataUpdates = OfflineDataUpdates()
    var diskChanges = PendingDiskChanges()
    /// How many preloads may run side by side.
    let preloadsAtOnce: Int

    /// The downloads that have not arrived.
    var unfinished: [Download] = []
    /// The copies that are never evicted, in the order in which they were asked for.
    var pinned: [RenditionID] = []
    var staleness = Staleness.everything
    /// Whether the disk lacks some of the downloads or the settings, and when to write them again.
    var isUnsaved = false
    var resaving = Backoff()
    var wantsLead = false
    /// Tidying waits while the disk is busy.
    var isUntidy = true
    public internal(set) var stored = StoredView()
    public internal(set) var storage = StorageView()
    public internal(set) var preloading: [Preload] = []

    public init(decoders: Decoders = Decoders(), limits: CacheLimits = CacheLimits(), preloadsAtOnce: Int = 1)
    {
        chooser = RenditionChooser(decoders: decoders)
        inventory = CacheInventory(limits: limits)
        self.preloadsAtOnce = preloadsAtOnce
    }

    var networkKind: NetworkKind { network.kind(assumed: settings.assumedNetwork) }
    var deadlines: [Timestamp?] {
        [network.deadline, transfers.deadline, diskChanges.backoff.retryAt, resaving.retryAt]
    }

    mutating func handle(_ event: Event, at now: Timestamp) -> [Effect] {
        let before = (settings: settings, downloads: downloads, kind: networkKind, offline: network.isOffline)
        var effects = decide(event, at: now)
        let isSameNetwork = networkKind == before.kind && network.isOffline == before.offline
        if !isSameNetwork, !network.isOffline { transfers.resetRetries() }

        switch event {
        case .probed where isSameNetwork, .connectionInDoubt, .changed(_, isDone: true), .savedOfflineData:
            invalidate(.plan)
        case .filled:
            invalidate(.figures)
        case .copiesChanged:
            break
        case .settingsChanged, .opened, .downloadsChanged:
            invalidate(.everything)
        default:
            invalidate(.everything)
            if settings != before.settings { effects.append(.saveSettings(settings)) }
            effects += saveDownloads(since: before.downloads)
        }
        if case .opened = event { effects += relabel([]) }
        switch event {
        case .episodesChanged, .opened, .configure: effects += followEpisodes(at: now)
        default: break
        }
        return effects
    }

    private mutating func decide(_ event: Event, at now: Timestamp) -> [Effect] {
        switch event {
        case .settingsChanged(let new), .configure(let new):
            settings = new
        case .opened(let copies, let saved, let quota):
            isOpen = true
            inventory.quota = quota
            inventory.replaceAll(with: copies)
            downloads = Downloads(saved)
        case .copiesChanged(let copies, let removed):
            for copy in copies { take(copy, as: copy.rendition, at: now) }
            for rendition in removed { take(nil, as: rendition, at: now) }
        case .downloadsChanged(let saved):
            downloads = Downloads(saved)
        case .notSaved:
            isDiskFull = true
            isUnsaved = true
            resaving.fail(at: now)
        case .leads(let isNow):
            isLeading = isNow
            wantsLead = !isNow && upcomingPlayback.status.wantsSound
        case .networkChanged(let kind):
            network.reported = kind
            network.doubt()
        case .connectionInDoubt:
            network.suspect()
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
        case .episodesChanged(let all, let unheard):
            episodes = (all, unheard)
        case .episodesDeleted(let items):
            downloads.cancel(items, standing: [])
            return removeCopies(of: items)
        case .removeList(let list, _):
            return removeList(list)
        case .removeAlbum(let album, _):
            return removeAlbum(album)
        case .removeItems(let items, _):
            return remove(Set(items))
        case .clear:
            return clear()
        case .retry:
            tryAgain()
        case .filled(let token):
            settleFill(token, at: now)
        case .checked(let manifest, let hashes, let token):
            settleCheck(token, manifest, hashes, at: now)
        case .savedOfflineData(let isDone):
            offlineDataUpdates.settle(isDone: isDone)
        case .found(let item, let token):
            settleLookUp(token, item, at: now)
        case .failed(let fault, let token):
            if let transfer = transfers.finish(token) { fail(transfer, fault, at: now) }
        case .changed(let token, let isDone):
            if diskChanges.settle(token, isDone: isDone, at: now), !isDone { isDiskFull = true }
        case .probed(let token, let isLocal):
            network.settle(token, isLocal: isLocal, at: now)
        }
        return []
    }

    /// Most news of a copy is only that some more of it has arrived.
    private mutating func take(_ copy: CachedCopy?, as rendition: RenditionID, at now: Timestamp) {
        let old = inventory.copies[rendition]
        inventory.set(copy, for: rendition)
        let new = inventory.copies[rendition]
        guard copy != old else { return }
        if new?.size ?? 0 > old?.size ?? 0 { network.noteArrival(at: now) }
        if old?.isWhole == true || new?.isWhole == true { return invalidate(.everything) }
        invalidate(old?.tier == .kept && new?.tier == .kept ? .figures : .order)
    }

    mutating func invalidate(_ part: Staleness) {
        staleness = max(staleness, part)
    }

    /// The server has been heard from, at launch or again.
    mutating func noteConnection() {
        network.regain()
        tryAgain()
        invalidate(.everything)
    }

    mutating func tryAgain() {
        transfers.resetRetries()
        offlineDataUpdates.tryAgain()
        isDiskFull = false
        resaving = Backoff()
        wantsLead = !downloads.all.isEmpty
    }

    mutating func saveDownloads(since old: Downloads) -> [Effect] {
        guard downloads.all != old.all else { return [] }
        let (changed, removed) = downloads.difference(from: old)
        return [.saveDownloads(changed, removed: removed)]
    }

    /// Brings `chooser` up to date, which the player needs before `plan` can follow it. Says whether it had to.
    @discardableResult
    mutating func review() -> Bool {
        guard staleness == .everything else { return false }
        staleness = .order
        let whole = inventory.copies.values.filter { $0.isWhole }.ordered { $0.isBetter(than: $1) }
        let active = downloads.active
        unfinished = active.filter { inventory.copies[$0.rendition]?.isKept != true }
        // What a download is to replace stays until it has.
        let awaited = Set(unfinished.map { $0.item.id })
        let standIns = whole.filter { $0.isKept && awaited.contains($0.rendition.item) }
        pinned = (active.map { $0.rendition } + standIns.map { $0.rendition })

        chooser.quality = networkKind == .wifi ? settings.wifiQuality : settings.mobileQuality
        chooser.isOffline = network.isOffline
        chooser.isCostly = networkKind == .mobile
        chooser.stored = [:]
        let isDownload = Set(pinned).contains
        for copy in whole {
            chooser.stored[copy.rendition.item, default: []].append(
                RenditionChooser.Stored(rendition: copy.rendition, isDownload: isDownload(copy.rendition)))
        }
        stored = StoredView(of: whole)
        return true
    }

    mutating func note(_ new: UpcomingPlayback, at now: Timestamp) -> [Effect] {
        let old = upcomingPlayback
        guard new != old else { return [] }
        upcomingPlayback = new
        invalidate(new.item?.id == old.item?.id ? .plan : .order)
        if new.status != old.status { waitingSince = new.status == .loading ? now : nil }
        if new.status.wantsSound, !old.status.wantsSound {
            wantsLead = true
            declined = []
        }
        if new.item?.id != old.item?.id { declined = [] }
        guard new.status == .playing, let item = new.item, let rendition = new.loaded, item.is(.cacheable),
            old.status != .playing || old.loaded != rendition
        else { return [] }

        plays = plays.filter { $0.rendition != rendition }.suffix(Self.playsLimit - 1)
        plays.append((rendition, item, now))
        corrections.forget(item.id)
        invalidate(.order)
        // If it is streaming, the server has that version, and a download of another is out of date.
        let before = downloads
        guard !chooser.has(rendition), downloads.update(item, onlyOnWiFi: true, for: chooser.decoders) else {
            return []
        }
        invalidate(.everything)
        review()
        return saveDownloads(since: before)
    }
}

extension CachedCopy {
    /// What a green tick stands for.
    var isKept: Bool { tier == .kept && isVerified }
}
