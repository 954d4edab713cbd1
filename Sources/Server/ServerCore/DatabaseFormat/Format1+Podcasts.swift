extension Format1 {
    /// Episodes that can be played. Their audio and covers are under `files/`.
    static let podcasts = """
        CREATE TABLE series (
            id TEXT PRIMARY KEY,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            title TEXT NOT NULL,
            artwork TEXT NOT NULL,
            feed_secret TEXT UNIQUE,  -- NULL while it has no feed
            created_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000)
        ) STRICT;
        CREATE INDEX series_by_user ON series (user_id);

        CREATE TABLE episode (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            series_id TEXT REFERENCES series ON DELETE SET NULL,
            title TEXT NOT NULL,
            hosts TEXT NOT NULL,
            summary TEXT NOT NULL,
            language TEXT NOT NULL,
            model TEXT,  -- that wrote it, if one did
            artwork TEXT NOT NULL,
            audio_version TEXT NOT NULL,
            size INTEGER NOT NULL,
            duration INTEGER NOT NULL,
            published_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
            transcript BLOB NOT NULL  -- JSON
        ) STRICT;
        CREATE INDEX episode_by_user ON episode (user_id, number);
        CREATE INDEX episode_by_series ON episode (series_id);

        CREATE TABLE resume_point (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            item TEXT NOT NULL,  -- anything spoken
            position INTEGER NOT NULL,
            is_heard INTEGER NOT NULL,
            changed_at INTEGER NOT NULL,  -- by the clock of the device, but never in the future
            PRIMARY KEY (user_id, item)
        ) STRICT, WITHOUT ROWID;

        CREATE TRIGGER episode_removed AFTER DELETE ON episode BEGIN
            DELETE FROM resume_point WHERE user_id = old.user_id AND item = old.id;
        END;
        """
}
