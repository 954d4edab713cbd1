/// The first format. Times are milliseconds since 1970 unless a comment says otherwise.
enum Format1 {
    static let parts = [
        accounts, files, library, listening, corrections, fingerprints, podcasts, studio, outside,
    ]

    static let accounts = """
        CREATE TABLE server (
            id TEXT NOT NULL,
            signing_key BLOB NOT NULL
        ) STRICT;

        CREATE TABLE user (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL UNIQUE,
            password_hash TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            may_edit INTEGER NOT NULL DEFAULT 0,
            may_create INTEGER NOT NULL DEFAULT 1,
            roots TEXT,  -- the numbers of those that they may hear, with spaces between; NULL for all
            created_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000)
        ) STRICT;

        CREATE TABLE passkey (
            id TEXT PRIMARY KEY,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            name TEXT,
            public_key BLOB NOT NULL,
            origin TEXT NOT NULL,
            use_count INTEGER NOT NULL,
            created_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000)
        ) STRICT;

        CREATE TABLE session (
            id TEXT PRIMARY KEY,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            token_hash BLOB NOT NULL UNIQUE,
            device TEXT,  -- as the client calls itself, like the next
            name TEXT,
            passkey TEXT REFERENCES passkey ON DELETE SET NULL,  -- that it made, or signed in with
            created_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
            seen_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
            UNIQUE (user_id, device)
        ) STRICT;

        CREATE TABLE app_password (
            id TEXT PRIMARY KEY,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            name TEXT NOT NULL,
            secret TEXT NOT NULL,  -- readable, because token-and-salt sign-in needs it
            created_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000)
        ) STRICT;
        CREATE INDEX app_password_by_user ON app_password (user_id);

        CREATE TABLE job (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            kind TEXT NOT NULL,
            user_id TEXT REFERENCES user ON DELETE CASCADE,  -- NULL when the server started it
            state TEXT NOT NULL,
            done INTEGER NOT NULL DEFAULT 0,
            total INTEGER NOT NULL DEFAULT 0,
            failure TEXT
        ) STRICT;
        """

    /// What is on disk. Paths are raw bytes, and a folder's is relative to its root.
    static let files = """
        -- One row. Its number goes up when a scan that changed something ends.
        CREATE TABLE scan (
            number INTEGER NOT NULL,
            has_changes INTEGER NOT NULL,
            changed_at INTEGER NOT NULL
        ) STRICT;
        INSERT INTO scan VALUES (1, 0, 0);

        CREATE TABLE root (
            number INTEGER PRIMARY KEY,
            path BLOB NOT NULL UNIQUE
        ) STRICT;

        CREATE TABLE folder (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            root INTEGER NOT NULL REFERENCES root,
            parent INTEGER REFERENCES folder,
            path BLOB NOT NULL,
            track_count INTEGER NOT NULL DEFAULT 0,  -- in and below it, of those that are not missing
            UNIQUE (root, path)
        ) STRICT;
        CREATE INDEX folder_by_parent ON folder (parent);

        CREATE TABLE file (
            number INTEGER PRIMARY KEY,
            folder INTEGER NOT NULL REFERENCES folder,
            name BLOB NOT NULL,  -- with its disc folder, if it is in one
            kind TEXT NOT NULL,
            size INTEGER NOT NULL,
            modified INTEGER NOT NULL,  -- nanoseconds, as is the next
            changed INTEGER NOT NULL,
            is_missing INTEGER NOT NULL DEFAULT 0,
            is_replaced INTEGER NOT NULL DEFAULT 0,  -- missing, and other audio has taken its name
            is_usable INTEGER NOT NULL,
            skip_reason TEXT,
            skip_detail TEXT,
            encoding TEXT,  -- of its legacy text, as guessed
            format TEXT,
            duration INTEGER,
            bit_rate INTEGER,
            sample_rate INTEGER,
            channels INTEGER,
            audio_name TEXT,
            artwork TEXT,
            content BLOB  -- an audio file's raw tags, or a text file's bytes
        ) STRICT;
        CREATE UNIQUE INDEX file_by_name ON file (folder, name, iif(is_replaced, number, 0));
        CREATE INDEX file_by_artwork ON file (artwork) WHERE artwork IS NOT NULL;
        CREATE INDEX skipped_file ON file (folder, name) WHERE skip_reason IS NOT NULL;
        CREATE INDEX playlist_file ON file (folder) WHERE kind = 'playlist';
        """

