import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    /// A column for `Row.tags`, given the table `track`.
    static let trackTags: SQL =
        "(SELECT group_concat(\(tagLine), char(10)) FROM track_tag WHERE track = track.number)"

    /// The same given the table `album`: the different values of the tags that describe a release.
    static let albumTags: SQL = """
        (SELECT group_concat(line, char(10)) FROM (
            SELECT DISTINCT \(tagLine) AS line FROM track_tag
            WHERE field IN \(list: releaseFields.map(\.rawValue)) AND track = (
                SELECT number FROM track WHERE track.album = album.number AND lost IS NULL LIMIT 1)))
        """

    private static let releaseFields: [StoredTag.Field] = [
        .releaseType, .releaseDate, .originalDate, .label, .mood,
    ]
    private static let tagLine: SQL = "field || char(9) || value || char(9) || coalesce(instrument, '')"

    /// Given the table `track`: a tag's values as the owner would type them.
    static func text(of field: StoredTag.Field) -> SQL {
        """
        (SELECT group_concat(value || coalesce(' (' || instrument || ')', ''), '; ') FROM track_tag
            WHERE track = track.number AND field = \(field))
        """
    }

    /// The values that a tag has among the tracks that meet a query's rules. Composers are in order of surname.
    public func values(
        of field: TagField, matching query: LibraryQuery, _ page: PageRequest
    ) throws -> Page<TagValue> {
        guard let stored = StoredTag.Field(rawValue: field.rawValue), stored != .artist else {
            throw APIError(
                .badRequest, "The values of \"\(field.rawValue)\" cannot be listed. List tracks instead.")
        }
        let condition = try QueryCompiler(self).reportingProblems { try $0.condition(of: query, on: .track) }
        let rows: SQL = """
            track_tag AS tag JOIN track ON track.number = tag.track WHERE tag.field = \(stored) AND \(condition)
            """
        let found = try db.all(
            """
            SELECT min(tag.value) AS name, count(DISTINCT track.number) AS tracks, count(DISTINCT album) AS albums,
                min(artwork) AS artwork, count(*) OVER () AS total
            FROM \(rows) GROUP BY tag.key ORDER BY min(coalesce(tag.sort_key, tag.key)), tag.key \(page.clause)
            """
        ) { row in
            let value = try TagValue(
                name: row["name"], trackCount: row["tracks"], albumCount: row["albums"],
                artwork: row["artwork"])
            return (value: value, total: try row["total"] as Int)
        }
        let total =
            try found.first?.total
            ?? db.one("SELECT count(DISTINCT tag.key) AS total FROM \(rows)") { try $0["total"] }
        return Page(items: found.map(\.value), offset: page.offset, total: total)
    }
}

extension Row {
    /// Tidied text has neither tabs nor line breaks. `nil` if there is nothing to show.
    func tags(_ column: String) throws -> TrackTags? {
        let stored = try lines(column).compactMap { line -> StoredTag? in
            let parts = line.unicodeScalars.split(separator: "\t").map { String($0) }
            guard parts.count > 1, let field = StoredTag.Field(rawValue: parts[0]) else { return nil }
            return StoredTag(field, parts[1], instrument: parts.dropFirst(2).first)
        }
        let tags = TrackTags(stored)
        return tags == TrackTags() ? nil : tags
    }
}
