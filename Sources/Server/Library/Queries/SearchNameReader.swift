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

    public enum Kind: Hashable, Sendable {
        case hit(SearchHit.Kind)
        /// One album's composer, conductor, performer, lyricist, genre or year.
        case category(QueryField)
    }

    /// Something to be found that is not missing.
    public struct Listing: Sendable {
        public let kind: Kind
        /// For `Selection.numbered`.
        public let number: Int64
        /// Its name, and then any others for it.
        public let names: [String]
        /// The names of its artists, its composers, its performers and its album.
        public var context: [String]
        /// Whoever may see one of these may see it.
        public let roots: [Int64]
        public let isJapanese: Bool
        /// For what is in no root, because it is one listener's own.
        public var owner: UserID?
        /// If it is made of hidden duplicates, where the kept copies are. It is hidden from those who see them all.
        public var keptRoots: [Int64] = []
        /// For an artist who has no album of their own.
        public var isGuest = false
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
            SELECT DISTINCT root, name, kept_root, is_main FROM appearance JOIN album ON album.number = appearance.album
            LEFT JOIN track ON track_count = 0 AND track.album = album.number AND lost IS NULL AND kept_root != root
            WHERE appearance.artist = \(number) AND (track_count > 0 OR kept_root IS NOT NULL)
            """
        ) {
            try (
                root: $0["root"] as Int64, name: $0["name"] as String, keptRoot: $0["kept_root"] as Int64?,
                isMain: $0["is_main"] as Bool
            )
        }
        guard !appearances.isEmpty else { return [] }
        return try db.all(
            """
            SELECT name, sort_name, chosen_sort_name, \(Self.aliases), \(Self.isJapanese) FROM artist WHERE number = \(number)
            """
        ) { row in
            let names =
                try row.texts("name", "sort_name", "chosen_sort_name") + appearances.map(\.name)
                + row.lines("aliases")
            return try Listing(
                kind: .hit(.artist), number: number, names: names.uniqued(by: \.self), context: [],
                roots: Set(appearances.map(\.root)).sorted(), isJapanese: row["is_japanese"],
                keptRoots: Self.keptRoots(ofAll: appearances.map(\.keptRoot)),
                isGuest: !appearances.contains(where: \.isMain))
        }
    }

    private func album(_ number: Int64) throws -> [Listing] {
        let found = try db.first(
            """
            SELECT title, root, coalesce(joint_credit, name) AS credit, coalesce(chosen_sort_name, sort_name) AS sort_name,
                CAST(year AS TEXT) AS year, \(LibraryReader.albumIsClassical) AS is_classical,
            \(Self.aliases), \(Self.isJapanese)
            FROM album JOIN artist ON artist.number = album.artist WHERE album.number = \(number)
            """
        ) { row in
            let listing = try Listing(
                kind: .hit(.album), number: number, names: [row["title"]],
                context: row.texts("credit", "sort_name")
                    + row.lines("aliases").prefix(Self.aliasesInContext),
                roots: [row["root"]], isJapanese: row["is_japanese"])
            return (
                listing: listing, years: try row.texts("year"), isClassical: try row["is_classical"] == true
            )
        }
        guard var album = found?.listing else { return [] }
        let shown: SQL =
            "album = \(number) AND lost IS NULL AND (NOT is_hidden OR kept_root != \(album.roots[0]))"
        let tags = try db.all(
            """
            SELECT track, field, value FROM track CROSS JOIN track_tag ON track_tag.track = track.number
            WHERE \(shown) AND field IN \(list: Self.searchedTags.map(\.rawValue))
            """
        ) { try (track: $0["track"] as Int64, field: $0["field"] as QueryField, name: $0["value"] as String) }
        let people = Dictionary(grouping: tags.filter { $0.field != .genre }, by: \.track)
        let tracks = try db.all(
            "SELECT number, title, sort_title, artist_name, kept_root FROM track WHERE \(shown) ORDER BY \(Selection.playingOrder)"
        ) { row in
            let names = try row.texts("artist_name") + (people[row.number()] ?? []).map(\.name)
            return try Listing(
                kind: .hit(.track), number: row.number(), names: row.texts("title", "sort_title"),
                context: (names + album.context + album.names).uniqued(by: \.self),
                roots: album.roots, isJapanese: album.isJapanese,
                keptRoots: Self.keptRoots(ofAll: [row["kept_root"]]))
        }
        guard !tracks.isEmpty else { return [] }
        album.keptRoots = Self.keptRoots(ofAll: tracks.map(\.keptRoots.first))

        let years = (found?.years ?? []).map { (field: QueryField.year, name: $0) }
        let categories = (tags.filter { $0.field != .work }.map { (field: $0.field, name: $0.name) } + years)
            .uniqued { [$0.field.rawValue, $0.name] }
        album.context = (album.context + categories.map(\.name)).uniqued(by: \.self)
        return [album] + tracks
            + categories.map { field, name in
                // "Bach" is then the composer's whole name, and ranks above titles that start with it.
                let surname =
                    field == .composer && found?.isClassical == true ? PersonName(name).surname : name
                return Listing(
                    kind: .category(field), number: number, names: [name, surname].uniqued(by: \.self),
                    context: [], roots: album.roots,
                    isJapanese: album.isJapanese, keptRoots: album.keptRoots)
            }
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
                OR NOT is_missing AND rules NOT NULL OR NOT is_missing AND EXISTS (
                    SELECT 1 FROM playlist_entry JOIN track ON track.id = item
                    WHERE playlist = playlist.number AND lost IS NULL)
            """
        ) { row in
            try Listing(
                kind: .hit(.playlist), number: row.number(), names: [row["name"]], context: [],
                roots: [row["root"] as Int64?].compactMap(\.self), isJapanese: false, owner: row["user_id"])
        }
    }

    private static let searchedTags: [StoredTag.Field] = [
        .composer, .conductor, .performer, .lyricist, .work, .genre,
    ]
    /// An artist is found by all of their aliases, and their albums and tracks by so many.
    private static let aliasesInContext = 8
    private static let aliases: SQL =
        "(SELECT names FROM artist_alias WHERE musicbrainz_id = artist.musicbrainz_id) AS aliases"
    private static let isJapanese: SQL = "coalesce(chosen_region, region) = \(Region.japan) AS is_japanese"
}

extension Row {
    /// Those of the columns that are not null.
    fileprivate func texts(_ columns: String...) throws -> [String] {
        try columns.compactMap { try self[$0] as String? }
    }
}
