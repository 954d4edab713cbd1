import EarshotModel

/// The latest names and covers of items that the owner has corrected, for the copies that a device holds.
struct ItemCorrections: Sendable {
    /// More than a queue and the downloads can hold together.
    private static let countLimit = 3 * Entry.countLimit

    private var items: [ItemID: Item] = [:]

    var isEmpty: Bool { items.isEmpty }

    init(_ corrected: [Item] = []) {
        add(corrected)
    }

    mutating func add(_ corrected: [Item]) {
        if items.count + corrected.count > Self.countLimit { items = [:] }
        for item in corrected { items[item.id] = item }
    }

    /// The device has been given the item since, with names that a scan may have changed again.
    mutating func forget(_ item: ItemID) {
        items[item] = nil
    }

    /// Its audio stays as it is, so that nothing is interrupted or fetched again.
    func applied(to old: Item) -> Item {
        guard let label = items[old.id] else { return old }
        var new = old
        new.title = label.title
        new.artist = label.artist
        new.album = label.album
        new.artwork = label.artwork
        new.albumID = label.albumID
        new.artistID = label.artistID
        new.trackArtistID = label.trackArtistID
        new.classical = label.classical
        new.capabilities = label.capabilities
        return new
    }
}
