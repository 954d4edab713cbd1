import EarshotAPI

/// Sorts plays into the buckets of a period's charts.
struct ChartBuilder {
    /// A quarter of a year is still drawn day by day, and five years month by month.
    private static let mostDays = 92
    private static let mostMonths = 60

    private(set) var charts = ListeningCharts()
    /// The first day of each bucket of the timeline.
    private let starts: [CalendarDay]
    private var bucket = 0

    init(days: ClosedRange<CalendarDay>) {
        let first = days.lowerBound
        let last = days.upperBound
        let dayCount = last.number - first.number + 1
        let monthCount = (last.year - first.year) * 12 + last.month - first.month + 1
        let unclipped: [CalendarDay]
        if dayCount <= Self.mostDays {
            charts.unit = .day
            unclipped = (0..<dayCount).map(first.adding)
        } else if monthCount <= Self.mostMonths {
            charts.unit = .month
            unclipped = (0..<monthCount).map { CalendarDay(year: first.year, month: first.month + $0) }
        } else {
            charts.unit = .year
            unclipped = (first.year...last.year).map { CalendarDay(year: $0) }
        }
        starts = unclipped.map { max($0, first) }
        charts.timeline = starts.map { TimelineBucket(firstDay: $0.text, plays: 0) }
    }

    /// The days must come in order.
    mutating func add(_ plays: Int, on day: CalendarDay, hour: Int) {
        while bucket + 1 < starts.count, starts[bucket + 1] <= day { bucket += 1 }
        charts.timeline[bucket].plays += plays
        charts.hours[hour] += plays
        charts.weekdays[day.weekday] += plays
    }
}
