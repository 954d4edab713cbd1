extension Format1 {
    /// What the owner has said about the library. Like plays, it names its subjects by id.
    static let corrections = """
        CREATE TABLE edit (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            user_id TEXT REFERENCES user ON DELETE SET NULL,
            kind TEXT NOT NULL,
            made_at INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
            is_undone INTEGER NOT NULL DEFAULT 0,
            summary BLOB NOT NULL  -- JSON
        ) STRICT;

        CREATE TABLE correction (
            subject TEXT NOT NULL,  -- a track, an album, an artist, or an artist's MusicBrainz id
            aspect TEXT NOT NULL,
            edit INTEGER NOT NULL REFERENCES edit,
            value TEXT,  -- NULL takes back what earlier edits said
            PRIMARY KEY (subject, aspect, edit)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX correction_by_edit ON correction (edit);
        CREATE INDEX correction_by_value ON correction (aspect, value);

        -- The corrections that are in force: for each aspect of a subject, the latest that has not been undone.
        CREATE VIEW ruling AS
        SELECT subject, aspect, edit, value FROM correction WHERE value IS NOT NULL AND edit = (
            SELECT rival.edit FROM correction AS rival JOIN edit ON edit.number = rival.edit
            WHERE rival.subject = correction.subject AND rival.aspect = correction.aspect AND NOT is_undone
            ORDER BY rival.edit DESC LIMIT 1);

        -- The latest time that an edit changed how each track looks, for the devices that keep copies.
        CREATE TABLE corrected_track (
            revision INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE
        ) STRICT;

        -- The JPEGs under `files/pictures`, and what each was brought in for.
        CREATE TABLE picture (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL,
            subject TEXT NOT NULL,  -- an album or an artist
            origin TEXT NOT NULL,
            width INTEGER NOT NULL,
            height INTEGER NOT NULL,
            UNIQUE (subject, id)
        ) STRICT;
        CREATE INDEX picture_by_id ON picture (id);

        CREATE TRIGGER corrections_follow_alias AFTER INSERT ON alias WHEN NOT new.is_reversible BEGIN
            UPDATE OR REPLACE correction SET subject = new.successor WHERE subject = new.id;
            UPDATE correction SET value = new.successor
            WHERE aspect IN ('pinnedTo', 'mergedInto', 'hiddenFor') AND value = new.id;
            UPDATE OR REPLACE picture SET subject = new.successor WHERE subject = new.id;
        END;
        """

    /// How tracks sound. A missing track keeps its fingerprint, so that its music is known when it comes again.
    static let fingerprints = """
        CREATE TABLE fingerprint (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            track INTEGER NOT NULL UNIQUE REFERENCES track ON DELETE CASCADE,
            size INTEGER NOT NULL,  -- of its file when it was made, as is the next
            modified INTEGER NOT NULL,
            duration INTEGER NOT NULL,
            recording INTEGER  -- the same for all copies, and NULL while no other is known
        ) STRICT;
        CREATE INDEX fingerprint_by_recording ON fingerprint (recording) WHERE recording IS NOT NULL;

        -- Apart, because each fills a page.
        CREATE TABLE chromaprint (
            fingerprint INTEGER PRIMARY KEY REFERENCES fingerprint ON DELETE CASCADE,
            frames BLOB NOT NULL  -- 32 bits each, the low byte first
        ) STRICT;

        -- The index. It has no foreign key, which would need a second index as large, so a row may lead nowhere.
        CREATE TABLE landmark (
            key INTEGER NOT NULL,
            fingerprint INTEGER NOT NULL,
            PRIMARY KEY (key, fingerprint)
        ) STRICT, WITHOUT ROWID;
        """
}
