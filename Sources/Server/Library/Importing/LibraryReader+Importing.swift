import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// What an import must know of a listener's marks on one track, album or artist, so that it replaces no newer one.
public struct MarkHistory: Sendable {
    /// When a mark was last set or removed.
    public struct Change: Sendable {
        public let time: Timestamp
        public let isImported: Bool
    }

    public var isFavourite = false
    public var favouriteChange: Change?
    public var rating: Int?
    public var ratingChange: Change?
    /// Whether an import has brought the rating with no date, so that its time is that of the export.
    public var isRatingUndated = false
    public var bookmark: Milliseconds?
    public var bookmarkChange: Change?
    public var playCount = 0
    /// The highest play count that an import has brought.
    public var importedCount = 0
    /// For a track.
    public var addedAt: Timestamp?

    public init() {}
}

extension LibraryReader {
    /// Changes whenever the viewer may have gained music. `nil` while a scan has yet to settle what it has found.
    public func settledVersion() throws -> String? {
        try ScanRecord(db: db).unsettledChanges() == nil ? "\(lastChange()) \(rootNumbers)" : nil
    }

    /// What each of these ids has become, where that is another.
    public func successors(of ids: [String]) throws -> [String: String] {
        let pairs = try db.all("SELECT id, successor FROM \(each: ids) CROSS JOIN alias ON id = value") {
            try ($0["id"] as String, $0["successor"] as String)
        }
        return Dictionary(pairs) { first, _ in first }
    }

    /// For each of these tracks and outside songs: what its copies have in common, and its length.
    public func songs(_ ids: [String]) throws -> [String: (key: String, duration: Milliseconds?)] {
        let pairs = try db.all(
            """
            SELECT value, coalesce(track.title, outside.title, value) AS title, coalesce(
                (SELECT name FROM credit JOIN artist ON artist.number = credit.artist WHERE track = track.number AND place = 0),
                outside.artist, '') AS artist,
                coalesce(track.duration, outside.duration) AS duration
            FROM \(each: ids) LEFT JOIN track ON track.id = value LEFT JOIN outside_item_view AS outside ON outside.id = value
            """
        ) { row in
            let key = try (row["title"] as String).songKey + (row["artist"] as String).creditKey
            return try (row["value"] as String, (key, row["duration"] as Milliseconds?))
        }
        return Dictionary(pairs) { first, _ in first }
    }

    /// When the viewer has played each item.
    public func playTimes(during period: ClosedRange<Timestamp>) throws -> [String: [Timestamp]] {
        var times: [String: [Timestamp]] = [:]
        try db.forEachRow(
            """
            SELECT item, played_at FROM play INDEXED BY play_by_user
            WHERE user_id = \(viewer.user.id) AND played_at BETWEEN \(period.lowerBound) AND \(period.upperBound)
            """
        ) { times[try $0["item"], default: []].append(try $0["played_at"]) }
        return times
    }

    /// The viewer's plays at these times that another player's count may include.
    public func plainScrobbles(
        at times: [Timestamp]
    ) throws -> [(id: OperationID, item: String, time: Timestamp)] {
        try db.all(
            """
            SELECT id, item, played_at FROM play INDEXED BY play_by_user
            WHERE user_id = \(viewer.user.id) AND played_at IN (SELECT value FROM \(each: times))
            AND is_scrobble AND streamed_import IS NULL
            """
        ) { try ($0["id"], $0["item"], $0["played_at"]) }
    }

    /// For each of these tracks, albums and artists.
    public func markHistories(of ids: [String]) throws -> [String: MarkHistory] {
        let user = viewer.user.id
        func changes(_ kind: MarkKind, as name: SQL) -> SQL {
            """
            LEFT JOIN mark_change AS \(name)
            ON \(name).user_id = \(user) AND \(name).subject = value AND \(name).kind = \(kind)
            """
        }
        let pairs = try db.all(
            """
            SELECT value, starred_at NOT NULL OR entry.id NOT NULL AS is_favourite, rating, bookmark.position, track.added_at,
                (SELECT play_count FROM track_total WHERE track = track.number AND user_id = \(user)) AS play_count,
                starred.changed_at AS starred_at, starred.import AS starred_import,
                rated.changed_at AS rated_at, rated.import AS rated_import, rated.import NOT NULL AND rated.is_undated AS is_undated,
                coalesce(bookmark.changed_at, removed.changed_at) AS bookmarked_at, bookmark.import AS bookmarked_import,
                (SELECT sum(count) FROM imported_count WHERE item = value AND user_id = \(user)
                    GROUP BY import, source ORDER BY 1 DESC LIMIT 1) AS count
            FROM \(each: ids) LEFT JOIN track ON track.id = value
            LEFT JOIN mark ON mark.subject = value AND mark.user_id = \(user)
            LEFT JOIN playlist_entry AS entry ON entry.playlist = \(number(of: .favourites)) AND entry.id = value
            LEFT JOIN bookmark ON bookmark.user_id = \(user) AND bookmark.item = value
            \(changes(.star, as: "starred")) \(changes(.rating, as: "rated")) \(changes(.bookmark, as: "removed"))
            """
        ) { try ($0["value"] as String, MarkHistory(row: $0)) }
        return Dictionary(pairs) { first, _ in first }
    }

    /// The items of a playlist that is not smart, with those that are missing.
    public func storedItems(of playlist: PlaylistID) throws -> [String] {
        try db.all(
            "SELECT item FROM playlist_entry WHERE playlist = \(number(of: playlist)) AND item NOT NULL"
        ) {
            try $0["item"]
        }
    }

    /// With the entries that wait for their music.
    public func entryCount(of playlist: PlaylistID) throws -> Int {
        try db.one("SELECT count(*) AS count FROM playlist_entry WHERE playlist = \(number(of: playlist))") {
            try $0["count"]
        }
    }

    public func bookmarkCount() throws -> Int {
        try db.one("SELECT count(*) AS count FROM bookmark WHERE user_id = \(viewer.user.id)") {
            try $0["count"]
        }
    }
}

extension MarkHistory {
    fileprivate init(row: Row) throws {
        func change(_ name: String) throws -> Change? {
            try (row["\(name)_at"] as Timestamp?).map {
                try Change(time: $0, isImported: row["\(name)_import"] as Int64? != nil)
            }
        }
        self.init()
        isFavourite = try row["is_favourite"]
        favouriteChange = try change("starred")
        rating = try row["rating"]
        ratingChange = try change("rated")
        isRatingUndated = try row["is_undated"]
        bookmark = try row["position"]
        bookmarkChange = try change("bookmarked")
        playCount = try row["play_count"] ?? 0
        importedCount = try row["count"] ?? 0
        addedAt = try row["added_at"]
    }
}
