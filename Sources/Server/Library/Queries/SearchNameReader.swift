import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// Tells an index what everything in the library is called, one changed part at a time.
public struct SearchNameReader {
    /// What changes as one.
    public enum Part: Hashable, Sendable {
        case artist(Int64)
        /// With its tracks.
        case album(Int64)
        /// All of them, since any change to a track can empty or fill one.
        case playlists
    }

    /// An artist, album, playlist or track that is not missing.
    public struct Listing: Sendable {
        public let kind: SearchHit.Kind
        /// For `Selection.numbered`.
        public let number: Int64
        /// Its name, and then any others for it.
        public let names: [String]
        /// The names of its artists, its composer and its album.
        public let context: [String]
        /// Whoever may see one of these may see it.
        public let roots: [Int64]
        public let isJapanese: Bool
        /// For what is in no root, because it is one listener's own.
        public var owner: UserID?
        /// If it is made of hidden duplicates, where the kept copies are. It is hidden from those who see them all.
        public var keptRoots: [Int64] = []
    }

    /// All that a part holds now.
    public struct Change: Sendable {
        public let revision: Int64
        public let part: Part
        public let listings: [Listing]
    }

    let db: Connection

    public func latestRevision() throws -> Int64 {
        try db.one("SELECT coalesce(max(revision), 0) AS latest FROM change") { try $0["latest"] }
    }

    /// The earliest first.
    public func changes(after revision: Int64, limit: Int) throws -> [Change] {
        try db.all(
            "SELECT revision, subject, number FROM change WHERE revision > \(revision) ORDER BY revision LIMIT \(limit)"
        ) { row in
            let number = try row.number()
            let (part, listings): (Part, [Listing]) =
                switch try row["subject"] as ChangeSubject {
                case .artist: try (.artist(number), artist(number))
                case .album: try (.album(number), album(number))
                case .playlists: try (.playlists, playlists())
                }
            return try Change(revision: row["revision"], part: part, listings: listings)
        }
    }

    private func artist(_ number: Int64) throws -> [Listing] {
        // An album whose every track is hidden gives a row for each root that holds a kept copy.
        let appearances = try db.all(
            """
            SELECT DISTINCT root, name, kept_root FROM appearance JOIN album ON album.number = appearance.album
            LEFT JOIN track ON track_count = 0 AND track.album = album.number AND lost IS NULL AND kept_root != root
            WHERE appearance.artist = \(number) AND (track_count > 0 OR kept_root IS NOT NULL)
            """
        ) { try (root: $0["root"] as Int64, name: $0["name"] as String, keptRoot: $0["kept_root"] as Int64?) }
        guard !appearances.isEmpty else { return [] }
        return try db.all(
            """
            SELECT name, sort_name, chosen_sort_name, \(Self.isJapanese) FROM artist WHERE number = \(number)
            """
        ) { row in
            let names = try row.texts("name", "sort_name", "chosen_sort_name") + appearances.map(\.name)
            return try Listing(
                kind: .artist, number: number, names: names.uniqued(by: \.self), context: [],
                roots: Set(appearances.map(\.root)).sorted(), isJapanese: row["is_japanese"],
                keptRoots: Self.keptRoots(ofAll: appearances.map(\.keptRoot)))
        }
    }

    private func album(_ number: Int64) throws -> [Listing] {
        let album = try db.first(
            """
            SELECT title, root, coalesce(joint_credit, name) AS credit, coalesce(chosen_sort_name, sort_name) AS sort_name,
                \(Self.isJapanese)
            FROM album JOIN artist ON artist.number = album.artist WHERE album.number = \(number)
            """
        ) { row in
            try Listing(
                kind: .album, number: number, names: [row["title"]],
                context: row.texts("credit", "sort_name"),
                roots: [row["root"]], isJapanese: row["is_japanese"])
        }
        guard var album else { return [] }
        let tracks = try db.all(
            """
            SELECT number, title, sort_title, artist_name, composer, kept_root FROM track WHERE album = \(number)
            AND lost IS NULL AND (NOT is_hidden OR kept_root != \(album.roots[0]))
            ORDER BY \(Selection.playingOrder)
            """
        ) { row in
            try Listing(
                kind: .track, number: row.number(), names: row.texts("title", "sort_title"),
                context: row.texts("artist_name", "composer").filter { !album.context.contains($0) }
                    + album.context
                    + album.names,
                roots: album.roots, isJapanese: album.isJapanese,
                keptRoots: Self.keptRoots(ofAll: [row["kept_root"]]))
        }
        album.keptRoots = Self.keptRoots(ofAll: tracks.map(\.keptRoots.first))
        return tracks.isEmpty ? [] : [album] + tracks
    }

    /// Empty unless each of the tracks is hidden.
    private static func keptRoots(ofAll tracks: [Int64?]) -> [Int64] {
        tracks.contains(nil) ? [] : Set(tracks.compactMap(\.self)).sorted()
    }

    private func playlists() throws -> [Listing] {
        try db.all(
            """
            SELECT playlist.number, playlist.name, root, user_id FROM \(LibraryReader.playlists)
            WHERE user_id IS NOT NULL AND deleted_at IS NULL AND playlist.id != \(PlaylistID.favourites)
                OR NOT is_missing AND EXISTS (
                    SELECT 1 FROM playlist_entry JOIN track ON track.id = item
                    WHERE playlist = playlist.number AND lost IS NULL)
            """
        ) { row in
            try Listing(
                kind: .playlist, number: row.number(), names: [row["name"]], context: [],
                roots: [row["root"] as Int64?].compactMap(\.self), isJapanese: false, owner: row["user_id"])
        }
    }

    private static let isJapanese: SQL = "coalesce(chosen_region, region) = \(Region.japan) AS is_japanese"
}

extension Row {
    /// Those of the columns that are not null.
    fileprivate func texts(_ columns: String...) throws -> [String] {
        try columns.compactMap { try self[$0] as String? }
    }
}
