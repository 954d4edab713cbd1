import Database
import EarshotModel

/// An item whose audio is on another server.
public struct OutsideItem: Sendable {
    /// Its raw value starts the id, so that the library's own items are told apart with no look-up.
    public enum Kind: String, CaseIterable, Sendable {
        case song = "netease"
        case station
        case episode

        public func id(_ key: String) -> ItemID { ItemID(rawValue: "\(rawValue)-\(key)") }
    }

    /// How much of it its service lets be heard.
    public enum Offer: String, Sendable {
        case whole
        case clip
        case withheld
    }

    /// Given `outside_item_view` as `outside`.
    public static let columns: SQL = """
        outside.id, outside.kind, outside.address, outside.title, outside.artist, outside.album, outside.artwork,
        outside.duration, outside.format, outside.size, offer, clip_length
        """

    public let item: Item
    public let kind: Kind
    /// Of a station or an episode.
    public let address: String?

    public init(row: Row) throws {
        let offer: Offer = try row["offer"]
        kind = try row["kind"]
        address = try row["address"]
        let capabilities: [Capability] =
            switch (kind, offer) {
            case (.station, _): [.live]
            case (.episode, _): [.seekable, .cacheable, .spoken]
            case (.song, .whole): [.seekable, .cacheable]
            case (.song, .clip): [.seekable, .clip]
            case (.song, .withheld): [.withheld]
            }
        // Each offer is a version of its own, so that no clip can pass for the song, and a client learns of a change.
        var item = try Item(
            id: row["id"], title: row["title"], artist: row["artist"], album: row["album"],
            artwork: row["artwork"],
            duration: row[offer == .clip ? "clip_length" : "duration"], format: row["format"],
            audioVersion: AudioVersion(rawValue: offer.rawValue),
            capabilities: capabilities + [.relayed])
        item.size = try row["size"]
        self.item = item
    }
}

extension ItemID {
    /// `nil` for one of the library's own.
    public var outside: (kind: OutsideItem.Kind, key: String)? {
        let parts = rawValue.split(separator: "-", maxSplits: 1).map(String.init)
        guard parts.count == 2, let kind = OutsideItem.Kind(rawValue: parts[0]) else { return nil }
        return (kind, parts[1])
    }

    /// Such an id says all that it takes to ask for the song again, so it is good even when nothing is stored.
    public var songKey: String? {
        outside.flatMap { $0.kind == .song && UInt64($0.key).map(String.init) == $0.key ? $0.key : nil }
    }
}
