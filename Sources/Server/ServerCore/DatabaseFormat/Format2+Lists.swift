extension Format2 {
    /// What sorting and filtering need. The keys that are set here are rough ones, until the next scan.
    static let lists = """
        ALTER TABLE track ADD COLUMN title_key TEXT NOT NULL DEFAULT '';  -- as rules compare it, like each name_key
        ALTER TABLE track ADD COLUMN sort_key TEXT NOT NULL DEFAULT '';
        ALTER TABLE track ADD COLUMN is_lossless INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE track ADD COLUMN is_audiobook INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE track ADD COLUMN has_lyrics INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE track ADD COLUMN classical BLOB;  -- JSON: a ClassicalLabel
        UPDATE track SET title_key = lower(title), sort_key = lower(title);
        -- It has all that counting, shuffling and the usual filters need.
        CREATE INDEX track_in_order ON track (sort_key, lost, is_hidden, kept_root, is_audiobook, is_lossless, album, year);
        CREATE INDEX track_by_age ON track (added_at);
        CREATE INDEX track_by_year ON track (year);

        ALTER TABLE album ADD COLUMN credit_key TEXT;  -- of `joint_credit`
        ALTER TABLE album ADD COLUMN is_lossless INTEGER NOT NULL DEFAULT 0;  -- if all of its tracks are, as is the next
        ALTER TABLE album ADD COLUMN is_audiobook INTEGER NOT NULL DEFAULT 0;
        DROP INDEX album_in_order;
        CREATE INDEX album_in_order ON album (sort_key, number, root, track_count, is_audiobook, is_lossless, artist, year);
        CREATE INDEX album_by_year ON album (year);
        ALTER TABLE genre ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
        UPDATE genre SET name_key = lower(name);
        CREATE INDEX genre_by_key ON genre (name_key, album, track_count, name);
        ALTER TABLE artist ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
        UPDATE artist SET name_key = lower(name);

        -- See StoredTag.
        CREATE TABLE track_tag (
            track INTEGER NOT NULL REFERENCES track ON DELETE CASCADE,
            field TEXT NOT NULL,
            place INTEGER NOT NULL,
            value TEXT NOT NULL,
            key TEXT NOT NULL,
            sort_key TEXT,
            instrument TEXT,
            PRIMARY KEY (track, field, place)
        ) STRICT, WITHOUT ROWID;
        WITH RECURSIVE line (track, place, value, rest) AS (
            SELECT number, -1, '', genres || char(10) FROM track WHERE genres NOT NULL UNION ALL
            SELECT track, place + 1, substr(rest, 1, instr(rest, char(10)) - 1), substr(rest, instr(rest, char(10)) + 1)
            FROM line WHERE rest != '')
        INSERT INTO track_tag SELECT track, 'genre', place, value, lower(value), NULL, NULL FROM line WHERE value != '';
        CREATE INDEX track_tag_by_key ON track_tag (field, key);

        -- The other names that MusicBrainz has for an artist, one to a line.
        CREATE TABLE artist_alias (
            musicbrainz_id TEXT PRIMARY KEY,
            names TEXT NOT NULL
        ) STRICT, WITHOUT ROWID;

        ALTER TABLE playlist ADD COLUMN rules BLOB;  -- JSON: a LibraryQuery
        ALTER TABLE playlist ADD COLUMN problem BLOB;  -- JSON: the QueryProblem that kept its file from being read
        ALTER TABLE playlist ADD COLUMN cover TEXT;
        ALTER TABLE playlist ADD COLUMN ruled_at INTEGER NOT NULL DEFAULT 0;  -- like named_at, as is the next
        ALTER TABLE playlist ADD COLUMN described_at INTEGER NOT NULL DEFAULT 0;

        -- In an audiobook, a bookmark is the resume point of a part.
        ALTER TABLE bookmark ADD COLUMN is_heard INTEGER NOT NULL DEFAULT 0;

        CREATE INDEX mark_by_rating ON mark (user_id, rating, subject) WHERE rating IS NOT NULL;
        -- When a rating or a star was last set or removed, or a bookmark removed, by the clock of the device but never in the future.
        CREATE TABLE mark_change (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            subject TEXT NOT NULL,
            kind TEXT NOT NULL,
            changed_at INTEGER NOT NULL,
            PRIMARY KEY (user_id, subject, kind)
        ) STRICT, WITHOUT ROWID;
        """

    /// Each listener's plays, added up. See PlayTotals.
    static let playTotals = """
        CREATE TABLE track_total (
            track INTEGER NOT NULL REFERENCES track ON DELETE CASCADE,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            play_count INTEGER NOT NULL,
            played_at INTEGER,  -- NULL if all that is known is an imported count
            PRIMARY KEY (track, user_id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX track_total_by_count ON track_total (user_id, play_count);
        CREATE INDEX track_total_by_time ON track_total (user_id, played_at);

        CREATE TABLE album_total (
            album INTEGER NOT NULL REFERENCES album ON DELETE CASCADE,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            play_count INTEGER NOT NULL,
            played_at INTEGER,
            PRIMARY KEY (album, user_id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX album_total_by_count ON album_total (user_id, play_count);
        CREATE INDEX album_total_by_time ON album_total (user_id, played_at);

        -- Of the albums that are filed under them.
        CREATE TABLE artist_total (
            artist INTEGER NOT NULL REFERENCES artist ON DELETE CASCADE,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            play_count INTEGER NOT NULL,
            played_at INTEGER,
            PRIMARY KEY (artist, user_id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX artist_total_by_count ON artist_total (user_id, play_count);
        CREATE INDEX artist_total_by_time ON artist_total (user_id, played_at);

        INSERT INTO track_total SELECT track.number, user_id, count(*), max(played_at)
        FROM play JOIN track ON track.id = item GROUP BY item, user_id;
        INSERT INTO album_total SELECT album, user_id, sum(play_count), max(played_at)
        FROM track_total JOIN track ON track.number = track_total.track GROUP BY album, user_id;
        INSERT INTO artist_total SELECT artist, user_id, sum(play_count), max(played_at)
        FROM album_total JOIN album ON album.number = album_total.album GROUP BY artist, user_id;

        CREATE TRIGGER play_is_counted AFTER INSERT ON play WHEN new.import IS NULL BEGIN
            INSERT INTO track_total SELECT number, new.user_id, 1, new.played_at FROM track WHERE id = new.item
            ON CONFLICT DO UPDATE SET play_count = play_count + 1, played_at = max(coalesce(played_at, 0), new.played_at);
            INSERT INTO album_total SELECT album, new.user_id, 1, new.played_at FROM track WHERE id = new.item
            ON CONFLICT DO UPDATE SET play_count = play_count + 1, played_at = max(coalesce(played_at, 0), new.played_at);
            INSERT INTO artist_total SELECT artist, new.user_id, 1, new.played_at FROM album
            WHERE number = (SELECT album FROM track WHERE id = new.item)
            ON CONFLICT DO UPDATE SET play_count = play_count + 1, played_at = max(coalesce(played_at, 0), new.played_at);
        END;

        -- The albums whose totals must be worked out again, because plays or tracks have moved.
        CREATE TABLE outdated_total (album INTEGER PRIMARY KEY) STRICT;

        CREATE TRIGGER moved_play_outdates_totals AFTER UPDATE OF item ON play BEGIN
            INSERT INTO outdated_total SELECT album FROM track WHERE id IN (old.item, new.item) ON CONFLICT DO NOTHING;
        END;

        CREATE TRIGGER moved_count_outdates_totals AFTER UPDATE OF item ON imported_count BEGIN
            INSERT INTO outdated_total SELECT album FROM track WHERE id IN (old.item, new.item) ON CONFLICT DO NOTHING;
        END;

        CREATE TRIGGER moved_album_outdates_totals AFTER UPDATE OF artist ON album WHEN new.artist != old.artist BEGIN
            INSERT INTO outdated_total VALUES (new.number) ON CONFLICT DO NOTHING;
        END;

        CREATE TRIGGER moved_track_outdates_totals AFTER UPDATE OF id, album ON track
        WHEN new.id != old.id OR new.album != old.album BEGIN
            INSERT INTO outdated_total VALUES (old.album), (new.album) ON CONFLICT DO NOTHING;
        END;
        """
}
