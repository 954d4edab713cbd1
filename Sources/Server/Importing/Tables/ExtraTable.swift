import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// A playlist, a station or an episode of an import, and what has become of it.
struct StoredExtra<Record: SourceExtra>: Sendable {
    let place: Int
    let record: Record
    /// Its id here, whether the import has made it or found it.
    var target: String?
    var isApplied = false

    /// As they are before anything has been stored.
    static func numbering(_ records: [Record]) -> [StoredExtra] {
        records.enumerated().map { StoredExtra(place: $0.offset, record: $0.element) }
    }
}

/// The playlists, stations and episodes of the stored imports.
struct ExtraTable {
    /// A playlist that an import has made or added to.
    struct ImportedPlaylist {
        /// In the other program.
        let name: String
        let id: PlaylistID
        let addedSongKeys: [String]
    }

    let db: Connection

    func add<Record>(_ extra: StoredExtra<Record>, to account: Int64) throws {
        try db.execute(
            """
            INSERT INTO import_extra (account, kind, place, record)
            VALUES (\(account), \(Record.kind), \(extra.place), \(json: extra.record))
            """)
    }

    func all<Record>(_: Record.Type, in account: Int64) throws -> [StoredExtra<Record>] {
        try db.all(
            "SELECT * FROM import_extra WHERE account = \(account) AND kind = \(Record.kind) ORDER BY place"
        ) {
            try StoredExtra(
                place: $0["place"], record: $0.json("record"), target: $0["target"],
                isApplied: $0["is_applied"])
        }
    }

    func hasUnapplied(in account: Int64) throws -> Bool {
        try db.exists("import_extra WHERE account = \(account) AND NOT is_applied")
    }

    /// `added` is `nil` if it was all here already. For a playlist, it has the song keys of the new entries.
    func markApplied(
        _ type: (some SourceExtra).Type, at place: Int, in account: Int64, target: String?, added: [String]?
    ) throws {
        let row: SQL = "account = \(account) AND kind = \(type.kind) AND place = \(place)"
        try db.execute("UPDATE import_extra SET is_applied = 1, target = \(target) WHERE \(row)")
        guard let added else { return }
        let earlier: [String]? = try db.one("SELECT added FROM import_extra WHERE \(row)") {
            try $0.jsonIfPresent("added")
        }
        try db.execute("UPDATE import_extra SET added = \(json: (earlier ?? []) + added) WHERE \(row)")
    }

    /// The ids of those that an account has added.
    func added(_ type: (some SourceExtra).Type, by account: Int64) throws -> [ItemID] {
        try db.all(
            "SELECT target FROM import_extra WHERE account = \(account) AND kind = \(type.kind) AND added NOT NULL"
        ) {
            try $0["target"]
        }
    }

    /// From all of a user's imports, the oldest first.
    func importedPlaylists(of user: UserID) throws -> [ImportedPlaylist] {
        try db.all(
            """
            SELECT CAST(record AS TEXT) ->> 'name' AS name, target, added FROM import_extra
            WHERE \(Self.isOf(user)) AND kind = \(SourcePlaylist.kind) AND target NOT NULL ORDER BY account, place
            """
        ) {
            try ImportedPlaylist(
                name: $0["name"], id: $0["target"], addedSongKeys: $0.jsonIfPresent("added") ?? [])
        }
    }

    /// Leaves to the user's other imports what this account has added and they have too.
    ///
    /// They take a station or an episode over as it is. A playlist is planned again, unless the listener has deleted it.
    func handOver(from account: AssignedAccount) throws {
        let own: SQL = "account = \(account.number) AND added NOT NULL"
        let shared: SQL =
            "\(Self.isOf(account.user)) AND target IN (SELECT target FROM import_extra WHERE \(own))"
        try db.execute(
            "UPDATE import_extra SET added = \(json: [String]()) WHERE \(shared) AND kind != \(SourcePlaylist.kind)"
        )
        try db.execute(
            """
            UPDATE import_extra SET is_applied = 0 WHERE \(shared) AND kind = \(SourcePlaylist.kind)
            AND target IN (SELECT id FROM playlist_view WHERE user_id = \(account.user) AND deleted_at IS NULL)
            """)
        try db.execute(
            """
            UPDATE import_extra SET added = NULL
            WHERE \(own) AND target IN (SELECT target FROM import_extra WHERE \(Self.isOf(account.user)))
            """)
    }

    private static func isOf(_ user: UserID) -> SQL {
        "account IN (SELECT account.number FROM \(AccountTable.confirmed(for: "\(user)")))"
    }
}
