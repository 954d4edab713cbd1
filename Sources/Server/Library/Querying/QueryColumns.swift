import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// Where each field of a query is, in the tables `track`, `album` and `artist`.
struct QueryColumns {
    /// A value, and the table that has it.
    struct Column {
        let value: SQL
        var table = RuleTable.own
    }

    let library: LibraryReader

    private var isViewer: SQL { "user_id = \(library.viewer.user.id)" }

    /// For `FROM`: the entries of the viewer's Favourites. It ends in a condition.
    private var favourites: SQL {
        "playlist_entry WHERE playlist = (SELECT number FROM playlist WHERE id = \(PlaylistID.favourites) AND \(isViewer))"
    }

    /// For `FROM`: the albums that are filed under `artist`. It ends in a condition.
    private var albumsOfArtist: SQL {
        "album WHERE album.artist = artist.number AND \(library.albumIsVisible)"
    }

    /// Empty if only another subject has the field. With several, any of them may match.
    func columns(of field: QueryField, on subject: QuerySubject) -> [Column] {
        if let value = mark(field, on: subject) ?? value(of: field, on: subject) {
            return [Column(value: value)]
        }
        switch (subject, field) {
        case (.track, .artist):
            return [
                Column(value: "artist.name_key", table: .credits), Column(value: "key", table: .tag(.artist)),
            ]
        case (.track, _):
            let tag = field.kind == .text ? StoredTag.Field(rawValue: field.rawValue) : nil
            return tag.map { [Column(value: "key", table: .tag($0))] } ?? []
        case (.album, .artist), (.album, .albumArtist):
            return [Column(value: "artist.name_key", table: .mainArtists), Column(value: "album.credit_key")]
        case (.album, .genre):
            return [Column(value: "genre.name_key", table: .genres)]
        default:
            return []
        }
    }

    /// For a field that has only one value.
    func value(of field: QueryField, on subject: QuerySubject) -> SQL? {
        switch subject {
        case .track: mark(field, on: .track) ?? trackValue(field) ?? fileValue(field)
        case .album: mark(field, on: .album) ?? albumValue(field)
        case .artist: mark(field, on: .artist) ?? artistValue(field)
        }
    }

    private func mark(_ field: QueryField, on subject: QuerySubject) -> SQL? {
        let table = subject.table
        let own: SQL = "FROM mark WHERE subject = \(table).id AND \(isViewer)"
        let total: SQL = "FROM \(table)_total WHERE \(table) = \(table).number AND \(isViewer)"
        return switch (field, subject) {
        case (.rating, _): "coalesce((SELECT rating \(own)), 0)"
        case (.dateRated, _):
            """
            (SELECT changed_at FROM mark_change JOIN mark USING (user_id, subject)
                WHERE subject = \(table).id AND \(isViewer) AND kind = \(MarkKind.rating) AND rating IS NOT NULL)
            """
        case (.favourite, .track):
            "+track.number IN (SELECT (SELECT number FROM track WHERE id = item) AS found FROM \(favourites) AND found NOT NULL)"
        case (.dateFavourited, .track): "(SELECT added_at FROM \(favourites) AND id = track.id)"
        case (.favourite, _):
            "+\(table).id IN (SELECT subject FROM mark WHERE \(isViewer) AND starred_at NOT NULL)"
        case (.dateFavourited, _): "(SELECT starred_at \(own))"
        case (.playCount, _): "coalesce((SELECT play_count \(total)), 0)"
        case (.lastPlayed, _): "(SELECT played_at \(total))"
        default: nil
        }
    }

    private func trackValue(_ field: QueryField) -> SQL? {
        func tag(_ field: StoredTag.Field) -> SQL {
            "(SELECT key FROM track_tag WHERE track = track.number AND field = \(field))"
        }
        func time(of day: SQL) -> SQL { "unixepoch(\(day), 'utc') * 1000" }
        return switch field {
        case .title: "track.title_key"
        case .year: "track.year"
        case .originalYear: "CAST(\(tag(.originalDate)) AS INTEGER)"
        case .releaseDate: time(of: "coalesce(\(tag(.releaseDate)), track.year || '-01-01')")
        case .originalDate: time(of: tag(.originalDate))
        case .trackNumber: "track.position"
        case .discNumber: "coalesce(track.disc, 1)"
        case .bpm: "CAST(\(tag(.bpm)) AS INTEGER)"
        case .duration: "(track.duration + 500) / 1000"
        case .trackGain: "track_gain / 100.0"
        case .albumGain: "album_gain / 100.0"
        case .trackPeak: "track_peak / 1e6"
        case .albumPeak: "album_peak / 1e6"
        case .dateAdded: "track.added_at"
        case .lossless: "track.is_lossless"
        case .audiobook: "track.is_audiobook"
        case .hasCover: "track.artwork NOT NULL"
        case .hasLyrics: "track.has_lyrics"
        case .missing: "track.lost NOT NULL"
        default: nil
        }
    }

    private func fileValue(_ field: QueryField) -> SQL? {
        let name: SQL = "lower(CAST(name AS TEXT))"
        let value: SQL? =
            switch field {
            case .path:
                "ltrim(lower(CAST((SELECT path FROM folder WHERE number = folder) AS TEXT)) || '/' || \(name), '/')"
            // What is left once the name up to its last dot is taken away.
            case .fileType: "substr(\(name), length(rtrim(\(name), replace(\(name), '.', ''))) + 1)"
            case .codec: "codec"
            case .size: "size"
            case .bitRate: "bit_rate"
            case .bitDepth: "bit_depth"
            case .sampleRate: "sample_rate"
            case .channels: "channels"
            case .dateModified: "modified / 1000000"
            default: nil
            }
        return value.map { "(SELECT \($0) FROM file WHERE file.number = track.file)" }
    }

    private func albumValue(_ field: QueryField) -> SQL? {
        switch field {
        case .title, .album: "+album.key"
        case .year: "album.year"
        case .duration: "(album.duration + 500) / 1000"
        case .musicFolder: "album.root"
        case .dateAdded: "album.added_at"
        case .lossless: "album.is_lossless"
        case .audiobook: "album.is_audiobook"
        case .compilation: "album.is_compilation"
        case .hasCover: "album.artwork NOT NULL"
        default: nil
        }
    }

    private func artistValue(_ field: QueryField) -> SQL? {
        switch field {
        case .title, .artist, .albumArtist: "artist.name_key"
        case .region:
            "coalesce(chosen_region, iif(artist.kind = \(Artist.Kind.named), artist.region, \(Region.other)))"
        case .hasAlbums: "EXISTS (SELECT 1 \(library.appearances) AND is_main = 1)"
        default: nil
        }
    }

    /// What artists are sorted by: that of their latest album.
    func latest(_ field: QueryField) -> SQL? {
        guard field == .year || field == .dateAdded else { return nil }
        return albumValue(field).map { "(SELECT max(\($0)) FROM \(albumsOfArtist))" }
    }
}

extension QuerySubject {
    var table: SQL {
        switch self {
        case .track: "track"
        case .album: "album"
        case .artist: "artist"
        }
    }
}
