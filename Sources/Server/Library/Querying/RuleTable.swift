import Database
import EarshotModel

/// The table that a rule looks in. Rules that share one are answered by one pass over it.
///
/// A `+` keeps SQLite from starting at the matches, which it would have to sort. It walks the list in order
/// instead, and stops when the page is full.
enum RuleTable: Hashable {
    /// That of the subject itself.
    case own
    /// These three are of a track.
    case tag(StoredTag.Field)
    case rawTag(RawTag)
    case credits
    /// These two are of an album.
    case genres
    case mainArtists

    /// Makes a condition on this table into one on its subject's.
    func wrap(_ condition: SQL) -> SQL {
        switch self {
        case .own:
            condition
        case .tag(let field):
            "+track.number IN (SELECT track FROM track_tag WHERE field = \(field) AND (\(condition)))"
        case .rawTag(let tag):
            "+track.file IN (SELECT CAST(value AS INTEGER) FROM \(each: tag.rows) WHERE \(condition))"
        case .credits:
            "EXISTS (SELECT 1 FROM credit WHERE track = track.number AND +artist IN \(Self.artists(condition)))"
        case .genres:
            "+album.number IN (SELECT album FROM genre WHERE \(condition))"
        case .mainArtists:
            "+album.number IN (SELECT album FROM appearance WHERE is_main AND artist IN \(Self.artists(condition)))"
        }
    }

    static func artists(_ condition: SQL) -> SQL { "(SELECT number FROM artist WHERE \(condition))" }
}

extension LibraryReader {
    /// Makes a condition on one subject into one on another: that it has, or belongs to, one that meets it.
    func lift(_ condition: SQL, from owner: QuerySubject, to subject: QuerySubject) -> SQL {
        switch (owner, subject) {
        case (.track, .track), (.album, .album), (.artist, .artist):
            condition
        case (.album, .track):
            "+track.album IN (SELECT number FROM album WHERE \(condition))"
        case (.artist, .track):
            RuleTable.credits.wrap(condition)
        case (.artist, .album):
            "+album.artist IN \(RuleTable.artists(condition))"
        case (.track, .album):
            "EXISTS (SELECT 1 FROM track WHERE track.album = album.number AND lost IS NULL AND \(trackIsShown) AND (\(condition)))"
        case (_, .artist):
            "EXISTS (SELECT 1 \(appearances) AND is_main = 1 AND (\(lift(condition, from: owner, to: .album))))"
        }
    }
}
