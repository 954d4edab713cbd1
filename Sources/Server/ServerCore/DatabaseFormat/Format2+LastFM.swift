extension Format2 {
    /// A listener may scrobble to more than one service. Artists have biographies.
    static let lastFM = """
        DROP TRIGGER plays_are_scrobbled;
        DROP INDEX waiting_listen_by_user;
        ALTER TABLE scrobbler RENAME TO old_scrobbler;
        ALTER TABLE waiting_listen RENAME TO old_waiting_listen;

        CREATE TABLE scrobbler (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            service TEXT NOT NULL,
            token TEXT NOT NULL,  -- encrypted
            account TEXT NOT NULL,
            is_refused INTEGER NOT NULL DEFAULT 0,
            pause_reason TEXT,  -- in the service's words, while it knows the token but takes no plays
            paused_at INTEGER,
            PRIMARY KEY (user_id, service)
        ) STRICT;

        CREATE TABLE waiting_listen (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            user_id TEXT NOT NULL,
            service TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            started_at INTEGER NOT NULL,  -- an estimate, unless the app has said
            title TEXT NOT NULL,
            artist TEXT NOT NULL,
            album TEXT,
            album_artist TEXT,
            duration INTEGER,
            FOREIGN KEY (user_id, service) REFERENCES scrobbler ON DELETE CASCADE
        ) STRICT;
        CREATE INDEX waiting_listen_by_user ON waiting_listen (user_id, service);

        INSERT INTO scrobbler (user_id, service, token, account, is_refused)
        SELECT user_id, 'listenBrainz', token, account, is_refused FROM old_scrobbler;
        INSERT INTO waiting_listen
        SELECT number, user_id, 'listenBrainz', played_at, played_at, title, artist, album, NULL, duration
        FROM old_waiting_listen;
        DROP TABLE old_waiting_listen;
        DROP TABLE old_scrobbler;

        -- 1 if an app has given `played_at`, which apps do for the start. Otherwise it is when the play counted.
        ALTER TABLE play ADD COLUMN is_timed_by_app INTEGER NOT NULL DEFAULT 0;

        -- A play counts once half of the song, or four minutes, has been heard, so it started at least that long ago.
        -- Last.fm takes no song of 30 seconds or less.
        CREATE TRIGGER plays_are_scrobbled AFTER INSERT ON play WHEN new.import IS NULL BEGIN
            INSERT INTO waiting_listen (
                user_id, service, played_at, started_at, title, artist, album, album_artist, duration)
            SELECT user_id, service, new.played_at,
                min(new.played_at, iif(new.is_timed_by_app, unixepoch() * 1000, new.played_at)
                    - min(coalesce(duration / 2, 240000), 240000)),
                song.*
            FROM scrobbler, (
                SELECT track.title, artist_name AS artist, album.title,
                    iif(artist.kind = 'unknown', NULL, coalesce(joint_credit, artist.name)), track.duration
                FROM track JOIN album ON album.number = track.album JOIN artist ON artist.number = album.artist
                WHERE track.id = new.item UNION ALL
                SELECT title, artist, album, NULL, duration FROM outside_item
                WHERE id = new.item AND offer != 'clip') AS song
            WHERE user_id = new.user_id AND artist IS NOT NULL
                AND (service != 'lastFM' OR duration IS NULL OR duration > 30000);
        END;

        CREATE TABLE artist_biography (
            artist TEXT PRIMARY KEY,  -- a digest of their name, their MusicBrainz id and the language
            biography BLOB NOT NULL,  -- JSON: an ArtistBiography, which is empty if there was none
            asked_at INTEGER NOT NULL
        ) STRICT;
        """
}
