import EarshotAPI
import EarshotModel
import Foundation
import Items
import Library

/// Works out the viewer's listening statistics. Nothing is stored, so they follow every edit and import at once.
public struct StatisticsReader {
    private let plays: CountedPlays
    private let lists: TopLists
    private let today: CalendarDay

    public init(_ library: LibraryReader, items: ItemRegistry, timeZone: String?, now: Date = .now) throws {
        let clock = try LocalClock(timeZone: timeZone)
        plays = CountedPlays(library: library, clock: clock)
        lists = TopLists(library: library, registry: items)
        today = clock.day(at: Timestamp(now.timeIntervalSince1970 * 1000))
    }

    /// Those that have plays, the latest first.
    public func years() throws -> [Int] {
        try plays.years(until: today)
    }

    /// `text` is a `StatisticsQuery.period`.
    public func statistics(for text: String) throws -> Statistics {
        let period = try StatisticsPeriod(text, today: today)
        let days = try days(of: period)
        let sums = try plays.sums(in: period)
        let artists = try lists.artistRanking(of: sums.artistLists)
        let albums = try lists.albumRanking(of: sums.albums)

        var statistics = Statistics(firstDay: days.lowerBound.text, lastDay: days.upperBound.text)
        statistics.charts = try plays.charts(of: days, tracks: sums.trackNumbers)
        statistics.artists = try lists.artists(artists)
        statistics.albums = try lists.albums(albums)
        statistics.songs = try lists.songs(sums.songs)
        statistics.genres = lists.genres(of: sums.genreLists)

        // While an import is being written, the stored totals lag behind its plays.
        let charted = statistics.charts.hours.reduce(0, +)
        statistics.totals.playsWithoutDates = max(sums.total.plays - charted, 0)
        statistics.totals.plays = sums.total.plays
        statistics.totals.listeningTime = sums.total.time
        statistics.totals.songs = sums.songs.count
        statistics.totals.albums = albums.count
        statistics.totals.artists = artists.count
        return statistics
    }

    private func days(of period: StatisticsPeriod) throws -> ClosedRange<CalendarDay> {
        switch period {
        case .days(let days): return days
        case .allTime: return min(try plays.firstDay() ?? today, today)...today
        }
    }
}
