import EarshotModel

/// Bytes that should be on the device, and how much that matters.
struct WantedBytes: Equatable, Sendable {
    let item: Item
    let rendition: RenditionID
    /// `nil` for all of them, checked against the manifest.
    var bytes: Range<ByteCount>?
    var priority = PreloadPriority.normal
}

/// How soon some bytes will be needed.
public enum PreloadPriority: String, NamedCases, Comparable {
    public static let typeName = "PreloadPriority"

    case low
    case normal
    case high

    public static func < (less: Self, more: Self) -> Bool {
        less != more && (less == .low || more == .high)
    }
}

/// Decides what to fetch before it is needed, the most pressing first.
struct Preloader {
    /// The start of a track, which is enough to begin it at once.
    static let headLength = 3 * Manifest.segmentLength
    private static let tailLength: ByteCount = 128 * 1024
    private static let headCount = 3
    /// With less than this of the playing track on the device, everything else makes way for it.
    private static let shortLead: Milliseconds = 10_000
    private static let longLead: Milliseconds = 30_000

    let upcomingPlayback: UpcomingPlayback
    let chooser: RenditionChooser
    let inventory: CacheInventory
    /// Items that the listener has just removed from the device.
    let declined: Set<ItemID>
    let keepsPlayed: Bool
    let fetchesAhead: Bool

    var wants: [WantedBytes] {
        let current = [upcomingPlayback.item].compactMap {
            $0.flatMap { want($0, as: upcomingPlayback.loaded) }
        }
        let upcoming = upcomingPlayback.upcoming.compactMap { want($0) }
        let next = upcoming.prefix(1).flatMap { opening(of: $0, .high) }
        let later = upcoming.prefix(Self.headCount).dropFirst().flatMap { opening(of: $0, .normal) }
        let wantsCurrent = fetchesAhead || (keepsPlayed && upcomingPlayback.loaded != nil)
        let wholes = (wantsCurrent ? current : []) + (fetchesAhead ? upcoming : [])
        return current.compactMap { lead(of: $0, Self.shortLead, .high) } + next
            + current.compactMap { lead(of: $0, Self.longLead, .normal) } + later
            + affordable(wholes) + (keepsPlayed ? unchecked : [])
    }

    /// A file as it is may have its length or its index at the end, as Ogg does, where a player looks first.
    private func opening(of want: WantedBytes, _ priority: PreloadPriority) -> [WantedBytes] {
        let head = want.narrowed(to: 0..<Self.headLength, priority)
        guard want.rendition.profile == .original,
            let length = inventory.copies[want.rendition]?.edition.length
        else { return [head] }
        return [head, want.narrowed(to: max(length - Self.tailLength, 0)..<length, priority)]
    }

    /// What has been played to its end can be kept once it is checked.
    private var unchecked: [WantedBytes] {
        inventory.copies.values.filter { $0.playedAt != nil && $0.verifiedAt != $0.changedAt && $0.isWhole }
            .ordered { $1.goes(before: $0) }
            .compactMap { copy in copy.item.flatMap { want($0, as: copy.rendition) } }
    }

    private func want(_ item: Item, as rendition: RenditionID? = nil) -> WantedBytes? {
        guard item.is(.cacheable), !declined.contains(item.id) else { return nil }
        return WantedBytes(item: item, rendition: rendition ?? chooser.rendition(of: item), priority: .low)
    }

    /// Bytes are taken to be spread evenly over time.
    private func lead(
        of current: WantedBytes, _ time: Milliseconds, _ priority: PreloadPriority
    ) -> WantedBytes? {
        guard size(of: current) > 0 else { return nil }
        let length = size(of: current)
        let seconds = max(current.item.length / 1000, 1)
        func place(at time: Milliseconds) -> ByteCount { min(time / 1000, seconds) * (length / seconds + 1) }
        return current.narrowed(
            to: place(at: upcomingPlayback.position)..<place(at: upcomingPlayback.position + time), priority)
    }

    /// As many as the temporary tier can hold without evicting one for another.
    private func affordable(_ wholes: [WantedBytes]) -> [WantedBytes] {
        var room = inventory.temporaryLimit / 5 * 4
        return Array(
            wholes.prefix { want in
                if inventory.copies[want.rendition]?.tier != .kept { room -= size(of: want) }
                return room >= 0
            })
    }

    private func size(of want: WantedBytes) -> ByteCount {
        inventory.length(of: want.rendition, want.item)
    }
}

extension WantedBytes {
    fileprivate func narrowed(to bytes: Range<ByteCount>, _ priority: PreloadPriority) -> WantedBytes {
        WantedBytes(item: item, rendition: rendition, bytes: bytes, priority: priority)
    }
}
