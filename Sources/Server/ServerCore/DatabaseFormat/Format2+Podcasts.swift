extension Format2 {
    /// Scrobbled episodes, private feeds, and playback that has moved between devices.
    static let podcasts = """
        -- 1 while an app has scrobbled the episode and no position has confirmed that it was finished.
        ALTER TABLE resume_point ADD COLUMN has_unconfirmed_scrobble INTEGER NOT NULL DEFAULT 0;

        -- A private feed's address may have been made by someone who knew the old password.
        CREATE TRIGGER new_password_revokes_feeds AFTER UPDATE OF password_hash ON user
        WHEN new.password_hash != old.password_hash BEGIN
            UPDATE series SET feed_secret = NULL WHERE user_id = new.id;
        END;

        CREATE TABLE playback_takeover (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            device TEXT NOT NULL,  -- that playback was taken from
            taken_at INTEGER NOT NULL,
            PRIMARY KEY (user_id, device)
        ) STRICT, WITHOUT ROWID;
        """
}
