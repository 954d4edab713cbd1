import Database
import EarshotAPI
import EarshotModel
import Items
import Library

/// One listener's plays of music: of the tracks in their folders, missing or not, and of outside songs.
struct CountedPlays {
    /// The plays of a period, added up.
    struct Sums {
        var total = PlayTally()
        var songs = Ranking<String>()
        var albums = Ranking<Int64>()
        /// By a track's whole list of artists' numbers, or of genres, one to a line. There are far fewer lists than
        /// tracks, so each is split only once.
        var artistLists = Ranking<String>()
        var genreLists = Ranking<String>()
        var trackNumbers: [Int64] = []
    }

    let library: LibraryReader
    let clock: LocalClock

    private var db: Connection { library.db }
    private var user: UserID { library.viewer.user.id }

    /// Given the tables `track` and `album`.
    private var trackCounts: SQL { "+album.root IN \(list: library.rootNumbers) AND NOT track.is_audiobook" }

    private var outsideSongs: SQL {
        "(SELECT id, duration FROM outside_item_view WHERE kind = \(OutsideItem.Kind.song))"
    }

    /// Given the column `item`. It suits a query that stops at its first row.
    private var itemCounts: SQL {
        """
        (EXISTS (SELECT 1 FROM \(library.everyTrack) AND track.id = item AND NOT track.is_audiobook)
            OR item IN (SELECT id FROM \(outsideSongs)))
        """
    }

    /// The latest first.
    func years(until today: CalendarDay) throws -> [Int] {
        let years = Array(CalendarDay.years.lowerBound...today.year)
        let starts = (years + [today.year + 1]).map { clock.start(of: CalendarDay(year: $0)) }
        return try db.all(
            """
            SELECT key FROM (SELECT key, value AS start, lead(value) OVER (ORDER BY key) AS stop FROM \(each: starts))
            WHERE EXISTS (
                SELECT 1 FROM play_view WHERE user_id = \(user) AND played_at >= start AND played_at < stop
                AND \(itemCounts))
            ORDER BY key DESC
            """
        ) { years[try $0["key"] as Int] }
    }

    func firstDay() throws -> CalendarDay? {
        try db.first(
            "SELECT played_at FROM play_view WHERE user_id = \(user) AND \(itemCounts) ORDER BY played_at LIMIT 1"
        ) { clock.day(at: try $0["played_at"]) }
    }

    func sums(in period: StatisticsPeriod) throws -> Sums {
        var sums = Sums()
        try db.forEachRow(songRows(in: period)) { row in
            let plays: Int = try row["plays"]
            let tally = PlayTally(plays: plays, time: try row["time"])
            sums.total.add(tally)
            sums.songs.add(tally, to: try row["id"])
            guard let number = try row["number"] as Int64? else { return }
            sums.trackNumbers.append(number)
            sums.albums.add(tally, to: try row["album"])
            if let artists = try row["artists"] as String? { sums.artistLists.add(tally, to: artists) }
            if let genres = try row["genres"] as String? { sums.genreLists.add(tally, to: genres) }
        }
        return sums
    }

    /// `tracks` are the numbers of those that count. Testing a play against them is quicker than looking its track up.
    func charts(of days: ClosedRange<CalendarDay>, tracks: [Int64]) throws -> ListeningCharts {
        let stretches = clock.stretches(in: clock.times(of: days))
        let edges = stretches.flatMap { [$0.times.lowerBound, $0.times.upperBound, $0.offset] }
        var builder = ChartBuilder(days: days)
        // Hours are counted from a day before 1970, since SQLite's division rounds towards zero.
        try db.forEachRow(
            """
            WITH stretch AS MATERIALIZED (
                SELECT max(iif(key % 3 = 0, value, NULL)) AS start, max(iif(key % 3 = 1, value, NULL)) AS stop,
                    max(iif(key % 3 = 2, value, NULL)) AS ahead
                FROM \(each: edges) GROUP BY key / 3)
            SELECT (played_at + ahead + \(CalendarDay.length)) / 3600000 AS hour, count(*) AS plays
            FROM stretch CROSS JOIN play_view ON user_id = \(user) AND played_at >= start AND played_at < stop
            WHERE +item IN (
                SELECT track.id FROM \(each: tracks) CROSS JOIN track_view AS track ON track.number = value
                UNION ALL SELECT id FROM \(outsideSongs))
            GROUP BY hour ORDER BY hour
            """
        ) { row in
            let hour: Int = try row["hour"]
            builder.add(try row["plays"], on: CalendarDay(number: hour / 24 - 1), hour: hour % 24)
        }
        return builder.charts
    }

    /// One row for each song that was played.
    private func songRows(in period: StatisticsPeriod) -> SQL {
        switch period {
        case .allTime:
            // Only the stored totals have the plays without dates.
            return """
                SELECT \(Self.trackColumns) FROM (
                    SELECT track AS counted, play_count AS plays FROM track_total_view WHERE +user_id = \(user))
                CROSS JOIN track_view AS track ON track.number = counted
                CROSS JOIN album_view AS album ON album.number = track.album WHERE plays > 0 AND \(trackCounts)
                UNION ALL SELECT song.id, count(*), count(*) * coalesce(duration, 0), NULL, NULL, NULL, NULL
                FROM \(outsideSongs) AS song CROSS JOIN play_view ON item = song.id AND user_id = \(user)
                GROUP BY song.id
                """
        case .days(let days):
            let times = clock.times(of: days)
            return """
                WITH counted AS MATERIALIZED (
                    SELECT item, count(*) AS plays FROM play_view
                    WHERE user_id = \(user) AND played_at >= \(times.lowerBound) AND played_at < \(times.upperBound)
                    GROUP BY +item)
                SELECT \(Self.trackColumns) FROM counted CROSS JOIN track_view AS track ON track.id = item
                CROSS JOIN album_view AS album ON album.number = track.album WHERE \(trackCounts)
                UNION ALL SELECT song.id, plays, plays * coalesce(duration, 0), NULL, NULL, NULL, NULL
                FROM counted CROSS JOIN \(outsideSongs) AS song ON song.id = item
                """
        }
    }

    private static let trackColumns: SQL = """
        track.id AS id, plays, plays * coalesce(track.duration, 0) AS time, track.number AS number, track.album AS album,
        track.genres AS genres,
        (SELECT group_concat(artist, char(10)) FROM credit_view AS credit WHERE credit.track = track.number) AS artists
        """
}