    /// What the resolver makes of it. A number is for joins; only an id ever leaves the server.
    /// `born` and `lost` are numbers of scans.
    static let library = """
        CREATE TABLE artist (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            born INTEGER NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            musicbrainz_id TEXT UNIQUE,
            sort_name TEXT,
            sort_key TEXT NOT NULL DEFAULT '',
            region TEXT NOT NULL DEFAULT 'other',
            chosen_sort_name TEXT,  -- these three are from the owner's corrections
            chosen_region TEXT,
            chosen_artwork TEXT
        ) STRICT;
        CREATE INDEX artist_in_order ON artist (sort_key);

        CREATE TABLE spelling (
            key TEXT NOT NULL,
            artist INTEGER NOT NULL REFERENCES artist ON DELETE CASCADE,
            PRIMARY KEY (key, artist)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX spelling_by_artist ON spelling (artist);

        CREATE TABLE album (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            born INTEGER NOT NULL,
            root INTEGER NOT NULL REFERENCES root,
            artist INTEGER NOT NULL REFERENCES artist,
            key TEXT NOT NULL,
            title TEXT NOT NULL,
            sort_key TEXT NOT NULL,
            joint_credit TEXT,  -- as written, when it names several artists
            musicbrainz_id TEXT,
            is_compilation INTEGER NOT NULL,
            year INTEGER,
            artwork TEXT,
            track_count INTEGER NOT NULL DEFAULT 0,  -- of those that are not missing
            duration INTEGER NOT NULL DEFAULT 0,
            added_at INTEGER NOT NULL DEFAULT 0
        ) STRICT;
        CREATE INDEX album_by_artist ON album (artist, key);
        CREATE INDEX album_in_order ON album (sort_key, number, root, track_count);  -- all that paging needs
        CREATE INDEX album_by_age ON album (added_at);

        CREATE TABLE genre (
            album INTEGER NOT NULL REFERENCES album ON DELETE CASCADE,
            name TEXT NOT NULL COLLATE NOCASE,
            track_count INTEGER NOT NULL,
            PRIMARY KEY (album, name)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX genre_by_name ON genre (name, album, track_count);

        -- What one folder's files, while they are there, say about an artist of an album.
        CREATE TABLE appearance (
            folder INTEGER NOT NULL REFERENCES folder,
            album INTEGER NOT NULL REFERENCES album ON DELETE CASCADE,
            artist INTEGER NOT NULL REFERENCES artist,
            named INTEGER NOT NULL,  -- the artist whom the files mean, if the owner has merged them into this one
            musicbrainz_id TEXT,
            is_main INTEGER NOT NULL,
            name TEXT NOT NULL,
            sort_name TEXT,
            region TEXT NOT NULL,
            region_weight INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX appearance_by_folder ON appearance (folder);
        CREATE INDEX appearance_by_album ON appearance (album);
        CREATE INDEX appearance_by_artist ON appearance (artist, is_main, album);

        CREATE TABLE track (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            born INTEGER NOT NULL,
            lost INTEGER,  -- NULL unless it is missing
            added_at INTEGER NOT NULL,
            file INTEGER NOT NULL REFERENCES file,
            start INTEGER NOT NULL,
            stop INTEGER,  -- NULL for the end of the file
            duration INTEGER,
            album INTEGER NOT NULL REFERENCES album,
            title TEXT NOT NULL,
            sort_title TEXT,
            artist_name TEXT,
            disc INTEGER,
            disc_total INTEGER,
            position INTEGER,
            position_total INTEGER,
            name_order TEXT NOT NULL,  -- orders the tracks that have no position, by their files' names
            year INTEGER,
            genres TEXT,  -- one to a line
            musicbrainz_id TEXT,
            artwork TEXT,
            lyrics_file INTEGER REFERENCES file ON DELETE SET NULL,
            track_gain INTEGER,  -- hundredths of a decibel
            album_gain INTEGER,
            track_peak INTEGER,  -- millionths of full scale
            album_peak INTEGER,
            is_untagged INTEGER NOT NULL,
            is_hidden INTEGER NOT NULL DEFAULT 0,  -- in favour of another copy
            home INTEGER,  -- the album that it came from, while the owner has it pinned to another
            uncorrected BLOB,  -- JSON: its names as its file gives them, if the owner has corrected it
            UNIQUE (file, start)
        ) STRICT;
        CREATE INDEX track_by_album ON track (album);
        CREATE INDEX track_by_lyrics ON track (lyrics_file) WHERE lyrics_file IS NOT NULL;
        CREATE INDEX hidden_track ON track (album) WHERE is_hidden;
        CREATE INDEX guest_track ON track (album, home) WHERE home IS NOT NULL;
        CREATE INDEX lost_track ON track (lost) WHERE lost IS NOT NULL;

        CREATE TABLE credit (
            track INTEGER NOT NULL REFERENCES track ON DELETE CASCADE,
            place INTEGER NOT NULL,
            artist INTEGER NOT NULL REFERENCES artist,
            PRIMARY KEY (track, place)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX credit_by_artist ON credit (artist);

        -- Either a file among the music, or a listener's own. The columns of the other kind are NULL.
        CREATE TABLE playlist (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL,
            name TEXT NOT NULL,
            created_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
            changed_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
            file INTEGER UNIQUE REFERENCES file,
            file_changed INTEGER,  -- as it was when the entries were read
            user_id TEXT REFERENCES user ON DELETE CASCADE,
            place INTEGER,
            named_at INTEGER NOT NULL DEFAULT 0,  -- by the clock of the device that last renamed it
            deleted_at INTEGER,
            comment TEXT,
            UNIQUE (id, user_id)
        ) STRICT;
        CREATE INDEX playlist_by_user ON playlist (user_id, place);

        CREATE TRIGGER user_has_favourites AFTER INSERT ON user BEGIN
            INSERT INTO playlist (id, name, user_id, place) VALUES ('favourites', 'Favourites', new.id, 0);
        END;

        CREATE TABLE playlist_entry (
            playlist INTEGER NOT NULL REFERENCES playlist ON DELETE CASCADE,
            id TEXT NOT NULL,  -- in Favourites, the same as the item
            place INTEGER NOT NULL,
            target TEXT,  -- the line of the file
            item TEXT,  -- NULL while the library has no such music
            added_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
            PRIMARY KEY (playlist, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX playlist_entry_in_order ON playlist_entry (playlist, place, item);
        CREATE INDEX playlist_entry_by_item ON playlist_entry (item);

        -- The latest change to each artist, each album with its tracks, and the playlists, for the search index.
        CREATE TABLE change (
            revision INTEGER PRIMARY KEY AUTOINCREMENT,
            subject TEXT NOT NULL,
            number INTEGER NOT NULL,
            UNIQUE (subject, number)
        ) STRICT;

        -- Where the id of a merged track, album or artist leads. An album or an artist that the owner has merged
        -- keeps its row, and all that listeners have said of it, for the day when that is reversed.
        CREATE TABLE alias (
            id TEXT PRIMARY KEY,
            successor TEXT NOT NULL,
            is_reversible INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX alias_by_successor ON alias (successor);

        CREATE TRIGGER catalog_follows_alias AFTER INSERT ON alias WHEN NOT new.is_reversible BEGIN
            UPDATE alias SET successor = new.successor WHERE successor = new.id;
            DELETE FROM playlist_entry WHERE item = new.id AND id = item AND EXISTS (
                SELECT 1 FROM playlist_entry AS twin
                WHERE twin.playlist = playlist_entry.playlist AND twin.id = new.successor);
            UPDATE playlist_entry SET item = new.successor, id = iif(id = item, new.successor, id) WHERE item = new.id;
        END;
        """

