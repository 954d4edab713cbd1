import EarshotModel

/// A change to the copies on the disk. One that names a copy that is not there does nothing.
public enum CopyChange: Equatable, Sendable {
    case remove(_ rendition: RenditionID)
    // codec: of as rendition
    case drop(segments: [Int], of: RenditionID)
    case keep(_ rendition: RenditionID)
    // codec: at as playedAt
    case notePlay(_ rendition: RenditionID, _ item: Item, at: Timestamp)
    case relabel(_ rendition: RenditionID, _ item: Item)
    /// `changedAt` is that of the bytes that were checked.
    // codec: changedAt as verifiedAt
    case noteVerified(_ rendition: RenditionID, _ item: Item, changedAt: Timestamp)
}

/// The two tiers on the disk: what they hold, and what has to go.
struct CacheInventory: Sendable {
    /// What is to be spared.
    struct Claims {
        /// Never evicted. Each is moved to the kept tier as soon as its length is known, in this order.
        let downloads: [RenditionID]
        /// What is playing or about to. It goes last.
        let upcoming: Set<RenditionID>
        let keepsPlayed: Bool
    }

    static let temporaryLifetime: Milliseconds = 7 * 24 * 60 * 60 * 1000

    private(set) var copies: [RenditionID: CachedCopy] = [:]
    /// Records that make no sense, which are removed.
    private var unsound: [RenditionID] = []
    /// All that the browser or the system lets the app store.
    var quota: ByteCount?
    private let limits: CacheLimits

    init(limits: CacheLimits) {
        self.limits = limits
    }

    /// A fifth of the quota is left for covers and lists.
    private var share: ByteCount { max(quota ?? .max, 0) / 5 * 4 }
    var temporaryLimit: ByteCount { min(limits.temporary, share / 4) }

    func keptLimit(wanting wanted: ByteCount) -> ByteCount {
        wanted.clamped(to: 0...(share - temporaryLimit))
    }

    func size(of tier: CachedCopy.Tier) -> ByteCount {
        copies.values.reduce(0) { $0 + ($1.tier == tier ? $1.size : 0) }
    }

    /// An estimate, until some of it has arrived.
    func length(of rendition: RenditionID, _ item: Item) -> ByteCount {
        copies[rendition]?.edition.length
            ?? min(item.size(at: rendition.profile.quality), Edition.lengths.upperBound)
    }

    mutating func replaceAll(with found: [CachedCopy]) {
        copies = [:]
        unsound = []
        for copy in found { set(copy, for: copy.rendition) }
    }

    mutating func set(_ copy: CachedCopy?, for rendition: RenditionID) {
        let isSound = copy.map { $0.isSound && $0.rendition == rendition } ?? true
        copies[rendition] = isSound ? copy : nil
        unsound.removeAll { $0 == rendition }
        if !isSound { unsound.append(rendition) }
    }

    /// The changes that put the tiers in order, and whether a download is left without room.
    func tidy(
        sparing claims: Claims, keptLimit wanted: ByteCount, at now: Timestamp
    ) -> (changes: [CopyChange], isFull: Bool) {
        let pinned = Set(claims.downloads)
        let loose = copies.values.filter { !pinned.contains($0.rendition) }.ordered { $0.goes(before: $1) }
        let outdone = outdone(by: claims.downloads, among: loose).filter { !claims.upcoming.contains($0) }
        guard unsound.isEmpty, outdone.isEmpty else {
            return ((unsound + outdone).map { .remove($0) }, false)
        }

        let (spare, upcoming) = loose.filter { $0.tier == .kept }.split {
            claims.upcoming.contains($0.rendition)
        }
        var kept = KeptTierBudget(
            room: copies.values.reduce(keptLimit(wanting: wanted)) {
                $0 - ($1.tier == .kept ? $1.edition.length : 0)
            }, evictable: spare + upcoming)
        kept.evictUntilItFits()

        let arriving = claims.downloads.compactMap { copies[$0] }.filter { $0.tier == .temporary }
        let isFull = !arriving.allSatisfy { kept.admit($0) }
        let (played, passing) = loose.filter { $0.tier == .temporary }.split {
            !(claims.keepsPlayed && $0.isVerified && $0.playedAt != nil)
        }
        for copy in played.reversed() { _ = kept.admit(copy, evictingOnlyBefore: copy.playedAt) }

        // What has just been promoted may still count here, so the temporary tier waits for the next round.
        guard kept.changes.isEmpty else { return (kept.changes, isFull) }
        return (trim(passing + played, sparing: claims.upcoming, at: now), isFull)
    }

