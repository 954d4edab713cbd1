extension Format1 {
    /// What comes from other servers.
    static let outside = """
        -- Songs, stations and episodes. Each is stored once, and all but episodes go when nothing names them.
        CREATE TABLE outside_item (
            id TEXT PRIMARY KEY,
            kind TEXT NOT NULL,
            user_id TEXT REFERENCES user ON DELETE CASCADE,  -- NULL for what a service offers to everyone
            address TEXT,  -- of its audio, unless its service has to be asked for that
            title TEXT NOT NULL,
            artist TEXT,
            album TEXT,
            artwork TEXT,
            duration INTEGER,
            format TEXT NOT NULL,
            size INTEGER,
            offer TEXT NOT NULL DEFAULT 'whole',  -- how much of it may be heard
            clip_length INTEGER,
            seen_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000)
        ) STRICT;
        CREATE INDEX outside_item_by_artwork ON outside_item (artwork);

        CREATE TABLE outside_picture (
            id TEXT PRIMARY KEY,
            address TEXT NOT NULL,
            is_owners INTEGER NOT NULL,  -- whether it is at a service that the owner chose, and so may be on the LAN
            seen_at INTEGER NOT NULL
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE favourite_station (
            number INTEGER PRIMARY KEY,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            item TEXT NOT NULL REFERENCES outside_item ON DELETE CASCADE,
            home_page TEXT,
            UNIQUE (item, user_id)
        ) STRICT;

        CREATE TABLE subscription (
            id TEXT PRIMARY KEY,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            address TEXT NOT NULL,
            guid TEXT,  -- that the feed gives itself
            title TEXT NOT NULL,
            author TEXT,
            summary TEXT,
            artwork TEXT,
            etag TEXT,
            last_modified TEXT,
            digest TEXT,  -- of the last feed that was read
            checked_at INTEGER,
            failure BLOB  -- JSON
        ) STRICT;
        CREATE INDEX subscription_by_user ON subscription (user_id);

        CREATE TABLE feed_episode (
            item TEXT PRIMARY KEY REFERENCES outside_item ON DELETE CASCADE,
            subscription TEXT NOT NULL REFERENCES subscription ON DELETE CASCADE,
            guid TEXT,
            published_at INTEGER NOT NULL,
            is_new INTEGER NOT NULL,  -- it came out after the listener subscribed, or was the latest then
            extras BLOB NOT NULL,  -- JSON: its notes, and where its transcripts and chapters are
            digest TEXT NOT NULL,  -- of all that the feed said of it
            transcript BLOB  -- JSON, once those have been read
        ) STRICT;
        CREATE INDEX feed_episode_in_order ON feed_episode (subscription, published_at);
        CREATE INDEX new_feed_episode ON feed_episode (subscription, published_at) WHERE is_new;

        CREATE TRIGGER feed_episode_removed AFTER DELETE ON feed_episode BEGIN
            DELETE FROM resume_point WHERE (user_id, item) IN (SELECT user_id, id FROM outside_item WHERE id = old.item);
            DELETE FROM outside_item WHERE id = old.item;
        END;

        CREATE TABLE outside_lyrics (
            song TEXT PRIMARY KEY,  -- a digest of its names and its length
            text TEXT,  -- NULL if there were none
            asked_at INTEGER NOT NULL
        ) STRICT;

        CREATE TABLE scrobbler (
            user_id TEXT PRIMARY KEY REFERENCES user ON DELETE CASCADE,
            token TEXT NOT NULL,  -- encrypted
            account TEXT NOT NULL,
            is_refused INTEGER NOT NULL DEFAULT 0
        ) STRICT;

        CREATE TABLE waiting_listen (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            user_id TEXT NOT NULL REFERENCES scrobbler ON DELETE CASCADE,
            played_at INTEGER NOT NULL,
            title TEXT NOT NULL,
            artist TEXT NOT NULL,
            album TEXT,
            duration INTEGER
        ) STRICT;
        CREATE INDEX waiting_listen_by_user ON waiting_listen (user_id);

        CREATE TRIGGER plays_are_scrobbled AFTER INSERT ON play BEGIN
            INSERT INTO waiting_listen (user_id, played_at, title, artist, album, duration)
            SELECT user_id, new.played_at, song.* FROM scrobbler, (
                SELECT track.title, artist_name AS artist, album.title, track.duration
                FROM track JOIN album ON album.number = track.album WHERE track.id = new.item UNION ALL
                SELECT title, artist, album, duration FROM outside_item WHERE id = new.item AND offer != 'clip') AS song
            WHERE user_id = new.user_id AND artist IS NOT NULL;
        END;
        """
}
