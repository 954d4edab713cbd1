extension Format1 {
    /// Episodes in the making, and what surrounds that.
    static let studio = """
        CREATE TABLE setting (
            name TEXT PRIMARY KEY,
            value BLOB NOT NULL  -- JSON
        ) STRICT;

        -- It stays when its episode is ready, which has the same id, so that the script can be changed.
        CREATE TABLE draft (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            request_id TEXT,
            series_id TEXT REFERENCES series ON DELETE SET NULL,
            state TEXT NOT NULL,
            status BLOB NOT NULL,  -- JSON, as are the next three
            production BLOB NOT NULL,
            brief BLOB NOT NULL,
            material BLOB NOT NULL,
            UNIQUE (user_id, request_id)
        ) STRICT;
        CREATE INDEX draft_by_state ON draft (state, user_id);
        CREATE INDEX draft_by_series ON draft (series_id);

        CREATE TABLE preset (
            series_id TEXT PRIMARY KEY REFERENCES series ON DELETE CASCADE,
            preset BLOB NOT NULL  -- JSON
        ) STRICT;

        -- Rows are only ever added. A balance is their sum.
        CREATE TABLE credit_entry (
            number INTEGER PRIMARY KEY,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            amount INTEGER NOT NULL,
            draft_id TEXT,  -- that credits are reserved for, or given back by
            edition INTEGER,  -- how many times that had been published by then
            code_hash BLOB UNIQUE,  -- that was redeemed
            made_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000)
        ) STRICT;
        CREATE INDEX credit_entry_by_user ON credit_entry (user_id, draft_id);

        CREATE TABLE credit_code (
            hash BLOB PRIMARY KEY,
            amount INTEGER NOT NULL
        ) STRICT;

        CREATE TABLE share_token (
            user_id TEXT PRIMARY KEY REFERENCES user ON DELETE CASCADE,
            token_hash BLOB NOT NULL UNIQUE
        ) STRICT;

        -- At most one row.
        CREATE TABLE push_key (
            der BLOB NOT NULL
        ) STRICT;

        CREATE TABLE push_subscription (
            session_id TEXT PRIMARY KEY REFERENCES session ON DELETE CASCADE,
            endpoint TEXT NOT NULL UNIQUE,
            subscription BLOB NOT NULL  -- JSON
        ) STRICT;
        """
}
