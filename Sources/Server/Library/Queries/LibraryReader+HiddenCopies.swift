import Database

// A duplicate is hidden only from a viewer who can hear the copy that was kept. An album's stored counts leave out
// every hidden copy, so those that this viewer sees all the same are added.
extension LibraryReader {
    /// A condition on the table `track`.
    public var trackIsShown: SQL { "(NOT is_hidden OR kept_root NOT IN \(roots))" }

    /// A condition on the table `album`.
    public var albumIsVisible: SQL {
        "album.root IN \(roots) AND (album.track_count > 0 OR album.number IN (SELECT copy.album \(shownCopies)))"
    }

    /// Given the table `album`, as is the next.
    var albumTrackCount: SQL {
        "(album.track_count + (SELECT count(*) \(shownCopies) AND copy.album = album.number))"
    }

    var albumDuration: SQL {
        "(album.duration + (SELECT coalesce(sum(copy.duration), 0) \(shownCopies) AND copy.album = album.number))"
    }

    /// Given the table `genre`. Most viewers see no such copies, and then none is looked for in each row.
    var genreTrackCount: SQL {
        """
        (genre.track_count + iif(EXISTS (SELECT 1 \(shownCopies)), (
            SELECT count(*) \(shownCopies) AND copy.album = genre.album
            AND \(Selection.lists(genre: "genre.name", in: "copy.genres"))), 0))
        """
    }

    /// SQLite would rather read all of `track_in_order`, which has every column that is asked for.
    private var shownCopies: SQL {
        """
        FROM track AS copy INDEXED BY hidden_track
        WHERE copy.is_hidden AND copy.kept_root NOT IN \(roots) AND copy.lost IS NULL
        """
    }
}
