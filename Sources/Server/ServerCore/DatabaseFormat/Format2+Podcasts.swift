extension Format2 {
    /// Scrobbled episodes, private and paged feeds, stations, and playback that has moved between devices.
    static let podcasts = """
        -- 1 while an app has scrobbled the episode and no position has confirmed that it was finished.
        ALTER TABLE resume_point ADD COLUMN has_unconfirmed_scrobble INTEGER NOT NULL DEFAULT 0;

        -- A private feed's address may have been made by someone who knew the old password.
        CREATE TRIGGER new_password_revokes_feeds AFTER UPDATE OF password_hash ON user
        WHEN new.password_hash != old.password_hash BEGIN
            UPDATE series SET feed_secret = NULL WHERE user_id = new.id;
        END;

        -- The next page of older episodes, while any is still to be read.
        ALTER TABLE subscription ADD COLUMN older_page TEXT;
        -- Whether its pages have once been read to the end.
        ALTER TABLE subscription ADD COLUMN has_all_pages INTEGER NOT NULL DEFAULT 0;
        -- Its date cannot be read, so `published_at` only puts it in order.
        ALTER TABLE feed_episode ADD COLUMN is_undated INTEGER NOT NULL DEFAULT 0;
        -- The next refresh reads each feed whole, for its pages and dates, and looks for chapters in the audio.
        UPDATE subscription SET etag = NULL, last_modified = NULL, digest = iif(digest IS NULL, NULL, '');
        UPDATE feed_episode SET transcript = NULL WHERE CAST(transcript AS TEXT) ->> 'chapters' = '[]';

        -- Where its PLS or M3U last led, for apps that can play only a stream.
        ALTER TABLE favourite_station ADD COLUMN stream TEXT;
        ALTER TABLE favourite_station ADD COLUMN stream_checked_at INTEGER;

        CREATE TABLE playback_takeover (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            device TEXT NOT NULL,  -- that playback was taken from
            taken_at INTEGER NOT NULL,
            PRIMARY KEY (user_id, device)
        ) STRICT, WITHOUT ROWID;
        """
}
