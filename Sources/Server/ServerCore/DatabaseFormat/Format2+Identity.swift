extension Format2 {
    /// What it takes to recognise a recording in another file, and to reverse a wrong guess.
    static let identity = """
        ALTER TABLE root ADD COLUMN given_path BLOB;  -- as --music named it, with its links not followed
        ALTER TABLE file ADD COLUMN audio_name_with_header TEXT;  -- for this and the next, see AudioSignature
        ALTER TABLE file ADD COLUMN audio_samples TEXT;
        ALTER TABLE playlist_entry ADD COLUMN info TEXT;  -- the length and the name that its file gives it
        ALTER TABLE track ADD COLUMN version TEXT NOT NULL DEFAULT '';  -- see RecordingVersion
        ALTER TABLE track ADD COLUMN kept_root INTEGER;  -- while it is hidden, the root of the copy that is shown
        ALTER TABLE track ADD COLUMN transfer INTEGER;  -- while it is missing and another track has its marks
        ALTER TABLE track ADD COLUMN moved_at INTEGER;  -- if that other track is the same file; in nanoseconds
        CREATE INDEX transferred_track ON track (transfer) WHERE transfer IS NOT NULL;
        UPDATE track SET kept_root = (SELECT root FROM album WHERE number = track.album) WHERE is_hidden;

        -- The next scan reads each audio file again, for the new columns, and matches each playlist file again.
        UPDATE file SET changed = 0 WHERE kind = 'audio';
        UPDATE playlist SET file_changed = NULL;

        -- A track, an album or an artist has gone, and its marks are with another. Both are named by the ids that
        -- they were first given. See IDTransferTable.
        CREATE TABLE id_transfer (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            old_id TEXT NOT NULL,
            old_born INTEGER NOT NULL,
            heir_id TEXT NOT NULL,
            heir_born INTEGER NOT NULL,
            keeps_old_id INTEGER NOT NULL,
            current_id TEXT NOT NULL,  -- under which the marks of both are now
            name TEXT,  -- by which an album or an artist is recognised if it comes back
            old_row INTEGER,  -- the number that it had
            is_return INTEGER NOT NULL DEFAULT 0  -- it has come back, as the heir
        ) STRICT;
        CREATE INDEX id_transfer_by_current_id ON id_transfer (current_id);
        CREATE INDEX id_transfer_by_heir_id ON id_transfer (heir_id);
        CREATE INDEX id_transfer_by_name ON id_transfer (name) WHERE name IS NOT NULL;

        -- See CommonAudioTable.
        CREATE TABLE common_audio (
            name TEXT NOT NULL,
            duration INTEGER NOT NULL,
            PRIMARY KEY (name, duration)
        ) STRICT, WITHOUT ROWID;
        INSERT OR IGNORE INTO common_audio SELECT audio_name, file.duration FROM track JOIN file ON file.number = track.file
        WHERE start = 0 AND audio_name IS NOT NULL AND file.duration IS NOT NULL
        GROUP BY audio_name, file.duration, born HAVING count(DISTINCT lower(title)) >= 3;

        -- See AlbumHistoryTable.
        CREATE TABLE former_album (
            track INTEGER NOT NULL REFERENCES track ON DELETE CASCADE,
            album INTEGER NOT NULL,  -- its row may have gone
            PRIMARY KEY (track, album)
        ) STRICT, WITHOUT ROWID;

        -- The marks that a transfer has taken from an id. See MarkMover.
        CREATE TABLE moved_mark (
            id TEXT NOT NULL,
            kind TEXT NOT NULL,
            user_id TEXT REFERENCES user ON DELETE CASCADE,
            detail TEXT NOT NULL  -- JSON: the key of a row that was moved, or the values of one that was deleted
        ) STRICT;
        CREATE INDEX moved_mark_by_id ON moved_mark (id, kind);
        DROP TRIGGER catalog_follows_alias;
        DROP TRIGGER listening_follows_alias;
        DROP TRIGGER corrections_follow_alias;

        -- Whether there is enough in it to recognise, which a tone or a few seconds lack.
        ALTER TABLE fingerprint ADD COLUMN is_distinctive INTEGER NOT NULL DEFAULT 0;
        UPDATE fingerprint SET is_distinctive = 1 WHERE number IN (SELECT fingerprint FROM landmark);

        -- Of a whole track. It is made only for those that may have a copy, or may be incomplete.
        CREATE TABLE whole_fingerprint (
            fingerprint INTEGER PRIMARY KEY REFERENCES fingerprint ON DELETE CASCADE,
            copy_group INTEGER NOT NULL,  -- the same for those that sound alike from start to end
            is_incomplete INTEGER NOT NULL,
            sound_duration INTEGER NOT NULL,  -- without its silences
            frames BLOB NOT NULL
        ) STRICT;
        CREATE INDEX whole_fingerprint_by_group ON whole_fingerprint (copy_group, is_incomplete);
        CREATE INDEX incomplete_fingerprint ON whole_fingerprint (fingerprint) WHERE is_incomplete;

        -- The roots that each user may hear.
        CREATE VIEW user_root AS
        SELECT user.id AS user_id, root.number AS root FROM user, root
        WHERE roots IS NULL OR instr(' ' || roots || ' ', ' ' || root.number || ' ');

        -- What listening to each track has shown.
        CREATE VIEW track_sound AS
        SELECT track, recording, is_distinctive, copy_group, is_incomplete, sound_duration
        FROM fingerprint LEFT JOIN whole_fingerprint ON whole_fingerprint.fingerprint = number;
        """
}
