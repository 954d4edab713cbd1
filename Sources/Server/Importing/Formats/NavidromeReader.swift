import Database
import EarshotAPI
import EarshotModel
import Library
import SystemSupport
import Text

/// A Navidrome database of any version. Only the columns that are named here are read, and `password` is not one.
struct NavidromeReader {
    private static let timeLimit = Duration.seconds(300)

    private let db: UntrustedDatabase
    private let contents: ImportContents
    private let catalog: NavidromeCatalog
    /// By id, and by name too, which is how early versions name a playlist's owner.
    private var accounts: [String?: SourceAccount] = [:]

    /// Returns false for any other database. It reads a copy, since SQLite makes files beside one that has a log.
    static func read(
        _ file: SourceFile, log: SourceFile?, workingIn folder: FilePath, into contents: ImportContents
    ) throws -> Bool {
        let copy = try WorkingFolder(in: folder)
        defer { withExtendedLifetime(copy) {} }
        try file.path.copy(to: copy.path / "navidrome.db")
        try log?.path.copy(to: copy.path / "navidrome.db-wal")
        do {
            return try UntrustedDatabase.read(at: copy.path / "navidrome.db", within: timeLimit) { db in
                guard try db.columns(of: "media_file").isSuperset(of: ["id", "path"]) else { return false }
                contents.beginCopy(in: .navidrome)
                var reader = try NavidromeReader(db: db, contents: contents, catalog: NavidromeCatalog(db))
                try reader.read()
                return true
            }
        } catch let error as DatabaseError where error.obstacle != .diskFull {
            throw file.damaged
        }
    }

    private mutating func read() throws {
        let users = try readUsers()
        try readAnnotations()
        try readScrobbles()
        try readBookmarks()
        try readPlaylists()
        // Stations are everyone's there, and dates belong to the library.
        try db.forEachRow(of: "radio", columns: ["name", "stream_url", "home_page_url"]) { row in
            for user in users {
                try user.addStation(
                    at: row.text("stream_url"), named: row.text("name"), homePage: row.text("home_page_url"))
            }
        }
        guard let administrator = users.first(where: \.isAdministrator) ?? users.first else { return }
        for (query, addedAt) in catalog.datesAdded {
            var marks = SourceMarks(format: .navidrome)
            marks.addedAt = addedAt
            try administrator.add(marks, to: query)
        }
    }

    private mutating func readUsers() throws -> [SourceAccount] {
        var users: [SourceAccount] = []
        try db.forEachRow(of: "user", columns: ["id", "user_name", "is_admin"]) { row in
            guard let id = try row.text("id") else { return }
            let name = try row.text("user_name") ?? id
            let account = try contents.account(named: name.cut(to: 200)?.flattened)
            account.isAdministrator = try row.flag("is_admin")
            accounts[id] = account
            accounts[name] = accounts[name] ?? account
            users.append(account)
        }
        return users
    }

    private func readAnnotations() throws {
        let columns: [StaticString] = [
            "user_id", "item_id", "item_type", "play_count", "play_date", "rating", "rated_at", "starred",
            "starred_at",
        ]
        try db.forEachRow(of: "annotation", columns: columns) { row in
            guard let (subject, query) = try catalog.item(row.text("item_id"), ofType: row.text("item_type"))
            else { return }
            var marks = SourceMarks(format: .navidrome)
            if try row.flag("starred") { marks.favourite = try .init(true, at: row.time("starred_at")) }
            marks.rating = try Int(rounding: row.number("rating")).map {
                try .init($0, at: row.time("rated_at"))
            }
            // An album's and an artist's counts are the sums of their tracks'.
            if subject == .track, let count = try Int(rounding: row.number("play_count")) {
                marks.playCount = try .init(count, at: row.time("play_date"))
            }
            try accounts[row.text("user_id")]?.add(marks, to: query, as: subject)
        }
    }

    private func readScrobbles() throws {
        var times: [String?: [String: [Timestamp?]]] = [:]
        var count = 0
        try db.forEachRow(of: "scrobbles", columns: ["user_id", "media_file_id", "submission_time"]) { row in
            count += 1
            guard count <= ImportContents.recordLimit else { throw ImportContents.tooLong }
            try times[row.text("user_id"), default: [:]][row.text("media_file_id") ?? "", default: []]
                .append(row.time("submission_time"))
        }
        for (user, byTrack) in times {
            for (id, times) in byTrack.sorted(by: { $0.key < $1.key }) {
                if let query = catalog.track(id) {
                    try accounts[user]?.addPlays(of: query, in: .navidrome, at: times)
                }
            }
        }
    }

    private func readBookmarks() throws {
        try db.forEachRow(
            of: "bookmark", columns: ["user_id", "item_id", "position", "comment", "updated_at"]
        ) { row in
            guard let query = try catalog.track(row.text("item_id")),
                let position = try Int(rounding: row.number("position"))
            else { return }
            var marks = SourceMarks(format: .navidrome)
            marks.bookmark = try .init(Milliseconds(position), at: row.time("updated_at"))
            marks.bookmarkComment = try row.text("comment")
            try accounts[row.text("user_id")]?.add(marks, to: query)
        }
    }

    private func readPlaylists() throws {
        var entries: [String?: [(position: Double, track: String?)]] = [:]
        var count = 0
        try db.forEachRow(of: "playlist_tracks", columns: ["id", "playlist_id", "media_file_id"]) { row in
            count += 1
            guard count <= ImportContents.recordLimit else { throw ImportContents.tooLong }
            try entries[row.text("playlist_id"), default: []].append(
                (row.number("id") ?? 0, row.text("media_file_id")))
        }
        let columns: [StaticString] = ["id", "name", "comment", "owner_id", "owner", "path", "sync", "rules"]
        try db.forEachRow(of: "playlist", columns: columns) { row in
            var playlist = try SourcePlaylist(name: row.text("name"), comment: row.text("comment"))
            playlist.sourceID = try row.text("id")
            playlist.followsFile = try row.flag("sync") && row.text("path") != nil
            if let rules = try row.text("rules"), !["null", "{}"].contains(rules) {
                playlist.rules = LibraryQuery(navidromeRules: rules)
                if playlist.rules == nil { contents.noteFixedPlaylist(playlist.name) }
            }
            let listed = playlist.rules == nil ? entries.removeValue(forKey: playlist.sourceID) ?? [] : []
            let tracks = listed.sorted { $0.position < $1.position }.compactMap { catalog.track($0.track) }
            try accounts[row.text("owner_id") ?? row.text("owner")]?.addPlaylist(
                playlist, of: tracks, in: .navidrome)
        }
    }
}

extension UntrustedRow {
    /// As text or as Unix time.
    func time(_ column: String) throws -> Timestamp? {
        let written = try text(column)
        return Timestamp(unixTime: written.flatMap { Int64($0) }.map(Double.init))
            ?? Timestamp(written: written)
    }
}
