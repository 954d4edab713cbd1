import EarshotModel

/// The id of an album or of a playlist.
public typealias ListID = ID<[Item]>

extension ListID {
    /// For several songs at once. Each is then a list of its own.
    public static var songs: ListID { ListID(rawValue: "songs") }
    /// For several albums at once. Each track is then listed under its own album.
    public static var albums: ListID { ListID(rawValue: "albums") }
}

/// An item that the listener has asked to have on the device. It stays on record once it has arrived.
public struct Download: Equatable, Sendable {
    static let version = 1

    public var item: Item
    public var profile: Profile
    /// No two have the same, so it gives their order.
    public let askedAt: Timestamp
    public var waitsForWiFi: Bool
    /// Those that it was asked for with.
    public var lists: [ListID]
    /// Remembered only so that a playlist that keeps itself downloaded does not bring it back.
    public var isCancelled = false

    var rendition: RenditionID { RenditionID(of: item, as: profile) }

    fileprivate mutating func ask(
        for new: Item, as wanted: Profile, in list: ListID, waitsForWiFi waits: Bool, insists: Bool
    ) {
        if !lists.contains(list) { lists.append(list) }
        // One list does not lower the quality that another was given.
        let mayReplace = insists && (lists == [list] || wanted.quality >= profile.quality)
        guard mayReplace || new.audioVersion != item.audioVersion else { return }
        item = new
        profile = wanted
        waitsForWiFi = waits
    }
}

/// All that the listener has asked for, first in, first out.
struct Downloads: Sendable {
    static let countLimit = Entry.countLimit

    private(set) var all: [Download]

    init(_ saved: [Download] = []) {
        all = saved.uniqued { $0.item.id }.ordered { $0.askedAt < $1.askedAt }
    }

    var active: [Download] { all.filter { !$0.isCancelled } }

    /// Returns whether there was room for all. If it `insists`, it also overrules what was chosen or cancelled before.
    mutating func add(
        _ wanted: [(item: Item, profile: Profile)], to list: ListID, waitsForWiFi: Bool, insists: Bool,
        at now: Timestamp
    ) -> Bool {
        if insists {
            let items = Set(wanted.map { $0.item.id })
            all.removeAll { $0.isCancelled && items.contains($0.item.id) }
        }
        var places: [ItemID: Int] = [:]
        for (place, download) in all.enumerated() { places[download.item.id] = place }

        for (item, profile) in wanted {
            let list =
                list == .albums
                ? item.storageGroup : list == .songs ? ListID(rawValue: item.id.rawValue) : list
            if let place = places[item.id] {
                all[place].ask(for: item, as: profile, in: list, waitsForWiFi: waitsForWiFi, insists: insists)
            } else if all.count < Self.countLimit {
                let time = max(now, min(all.last?.askedAt ?? 0, .max - 1) + 1)
                places[item.id] = all.count
                all.append(
                    Download(
                        item: item, profile: profile, askedAt: time, waitsForWiFi: waitsForWiFi, lists: [list]
                    ))
            } else {
                return false
            }
        }
        return true
    }

    /// Takes the list off those for which `isDropped`. One that is in no other list ends.
    mutating func release(from list: ListID, where isDropped: (Download) -> Bool) {
        for place in all.indices where isDropped(all[place]) { all[place].lists.removeAll { $0 == list } }
        all.removeAll { $0.lists.isEmpty }
    }

    mutating func cancel(_ items: Set<ItemID>, standing: [ListID]) {
        for place in all.indices where items.contains(all[place].item.id) {
            all[place].lists.removeAll { !standing.contains($0) }
            all[place].isCancelled = true
        }
        all.removeAll { $0.lists.isEmpty }
    }

    /// Takes back a removal. What has been asked for again since stays as it is.
    mutating func restore(_ removed: [Download]) {
        var restored: [ItemID: Download] = [:]
        for download in removed { restored[download.item.id] = download }
        for place in all.indices {
            guard let old = restored.removeValue(forKey: all[place].item.id) else { continue }
            all[place].lists += old.lists.filter { !all[place].lists.contains($0) }
            all[place].isCancelled = false
        }
        self = Downloads(
            all + removed.filter { restored[$0.item.id] != nil }.prefix(max(Self.countLimit - all.count, 0)))
    }

    /// Goes over to another version of an item, unless that is only a clip. Returns whether there was a change.
    mutating func update(_ item: Item, onlyOnWiFi: Bool, for decoders: Decoders) -> Bool {
        guard item.is(.cacheable), let place = all.firstIndex(where: { $0.item.id == item.id }),
            all[place].item.audioVersion != item.audioVersion
        else { return false }
        all[place].item = item
        all[place].profile = decoders.profile(for: item, at: all[place].profile.quality)
        if onlyOnWiFi { all[place].waitsForWiFi = true }
        return true
    }

    mutating func relabel(_ corrections: ItemCorrections) {
        for place in all.indices { all[place].item = corrections.applied(to: all[place].item) }
    }

    /// What has to be written to make the stored records of `old` these.
    func difference(from old: Downloads) -> (changed: [Download], removed: [ItemID]) {
        var before: [ItemID: Download] = [:]
        for download in old.all { before[download.item.id] = download }
        let changed = all.filter { before.removeValue(forKey: $0.item.id) != $0 }
        return (changed, old.all.map { $0.item.id }.filter { before[$0] != nil })
    }
}
