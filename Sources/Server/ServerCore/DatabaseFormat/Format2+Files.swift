extension Format2 {
    /// More of what files say. The next scan fills it in, since it reads each audio file again.
    static let files = """
        ALTER TABLE file ADD COLUMN codec TEXT;  -- FFmpeg's name
        ALTER TABLE file ADD COLUMN bit_depth INTEGER;  -- NULL for lossy audio

        -- The file and the start of the same song in a better format, in the same folder. See FormatCopies.
        ALTER TABLE track ADD COLUMN better_file INTEGER;
        ALTER TABLE track ADD COLUMN better_start INTEGER;
        CREATE INDEX lesser_copy ON track (better_file) WHERE better_file IS NOT NULL;

        ALTER TABLE appearance ADD COLUMN picture TEXT;  -- see ArtistPicture
        ALTER TABLE appearance ADD COLUMN is_picture_certain INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX appearance_by_picture ON appearance (picture, artist) WHERE picture IS NOT NULL;
        """
}
