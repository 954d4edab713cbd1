import EarshotModel
import Foundation

/// A day of the Gregorian calendar, in no particular time zone.
struct CalendarDay: Comparable, Sendable {
    static let years = 1970...2199
    static let length: Milliseconds = 86_400_000

    private static let calendar: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()

    /// Days since 1 January 1970.
    let number: Int

    init(number: Int) {
        self.number = number
    }

    /// A month before 1 or after 12 lies in another year, and a day that the month lacks in another month.
    init(year: Int, month: Int = 1, day: Int = 1) {
        // Counted from March, a year has its leap day last, and every five months have 153 days.
        let months = year * 12 + month - 3
        let years = months / 12
        let leapDays = years / 4 - years / 100 + years / 400
        let dayOfYear = (153 * (months % 12) + 2) / 5 + day - 1
        let daysBefore1970 = 719_468
        number = years * 365 + leapDays + dayOfYear - daysBefore1970
    }

    /// Reads YYYY-MM-DD, if there is such a day in one of `years`.
    init?(text: String) {
        let fields = text.split(separator: "-").compactMap { Int16($0).map(Int.init) }
        guard fields.count == 3, Self.years.contains(fields[0]) else { return nil }
        self.init(year: fields[0], month: fields[1], day: fields[2])
        guard self.text == text else { return nil }
    }

    var year: Int { Self.calendar.component(.year, from: date) }
    var month: Int { Self.calendar.component(.month, from: date) }
    /// From 0 for Monday. Day 0 was a Thursday.
    var weekday: Int { (number % 7 + 10) % 7 }
    var text: String { date.formatted(.iso8601.year().month().day()) }
    /// In UTC.
    var midnight: Timestamp { Int64(number) * Self.length }

    private var date: Date { Date(timeIntervalSince1970: Double(midnight / 1000)) }

    func adding(days: Int) -> CalendarDay {
        CalendarDay(number: number + days)
    }

    static func < (one: CalendarDay, other: CalendarDay) -> Bool {
        one.number < other.number
    }
}
