import EarshotAPI
import Foundation

/// The days that statistics cover.
enum StatisticsPeriod: Equatable {
    case days(ClosedRange<CalendarDay>)
    /// Every play, also those that have no date.
    case allTime

    /// Reads `StatisticsQuery.period`.
    init(_ text: String, today: CalendarDay) throws {
        switch text {
        case "allTime":
            self = .allTime
        case "last7Days":
            self = .days(today.adding(days: -6)...today)
        case "last30Days":
            self = .days(today.adding(days: -29)...today)
        case "last12Months":
            self = .days(CalendarDay(year: today.year, month: today.month - 11)...today)
        default:
            guard let days = Self.year(text) ?? Self.range(text) else { throw Self.unreadable }
            self = .days(days)
        }
    }

    private static let unreadable = APIError(
        .badRequest,
        """
        The parameter "period" must be last7Days, last30Days, last12Months, allTime, a year, or two days such as \
        2025-06-01..2025-08-31, from \(CalendarDay.years.lowerBound) to \(CalendarDay.years.upperBound).
        """)

    private static func year(_ text: String) -> ClosedRange<CalendarDay>? {
        range("\(text)-01-01..\(text)-12-31")
    }

    /// The two days may come in either order.
    private static func range(_ text: String) -> ClosedRange<CalendarDay>? {
        let ends = text.components(separatedBy: "..").map(CalendarDay.init(text:))
        guard ends.count == 2, let one = ends[0], let other = ends[1] else { return nil }
        return min(one, other)...max(one, other)
    }
}
