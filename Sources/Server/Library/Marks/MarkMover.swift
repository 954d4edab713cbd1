import Database
import EarshotModel
import ServerCore

/// Moves all that names one id to another: stars, ratings, plays, bookmarks, playlist places, edits and pictures.
/// It notes what it has moved, so that it can move just that back.
struct MarkMover {
    /// Which of the owner's edits go along.
    enum Edits {
        case all
        /// Only those that name the song, and only where the other has none. It keeps its own album and place.
        case songNames
    }

    /// A column that holds the id of a track, an album or an artist.
    private struct Reference {
        let kind: String
        let table: SQL
        let column: SQL
        /// Tells a row from the others that name the same id.
        let key: SQL
        var user: SQL = "NULL"
        var condition: SQL = "1"
        /// A second column that holds the same id.
        var twinColumn: SQL?

        func assignment(of id: String) -> SQL {
            twinColumn.map { "\(column) = \(id), \($0) = \(id)" } ?? "\(column) = \(id)"
        }
    }

    private static let playlistOwner: SQL = "(SELECT user_id FROM playlist WHERE number = playlist)"
    private static let valueColumns: [(kind: String, column: SQL)] = [
        ("star", "starred_at"), ("rating", "rating"),
    ]
    private static let secondFavourite = "second favourite"
    private static let songAspects = [
        "TITLE", "TITLESORT", "ARTIST", "ARTISTS", "ARTISTSORT", "MUSICBRAINZ_ARTISTID",
        "MUSICBRAINZ_TRACKID",
    ]

    let db: Connection

    func move(from old: String, to new: String, edits: Edits) throws {
        guard try hasMarks(old) else { return }
        try move(from: old, to: new, references: Self.references(edits, for: new), of: { _ in "1" })
    }

    /// For good, and only what these users have made.
    func move(from old: String, to new: String, madeBy users: [UserID]) throws {
        try move(from: old, to: new, references: Self.references(.all, for: new)) { user in
            "\(user) IN \(list: users.map(\.rawValue))"
        }
        try forgetMoves(from: old)
    }

    /// Reverses `move(from: old, to: new)`. What has been removed since stays removed, and what is new stays.
    func moveBack(from new: String, to old: String) throws {
        guard try hasMovedMarks(from: old) else { return }
        try restoreSecondFavourites(of: old, heldBy: new)
        for reference in Self.references(.all, for: new) {
            try db.execute(
                """
                UPDATE OR IGNORE \(reference.table) SET \(reference.assignment(of: old))
                WHERE \(reference.column) = \(new) AND \(reference.condition) AND \(reference.key) IN (
                    SELECT detail FROM moved_mark WHERE id = \(old) AND kind = \(reference.kind))
                """)
        }
        for (kind, column) in Self.valueColumns { try restoreValues(kind, in: column, of: old, heldBy: new) }
        try db.execute("DELETE FROM mark WHERE subject = \(new) AND starred_at IS NULL AND rating IS NULL")
        try forgetMoves(from: old)
    }

    func hasMovedMarks(from old: String) throws -> Bool {
        try db.exists("moved_mark WHERE id = \(old)")
    }

    func forgetMoves(from old: String) throws {
        try db.execute("DELETE FROM moved_mark WHERE id = \(old)")
    }

    private static func references(_ edits: Edits, for new: String) -> [Reference] {
        let editCondition: SQL =
            switch edits {
            case .all: "1"
            case .songNames:
                "aspect IN \(list: songAspects) AND aspect NOT IN (SELECT aspect FROM ruling WHERE subject = \(new))"
            }
        let links = [Aspect.pinnedTo, .mergedInto, .hiddenFor].map(\.rawValue)
        return [
            Reference(
                kind: "play", table: "play", column: "item", key: "json_array(user_id, id)", user: "user_id"),
            Reference(
                kind: "count", table: "imported_count", column: "item",
                key: "json_array(import, import_item)",
                user: "user_id"),
            Reference(
                kind: "bookmark", table: "bookmark", column: "item", key: "json_array(user_id)",
                user: "user_id"),
            Reference(
                kind: "entry", table: "playlist_entry", column: "item", key: "json_array(playlist, id)",
                user: playlistOwner, condition: "id != item"),
            // An entry of Favourites has its item's id.
            Reference(
                kind: "favourite", table: "playlist_entry", column: "item",
                key: "json_array(playlist, id = item)",
                user: playlistOwner, condition: "id = item", twinColumn: "id"),
            Reference(
                kind: "edit", table: "correction", column: "subject", key: "json_array(aspect, edit)",
                condition: editCondition),
            Reference(
                kind: "link", table: "correction", column: "value", key: "json_array(aspect, edit)",
                condition: "aspect IN \(list: links)"),
            Reference(kind: "picture", table: "picture", column: "subject", key: "json_array(number)"),
            Reference(kind: "alias", table: "alias", column: "successor", key: "json_array(id)"),
        ]
    }