    func temporaryCopies(sparing claims: Claims) -> [RenditionID] {
        let spared = claims.upcoming.union(claims.downloads)
        return copies.values.filter { $0.tier == .temporary && !spared.contains($0.rendition) }
            .ordered { $0.goes(before: $1) }.map { $0.rendition }
    }

    /// Kept copies of items that have since been downloaded in another version or quality.
    private func outdone(by downloads: [RenditionID], among loose: [CachedCopy]) -> [RenditionID] {
        var arrivals: [ItemID: Timestamp] = [:]
        for download in downloads where copies[download]?.isVerified == true {
            arrivals[download.item] = copies[download]?.changedAt
        }
        return loose.filter { $0.tier == .kept && $0.changedAt < arrivals[$0.rendition.item] ?? .min }
            .map { $0.rendition }
    }

    /// A tenth stays free, because the reader saves nothing that would take the tier past its limit.
    private func trim(
        _ loose: [CachedCopy], sparing upcoming: Set<RenditionID>, at now: Timestamp
    ) -> [CopyChange] {
        var excess = size(of: .temporary) - temporaryLimit / 10 * 9
        let oldestFirst = loose.ordered {
            $0.lastUsed == $1.lastUsed ? $0.goes(before: $1) : $0.lastUsed < $1.lastUsed
        }
        return oldestFirst.compactMap { copy in
            let hasExpired = copy.lastUsed <= now - Self.temporaryLifetime
            guard hasExpired || (excess > 0 && !upcoming.contains(copy.rendition)) else { return nil }
            excess -= copy.size
            return .remove(copy.rendition)
        }
    }
}

/// The kept tier's free room, and the changes that make more.
private struct KeptTierBudget {
    private var room: ByteCount
    /// The first to go comes last.
    private var evictable: [CachedCopy]
    private(set) var changes: [CopyChange] = []

    init(room: ByteCount, evictable: [CachedCopy]) {
        self.room = room
        self.evictable = evictable.reversed()
    }

    mutating func evictUntilItFits() {
        while room < 0, let copy = evictable.popLast() {
            room += copy.edition.length
            changes.append(.remove(copy.rendition))
        }
    }

    /// Evicts nothing for a copy that would not fit even so.
    mutating func admit(_ copy: CachedCopy, evictingOnlyBefore time: Timestamp? = nil) -> Bool {
        var lacking = copy.edition.length - room
        for other in evictable.reversed() where lacking > 0 {
            if let time, other.playedAt ?? .min >= time { break }
            lacking -= other.edition.length
        }
        guard lacking <= 0 else { return false }
        room -= copy.edition.length
        evictUntilItFits()
        changes.append(.keep(copy.rendition))
        return true
    }
}

extension CachedCopy {
    /// The least recently played first. Names break ties, so that no effect depends on a dictionary's order.
    func goes(before other: CachedCopy) -> Bool {
        if playedAt != other.playedAt { return playedAt ?? .min < other.playedAt ?? .min }
        return isOlder(than: other)
    }

    /// The higher quality, and then the newer. Playing does not disturb this order.
    func isBetter(than other: CachedCopy) -> Bool {
        let own = rendition.profile.quality
        let others = other.rendition.profile.quality
        return own == others ? other.isOlder(than: self) : own > others
    }

    private func isOlder(than other: CachedCopy) -> Bool {
        if changedAt != other.changedAt { return changedAt < other.changedAt }
        return rendition.sortKey < other.rendition.sortKey
    }
}

extension RenditionID {
    fileprivate var sortKey: (String, String, String) { (item.rawValue, version.rawValue, profile.rawValue) }
}

extension Array {
    /// Those for which it is false, and then those for which it is true.
    fileprivate func split(by isSecond: (Element) -> Bool) -> ([Element], [Element]) {
        (filter { !isSecond($0) }, filter(isSecond))
    }
}
