extension Format2 {
    /// What has been read from other programs. It stays, so that what the library lacks can wait.
    static let imports = """
        CREATE TABLE import (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,  -- who started it
            name TEXT NOT NULL,
            state TEXT NOT NULL,
            uploads BLOB,  -- JSON: the files that are still to be read
            summary BLOB,  -- JSON: an ImportSummary, once it has been read
            failure BLOB,  -- JSON: an APIError
            is_confirmed INTEGER NOT NULL DEFAULT 0,  -- until it is, there is nothing to undo
            done INTEGER NOT NULL DEFAULT 0,
            total INTEGER NOT NULL DEFAULT 0,
            created_at INTEGER NOT NULL
        ) STRICT;

        -- One user of the other program. The `import` column of a mark holds this number.
        CREATE TABLE import_account (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            import INTEGER NOT NULL REFERENCES import ON DELETE CASCADE,
            name TEXT,
            user_id TEXT REFERENCES user ON DELETE SET NULL,  -- who gets it; NULL to leave it out
            saved_at INTEGER NOT NULL,  -- when the other program wrote it, or else when it was read
            digest TEXT NOT NULL,  -- of all its items
            library_version TEXT,  -- that its items were last matched against
            changes BLOB  -- JSON: the ImportChanges that it will make or, once it is confirmed, has made
        ) STRICT;
        CREATE INDEX import_account_by_import ON import_account (import);

        -- A track, an album or an artist, as the other program names it.
        CREATE TABLE import_item (
            account INTEGER NOT NULL REFERENCES import_account ON DELETE CASCADE,
            place INTEGER NOT NULL,
            subject TEXT NOT NULL,
            query BLOB NOT NULL,  -- JSON: a TrackQuery
            marks BLOB NOT NULL,  -- JSON: SourceMarks
            weight INTEGER NOT NULL,  -- how much the listener cares for it
            outcome TEXT NOT NULL,
            targets TEXT,  -- the ids that it matches or may match, one to a line
            rejected TEXT,  -- those that the listener has said it is not
            is_reviewed INTEGER NOT NULL DEFAULT 0,
            is_applied INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (account, place)
        ) STRICT;
        CREATE INDEX import_item_by_outcome ON import_item (account, outcome, is_applied, weight);
        CREATE INDEX reviewed_import_item ON import_item (account) WHERE is_reviewed;

        -- A playlist, a station or an episode.
        CREATE TABLE import_extra (
            account INTEGER NOT NULL REFERENCES import_account ON DELETE CASCADE,
            kind TEXT NOT NULL,
            place INTEGER NOT NULL,
            record BLOB NOT NULL,  -- JSON
            target TEXT,  -- its id here
            added BLOB,  -- JSON: what the import has added to it; NULL if it was all here already
            is_applied INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (account, kind, place)
        ) STRICT;
        """

    /// Which marks an import has made, so that it can be undone. `import` is NULL for a listener's own.
    static let importedMarks = """
        ALTER TABLE play ADD COLUMN import INTEGER;
        -- Whether another player's play count may include it.
        ALTER TABLE play ADD COLUMN is_scrobble INTEGER NOT NULL DEFAULT 0;
        -- The import that has shown a scrobble to be a play on Spotify, which no other player counts.
        ALTER TABLE play ADD COLUMN streamed_import INTEGER;
        CREATE INDEX imported_play ON play (import) WHERE import IS NOT NULL;
        CREATE INDEX streamed_scrobble ON play (streamed_import) WHERE streamed_import IS NOT NULL;
        DROP INDEX play_by_time;  -- every query names a user

        -- See PlayTotals.
        CREATE TABLE imported_count (
            import INTEGER NOT NULL,
            import_item INTEGER NOT NULL,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            item TEXT NOT NULL,
            source TEXT NOT NULL,  -- tells the files of one import apart
            count INTEGER NOT NULL,
            played_at INTEGER,
            counted_until INTEGER NOT NULL,
            has_all_plays INTEGER NOT NULL,  -- it is from an Earshot, and includes more than scrobbles
            PRIMARY KEY (import, import_item)
        ) STRICT;
        CREATE INDEX imported_count_by_item ON imported_count (item, user_id);

        -- For a track whose `added_at` is from an import.
        CREATE TABLE imported_date (
            item TEXT PRIMARY KEY,
            import INTEGER NOT NULL,
            own_added_at INTEGER NOT NULL
        ) STRICT, WITHOUT ROWID;

        ALTER TABLE mark_change ADD COLUMN import INTEGER;
        ALTER TABLE mark_change ADD COLUMN own_rating INTEGER;  -- that the import has replaced, as is the next
        ALTER TABLE mark_change ADD COLUMN own_changed_at INTEGER;
        -- The imported mark had no date, and `changed_at` is that of its export.
        ALTER TABLE mark_change ADD COLUMN is_undated INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE bookmark ADD COLUMN import INTEGER;
        ALTER TABLE playlist ADD COLUMN import INTEGER;
        ALTER TABLE playlist_entry ADD COLUMN import INTEGER;
        ALTER TABLE playlist_entry ADD COLUMN import_item INTEGER;
        CREATE INDEX imported_entry ON playlist_entry (import, import_item) WHERE import IS NOT NULL;
        """
}
