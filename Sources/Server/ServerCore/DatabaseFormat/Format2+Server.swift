extension Format2 {
    static let server = """
        -- By the device's clock. NULL in the rows of the first format.
        ALTER TABLE operation ADD COLUMN made_at INTEGER;
        -- Whether sending it again would change nothing, so that it can be forgotten altogether.
        ALTER TABLE operation ADD COLUMN is_repeatable INTEGER NOT NULL DEFAULT 0;

        -- What is left of the rows that have been pruned from `operation`.
        CREATE TABLE operation_archive (
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            bucket INTEGER NOT NULL,  -- the first byte of an id's digest
            entries BLOB NOT NULL,  -- 12 bytes each: 8 more of the digest, and the minute in which it was made
            forgotten_until INTEGER,  -- the latest minute of an entry that has been dropped
            PRIMARY KEY (user_id, bucket)
        ) STRICT;

        -- These were asked for only on one album.
        DELETE FROM outside_lyrics WHERE text IS NULL;

        -- Who has been shown a picture that no item or subscription names, such as an outside album's cover.
        CREATE TABLE outside_picture_viewer (
            picture TEXT NOT NULL REFERENCES outside_picture ON DELETE CASCADE,
            user_id TEXT NOT NULL REFERENCES user ON DELETE CASCADE,
            PRIMARY KEY (picture, user_id)
        ) STRICT, WITHOUT ROWID;
        """
}