    /// Most ids have none, and asking once is quicker than moving nothing from every table.
    func hasMarks(_ id: String) throws -> Bool {
        let places: [SQL] = Self.references(.all, for: id).map { reference in
            "EXISTS (SELECT 1 FROM \(reference.table) WHERE \(reference.column) = \(id) AND \(reference.condition))"
        }
        let isMarked: SQL = "EXISTS (SELECT 1 FROM mark WHERE subject = \(id))"
        let anywhere = places.reduce(isMarked) { "\($0) OR \($1)" }
        return try db.one("SELECT \(anywhere) AS found") { try $0["found"] }
    }

    /// `isChosen` makes a condition from a user's id.
    private func move(
        from old: String, to new: String, references: [Reference], of isChosen: (SQL) -> SQL
    ) throws {
        try removeSecondFavourites(of: old, heldBy: new, where: isChosen(Self.playlistOwner))
        for reference in references {
            let rows: SQL =
                "\(reference.column) = \(old) AND \(reference.condition) AND \(isChosen(reference.user))"
            try db.execute(
                """
                INSERT INTO moved_mark SELECT \(old), \(reference.kind), \(reference.user), \(reference.key)
                FROM \(reference.table) WHERE \(rows)
                """)
            try db.execute(
                "UPDATE OR IGNORE \(reference.table) SET \(reference.assignment(of: new)) WHERE \(rows)")
        }
        try moveValues(from: old, to: new, where: isChosen("user_id"))
    }

    // MARK: Stars and ratings, of which a user has only one for an id

    /// Where both have a value, that of `new` stands.
    private func moveValues(from old: String, to new: String, where isChosen: SQL) throws {
        let rows: SQL = "FROM mark WHERE subject = \(old) AND \(isChosen)"
        try MarkChangeTable(db: db).copy(from: old, to: new, where: isChosen)
        for (kind, column) in Self.valueColumns {
            try db.execute(
                """
                INSERT INTO moved_mark
                SELECT \(old), \(kind), user_id, json_object('value', \(column), 'isOnlyOne', NOT EXISTS (
                    SELECT 1 FROM mark AS other
                    WHERE other.subject = \(new) AND other.user_id = mark.user_id AND other.\(column) IS NOT NULL))
                \(rows) AND \(column) IS NOT NULL
                """)
        }
        try db.execute(
            """
            INSERT INTO mark SELECT \(new), user_id, starred_at, rating, star_lent_by \(rows)
            ON CONFLICT DO UPDATE SET
                starred_at = coalesce(starred_at, excluded.starred_at), rating = coalesce(rating, excluded.rating)
            """)
        try db.execute("DELETE \(rows)")
    }

    private func restoreValues(_ kind: String, in column: SQL, of old: String, heldBy new: String) throws {
        let moved: SQL = "moved_mark AS moved WHERE moved.id = \(old) AND kind = \(kind)"
        try db.execute(
            """
            INSERT INTO mark (subject, user_id, \(column)) SELECT \(old), user_id, detail ->> 'value' FROM \(moved)
            AND user_id IN (SELECT user_id FROM mark WHERE subject = \(new) AND \(column) IS NOT NULL)
            ON CONFLICT DO UPDATE SET \(column) = excluded.\(column)
            """)
        try db.execute(
            """
            UPDATE mark SET \(column) = NULL WHERE subject = \(new) AND (user_id, \(column)) IN (
                SELECT user_id, detail ->> 'value' FROM \(moved) AND detail ->> 'isOnlyOne')
            """)
    }

    private func removeSecondFavourites(of old: String, heldBy new: String, where isChosen: SQL) throws {
        let rows: SQL = """
            FROM playlist_entry WHERE item = \(old) AND id = item AND \(isChosen)
            AND playlist IN (SELECT playlist FROM playlist_entry WHERE item = \(new) AND id = item)
            """
        try db.execute(
            """
            INSERT INTO moved_mark SELECT \(old), \(Self.secondFavourite), \(Self.playlistOwner),
                json_object('playlist', playlist, 'place', place, 'addedAt', added_at) \(rows)
            """)
        // The one that stays is the listener's own if either was, so that undoing an import does not take it.
        try db.execute(
            """
            UPDATE playlist_entry SET import = NULL
            WHERE id = \(new) AND item = \(new) AND playlist IN (SELECT playlist \(rows) AND import IS NULL)
            """)
        try db.execute("DELETE \(rows)")
    }

    private func restoreSecondFavourites(of old: String, heldBy new: String) throws {
        try db.execute(
            """
            INSERT OR IGNORE INTO playlist_entry (playlist, id, place, item, added_at)
            SELECT detail ->> 'playlist', \(old), detail ->> 'place', \(old), detail ->> 'addedAt' FROM moved_mark
            WHERE id = \(old) AND kind = \(Self.secondFavourite)
            AND detail ->> 'playlist' IN (SELECT playlist FROM playlist_entry WHERE item = \(new) AND id = item)
            """)
    }
}