    /// What listeners have done. It names its subjects by id, so that no change to the catalog can take it away.
    static let listening = """
        -- The edits of playlists that have been dealt with, so that none takes effect twice.
        CREATE TABLE operation (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            id TEXT NOT NULL,
            PRIMARY KEY (user_id, id)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE queue (
            user_id TEXT PRIMARY KEY REFERENCES user ON DELETE CASCADE,
            device TEXT NOT NULL,
            revision TEXT NOT NULL,
            start TEXT NOT NULL,
            current TEXT NOT NULL,
            position INTEGER NOT NULL,
            changed_at INTEGER NOT NULL,
            interrupted TEXT,  -- the entry that has made way for speech
            interrupted_position INTEGER
        ) STRICT;

        CREATE TABLE queue_entry (
            user_id TEXT NOT NULL REFERENCES queue ON DELETE CASCADE,
            place INTEGER NOT NULL,
            id TEXT NOT NULL,
            item TEXT NOT NULL,
            PRIMARY KEY (user_id, place)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE play (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            id TEXT NOT NULL,
            item TEXT NOT NULL,
            played_at INTEGER NOT NULL,
            PRIMARY KEY (user_id, id)
        ) STRICT;
        CREATE INDEX play_by_item ON play (item, user_id, played_at);
        CREATE INDEX play_by_time ON play (played_at);
        CREATE INDEX play_by_user ON play (user_id, played_at, item);

        CREATE TABLE mark (
            subject TEXT NOT NULL,  -- a track, an album or an artist
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            starred_at INTEGER,  -- for a track, see Favourites instead
            rating INTEGER,
            star_lent_by TEXT,  -- what the owner has merged into the subject
            PRIMARY KEY (subject, user_id)
        ) STRICT;
        CREATE INDEX mark_by_user ON mark (user_id);

        -- In tracks. An episode has a resume point instead.
        CREATE TABLE bookmark (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            item TEXT NOT NULL,
            position INTEGER NOT NULL,
            comment TEXT,
            created_at INTEGER NOT NULL,
            changed_at INTEGER NOT NULL,
            PRIMARY KEY (user_id, item)
        ) STRICT;
        CREATE INDEX bookmark_by_item ON bookmark (item);

        CREATE TRIGGER listening_follows_alias AFTER INSERT ON alias WHEN NOT new.is_reversible BEGIN
            UPDATE OR REPLACE bookmark SET item = new.successor WHERE item = new.id;
            UPDATE play SET item = new.successor WHERE item = new.id;
            INSERT INTO mark SELECT new.successor, user_id, starred_at, rating, star_lent_by FROM mark WHERE subject = new.id
            ON CONFLICT DO UPDATE SET
                starred_at = coalesce(starred_at, excluded.starred_at), rating = coalesce(rating, excluded.rating);
            DELETE FROM mark WHERE subject = new.id;
        END;

        CREATE TRIGGER stars_are_lent AFTER INSERT ON alias WHEN new.is_reversible BEGIN
            INSERT INTO mark SELECT new.successor, user_id, starred_at, NULL, new.id FROM mark
            WHERE subject = new.id AND starred_at IS NOT NULL
            ON CONFLICT DO UPDATE SET starred_at = excluded.starred_at, star_lent_by = new.id WHERE starred_at IS NULL;
        END;

        -- A star that has been given again since has another time, and stays.
        CREATE TRIGGER stars_are_returned AFTER DELETE ON alias WHEN old.is_reversible BEGIN
            UPDATE mark SET starred_at = NULL, star_lent_by = NULL
            WHERE subject = old.successor AND star_lent_by = old.id AND starred_at = (
                SELECT starred_at FROM mark AS own WHERE own.subject = old.id AND own.user_id = mark.user_id);
            DELETE FROM mark WHERE subject = old.successor AND starred_at IS NULL AND rating IS NULL;
        END;
        """
}
