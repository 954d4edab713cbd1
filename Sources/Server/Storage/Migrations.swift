import Database

extension Migration {
    /// The database's format, from nothing to now. Once a step has been released it never changes: add another.
    public static let all = [
        Migration(
            """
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
                created_at INTEGER NOT NULL DEFAULT (unixepoch())
            ) STRICT;

            CREATE TABLE session (
                id TEXT PRIMARY KEY,
                user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
                token_hash BLOB NOT NULL UNIQUE,
                created_at INTEGER NOT NULL DEFAULT (unixepoch())
            ) STRICT;
            CREATE INDEX session_by_user ON session (user_id);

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

            -- What is on disk. Paths are raw bytes, and a folder's is relative to its root.
            CREATE TABLE root (
                number INTEGER PRIMARY KEY,
                path BLOB NOT NULL UNIQUE
            ) STRICT;

            CREATE TABLE folder (
                number INTEGER PRIMARY KEY,
                root INTEGER NOT NULL REFERENCES root,
                path BLOB NOT NULL,
                UNIQUE (root, path)
            ) STRICT;

            CREATE TABLE file (
                number INTEGER PRIMARY KEY,
                folder INTEGER NOT NULL REFERENCES folder,
                name BLOB NOT NULL,
                kind TEXT NOT NULL,
                size INTEGER NOT NULL,
                modified INTEGER NOT NULL,
                is_missing INTEGER NOT NULL DEFAULT 0,
                skip_reason TEXT,
                skip_detail TEXT,
                format TEXT,
                duration INTEGER,
                bit_rate INTEGER,
                sample_rate INTEGER,
                channels INTEGER,
                artwork TEXT,
                content BLOB,  -- an audio file's raw tags
                UNIQUE (folder, name)
            ) STRICT;
            CREATE INDEX file_by_artwork ON file (artwork) WHERE artwork IS NOT NULL;
            CREATE INDEX skipped_file ON file (folder, name) WHERE skip_reason IS NOT NULL;

            -- What the resolver makes of it. A number is for joins; only an id ever leaves the server.
            CREATE TABLE artist (
                number INTEGER PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                key TEXT NOT NULL UNIQUE,
                kind TEXT NOT NULL,
                name TEXT NOT NULL,
                sort_key TEXT NOT NULL
            ) STRICT;
            CREATE INDEX artist_in_order ON artist (sort_key);

            CREATE TABLE album (
                number INTEGER PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                root INTEGER NOT NULL REFERENCES root,
                artist INTEGER NOT NULL REFERENCES artist,
                key TEXT NOT NULL,
                title TEXT NOT NULL,
                artist_name TEXT NOT NULL,
                year INTEGER,
                artwork TEXT,
                track_count INTEGER NOT NULL DEFAULT 0,  -- of those that are not missing
                duration INTEGER NOT NULL DEFAULT 0,
                added_at INTEGER NOT NULL DEFAULT (unixepoch()),
                UNIQUE (artist, root, key)
            ) STRICT;

            CREATE TABLE track (
                number INTEGER PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                file INTEGER NOT NULL REFERENCES file,
                start INTEGER NOT NULL,
                duration INTEGER,
                album INTEGER NOT NULL REFERENCES album,
                is_missing INTEGER NOT NULL DEFAULT 0,
                title TEXT NOT NULL,
                artist_name TEXT,
                disc INTEGER,
                position INTEGER,
                year INTEGER,
                artwork TEXT,
                UNIQUE (file, start)
            ) STRICT;
            CREATE INDEX track_by_album ON track (album);

            -- Where the id of a merged album or artist leads.
            CREATE TABLE alias (
                id TEXT PRIMARY KEY,
                successor TEXT NOT NULL
            ) STRICT;
            CREATE INDEX alias_by_successor ON alias (successor);
            """)
    ]
}
