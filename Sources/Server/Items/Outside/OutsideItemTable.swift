import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Networking
import ServerCore
import WebServices

/// The stored outside items, and the addresses of their pictures.
public struct OutsideItemTable {
    /// What is stored of one item.
    public struct Record {
        let title: String
        let artist: String?
        let album: String?
        let cover: Link?
        let duration: Milliseconds?
        let format: AudioFormat
        let address: WebAddress?
        /// `nil` if it is for everyone.
        let owner: UserID?

        public init(
            title: String, artist: String?, album: String? = nil, cover: Link? = nil,
            duration: Milliseconds? = nil,
            format: AudioFormat = .mp3, address: WebAddress? = nil, owner: UserID? = nil
        ) {
            self.title = title
            self.artist = artist
            self.album = album
            self.cover = cover
            self.duration = duration
            self.format = format
            self.address = address
            self.owner = owner
        }
    }

    /// What has only been listed is kept this long, so that it can still be tapped.
    private static let grace: Milliseconds = 24 * 60 * 60 * 1000

    private let db: Connection

    public init(db: Connection) {
        self.db = db
    }

    /// A condition on the table `outside`.
    static func isVisible(to user: UserID) -> SQL {
        "coalesce(outside.user_id, \(user)) = \(user)"
    }

    public func item(_ id: ItemID, for user: UserID) throws -> OutsideItem? {
        try items([id], for: user).first
    }

    /// Those that there are, in this order.
    public func items(_ ids: [ItemID], for user: UserID) throws -> [OutsideItem] {
        try db.all(
            """
            SELECT \(OutsideItem.columns) FROM \(each: ids.map(\.rawValue)) AS wanted
            CROSS JOIN outside_item AS outside ON outside.id = wanted.value
            WHERE \(Self.isVisible(to: user)) ORDER BY wanted.key
            """, OutsideItem.init)
    }

    public func setArtwork(_ artwork: ArtworkID?, of id: ItemID) throws {
        try db.execute("UPDATE outside_item SET artwork = \(artwork) WHERE id = \(id)")
    }

    /// Keeps it for a while, even if nothing names it.
    public func markAsSeen(_ id: ItemID) throws {
        try db.execute("UPDATE outside_item SET seen_at = \(SQL.now) WHERE id = \(id)")
    }

    public func store(_ record: Record, as kind: OutsideItem.Kind, key: String) throws {
        try db.execute(
            """
            INSERT INTO outside_item (id, kind, user_id, address, title, artist, album, artwork, duration, format)
            VALUES (
                \(kind.id(key)), \(kind), \(record.owner), \(record.address?.whole), \(record.title.asName ?? "…"),
                \(record.artist?.asName), \(record.album?.asName), \(artwork(at: record.cover)), \(record.duration), \(record.format))
            ON CONFLICT DO UPDATE SET
                address = excluded.address, title = excluded.title, artist = excluded.artist, album = excluded.album,
                artwork = coalesce(excluded.artwork, artwork), duration = coalesce(excluded.duration, duration),
                format = iif(kind = \(OutsideItem.Kind.song), format, excluded.format), seen_at = excluded.seen_at
            """)
    }

    /// `nil` means that the song is withheld.
    public func setOffer(_ playable: NetEase.Playable?, of id: ItemID) throws {
        let offer: OutsideItem.Offer = playable.map { $0.isClip ? .clip : .whole } ?? .withheld
        try db.execute(
            """
            UPDATE outside_item SET offer = \(offer), clip_length = \(playable?.clipLength), size = \(playable?.size),
                format = coalesce(\(playable?.format), format), seen_at = \(SQL.now)
            WHERE id = \(id)
            """)
    }

    /// Nothing is fetched until a client asks for it.
    public func artwork(at link: Link?) throws -> ArtworkID? {
        guard let link else { return nil }
        let isOwners = link.origin == .owner
        let name = Digest.name(of: "\(isOwners) \(link.address.whole)".utf8)
        let id = ArtworkID(rawValue: API.outsidePicturePrefix + name)
        try db.execute(
            """
            INSERT INTO outside_picture VALUES (\(id), \(link.address.whole), \(isOwners), \(SQL.now))
            ON CONFLICT DO UPDATE SET seen_at = excluded.seen_at
            """)
        return id
    }

    /// For a picture that is only listed, and that no item or subscription will name.
    public func artwork(at link: Link?, shownTo user: UserID) throws -> ArtworkID? {
        guard let id = try artwork(at: link) else { return nil }
        try db.execute("INSERT OR IGNORE INTO outside_picture_viewer VALUES (\(id), \(user))")
        return id
    }

    /// `nil` unless the picture belongs to something that this user may see.
    func link(to artwork: ArtworkID, for user: UserID) throws -> Link? {
        let found = try db.first(
            """
            SELECT address, is_owners FROM outside_picture WHERE id = \(artwork) AND (
                EXISTS (SELECT 1 FROM outside_picture_viewer WHERE picture = \(artwork) AND user_id = \(user))
                OR EXISTS (SELECT 1 FROM subscription_view WHERE artwork = \(artwork) AND user_id = \(user))
                OR EXISTS (
                    SELECT 1 FROM outside_item WHERE artwork = \(artwork) AND coalesce(user_id, \(user)) = \(user)))
            """
        ) {
            try (address: $0["address"] as String, isOwners: $0["is_owners"] as Bool)
        }
        return found.flatMap { found in
            WebAddress(found.address).map { Link(address: $0, origin: found.isOwners ? .owner : .user) }
        }
    }

    /// The songs that were cleared away before a device that was offline named them.
    public func forgottenSongs(limit: Int) throws -> [ItemID] {
        let isSong: SQL =
            "item >= \(OutsideItem.Kind.song.id("0")) AND item < \(OutsideItem.Kind.song.id(":"))"
        return try db.all(
            """
            SELECT item FROM (
                SELECT item FROM playlist_entry_view WHERE \(isSong) UNION SELECT item FROM play_view WHERE \(isSong)
                UNION SELECT item FROM queue_entry_view WHERE \(isSong))
            WHERE item NOT IN (SELECT id FROM outside_item) ORDER BY random() LIMIT \(limit)
            """
        ) { try $0["item"] }
    }

    /// Removes what no playlist, queue, history or favourite names.
    public func removeUnused() throws {
        let isOld: SQL = "seen_at < \(SQL.now) - \(Self.grace)"
        try db.execute(
            """
            DELETE FROM outside_item WHERE kind != \(OutsideItem.Kind.episode) AND \(isOld)
            AND NOT EXISTS (SELECT 1 FROM playlist_entry_view WHERE item = outside_item.id)
            AND NOT EXISTS (SELECT 1 FROM play_view WHERE item = outside_item.id)
            AND NOT EXISTS (SELECT 1 FROM favourite_station_view WHERE item = outside_item.id)
            AND id NOT IN (SELECT item FROM queue_entry_view)
            """)
        try db.execute(
            """
            DELETE FROM outside_picture WHERE \(isOld)
            AND NOT EXISTS (SELECT 1 FROM outside_item WHERE artwork = outside_picture.id)
            AND id NOT IN (SELECT artwork FROM subscription_view WHERE artwork IS NOT NULL)
            """)
    }
}
