extension Format2 {
    /// What modules publish of their tables. A table is private to one module, and the others may only read its view.
    static let views = """
        -- Accounts
        CREATE VIEW user_view AS SELECT id, name, roots FROM user;
        CREATE VIEW session_view AS SELECT id, user_id FROM session;

        -- Library
        CREATE VIEW root_view AS SELECT number FROM root;
        CREATE VIEW folder_view AS SELECT number, path FROM folder;
        CREATE VIEW file_view AS SELECT number, folder, name FROM file;
        CREATE VIEW artist_view AS
        SELECT number, id, kind, name, sort_key, musicbrainz_id, coalesce(chosen_region, region) AS region FROM artist;
        CREATE VIEW album_view AS
        SELECT number, id, root, artist, title, sort_key, musicbrainz_id, year, artwork, track_count, is_audiobook
        FROM album;
        CREATE VIEW track_view AS
        SELECT number, id, file, album, title, artist_name, disc, position, name_order, year, duration, musicbrainz_id,
            start, version, is_untagged, lost, is_hidden, kept_root, is_audiobook, genres
        FROM track;
        CREATE VIEW credit_view AS SELECT track, artist FROM credit;
        CREATE VIEW genre_view AS SELECT album, name FROM genre;
        CREATE VIEW alias_view AS SELECT id, successor FROM alias;
        CREATE VIEW fingerprint_view AS SELECT track, recording FROM fingerprint;
        CREATE VIEW playlist_view AS SELECT number, id, name, user_id, place, deleted_at FROM playlist;
        CREATE VIEW playlist_entry_view AS SELECT playlist, id, place, item, added_at FROM playlist_entry;
        CREATE VIEW play_view AS SELECT user_id, item, played_at FROM play;
        CREATE VIEW track_total_view AS SELECT track, user_id, play_count, played_at FROM track_total;
        CREATE VIEW album_total_view AS SELECT album, user_id, play_count, played_at FROM album_total;
        CREATE VIEW mark_view AS SELECT subject, user_id, starred_at, rating FROM mark;
        CREATE VIEW mark_change_view AS SELECT subject, user_id, kind, changed_at FROM mark_change;
        CREATE VIEW bookmark_view AS SELECT user_id, item, position, comment, changed_at FROM bookmark;

        -- Items
        CREATE VIEW outside_item_view AS
        SELECT id, kind, user_id, address, title, artist, album, artwork, duration, format, size, offer, clip_length
        FROM outside_item;

        -- Podcasts
        CREATE VIEW series_view AS SELECT rowid AS number, id, user_id FROM series;
        CREATE VIEW episode_view AS SELECT id, title, hosts FROM episode;
        CREATE VIEW subscription_view AS SELECT user_id, artwork FROM subscription;

        -- Radio
        CREATE VIEW favourite_station_view AS SELECT item FROM favourite_station;

        -- Listening
        CREATE VIEW queue_entry_view AS SELECT item FROM queue_entry;
        """
}
