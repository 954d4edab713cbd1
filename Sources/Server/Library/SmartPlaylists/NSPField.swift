import EarshotModel

/// What one of Navidrome's field names means here.
struct NSPField {
    /// Beside those that have the same name in both.
    private static let fields: [String: QueryField] = [
        "averagerating": .rating, "loved": .favourite, "starred": .favourite, "dateloved": .dateFavourited,
        "date": .releaseDate,
        "releaseyear": .year, "filepath": .path, "hascoverart": .hasCover, "lyrics": .hasLyrics,
        "library_id": .musicFolder, "albumtype": .releaseType, "recordlabel": .label,
        "movementname": .movement,
        "track": .trackNumber, "disc": .discNumber, "sorttitle": .title, "sortalbum": .album,
        "sortartist": .artist, "sortalbumartist": .albumArtist, "artists": .artist,
        "albumartists": .albumArtist,
        "rgtrackgain": .trackGain, "rgalbumgain": .albumGain, "rgtrackpeak": .trackPeak,
        "rgalbumpeak": .albumPeak,
        "replaygain_track_gain": .trackGain, "replaygain_album_gain": .albumGain,
        "replaygain_track_peak": .trackPeak, "replaygain_album_peak": .albumPeak,
    ]
    private static let ownFields = Dictionary(
        uniqueKeysWithValues: QueryField.allCases.filter { $0.kind != .identifier || $0 == .region }
            .map { ($0.rawValue.lowercased(), $0) })
    /// These may have "album" or "artist" before them.
    private static let marks: Set<QueryField> = [
        .favourite, .dateFavourited, .rating, .dateRated, .playCount, .lastPlayed,
    ]
    /// Tags and roles that files have under the same name.
    private static let tags: Set = [
        "arranger", "asin", "barcode", "catalognumber", "copyright", "director", "djmixer", "encodedby",
        "engineer", "grouping", "isrc", "language", "license", "media", "mixer", "producer", "releasecountry",
        "releasestatus", "remixer", "script", "subtitle", "website",
    ]
    private static let renamedTags = [
        "key": "INITIALKEY", "albumversion": "ALBUMVERSION", "albumcomment": "MUSICBRAINZ_ALBUMCOMMENT",
        "encodersettings": "ENCODING", "explicitstatus": "ITUNESADVISORY",
        "mbz_recording_id": "MUSICBRAINZ_TRACKID",
        "mbz_release_track_id": "MUSICBRAINZ_RELEASETRACKID", "mbz_album_id": "MUSICBRAINZ_ALBUMID",
        "mbz_release_group_id": "MUSICBRAINZ_RELEASEGROUPID", "mbz_artist_id": "MUSICBRAINZ_ARTISTID",
        "mbz_album_artist_id": "MUSICBRAINZ_ALBUMARTISTID", "mbz_work_id": "MUSICBRAINZ_WORKID",
    ]

    let field: QueryField
    private(set) var subject: QuerySubject?
    private(set) var tag: String?

    init(named written: String) throws(QueryProblem) {
        let name = written.lowercased()
        func known(_ name: Substring) -> QueryField? {
            Self.fields[String(name)] ?? Self.ownFields[String(name)]
        }
        if let field = known(name[...]), field != .tag {
            self.field = field
        } else if let owner = [QuerySubject.album, .artist].first(where: { name.hasPrefix($0.rawValue) }),
            let field = known(name.dropFirst(owner.rawValue.count)), Self.marks.contains(field)
        {
            self.field = field
            subject = owner
        } else if let tag = Self.renamedTags[name] ?? (Self.tags.contains(name) ? name.uppercased() : nil) {
            field = .tag
            self.tag = tag
        } else {
            throw QueryProblem(.unknownField, written)
        }
    }

    func rule(_ comparison: RuleComparison, _ values: [String]) -> QueryRule {
        // Navidrome has lyrics as text, which is "[]" for none.
        if field == .hasLyrics, values.allSatisfy(["", "[]"].contains) {
            return QueryRule(field, .equals, String(comparison == .isPresent || comparison == .notEquals))
        }
        let advisories = ["e": "1", "c": "2"]
        var rule = QueryRule(field, of: subject, comparison, values: values)
        rule.tag = tag
        if tag == Self.renamedTags["explicitstatus"] { rule.values = values.map { advisories[$0] ?? $0 } }
        return rule
    }
}
