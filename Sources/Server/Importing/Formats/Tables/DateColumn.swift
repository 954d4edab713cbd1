import EarshotModel
import Text

/// Reads a column of dates, in UTC, as an exporter has written them or a spreadsheet has saved them again.
///
/// A history has far fewer days and times of day than rows, so each of those is read only once.
struct DateColumn {
    enum Reading: Equatable {
        case time(Timestamp)
        /// Such as 1 January 1970, which programs write when they have no date.
        case placeholder
        /// It could start with the day or with the month.
        case ambiguous
        case invalid
    }

    /// A day on which to read a time by itself, and when that begins.
    private static let someDay = (text: "2000-01-01", start: Timestamp(946_684_800_000))

    private var days: [Substring: WrittenDate?] = [:]
    private var clockTimes: [Substring: Milliseconds?] = [:]
    private var order: WrittenDate.Order?

    /// Call it for every date first, since any one may show whether the day or the month comes first.
    mutating func survey(_ text: String) {
        if order == nil { order = day(in: Self.halves(of: text).day)?.order }
    }

    mutating func read(_ text: String) -> Reading {
        let halves = Self.halves(of: text)
        guard let day = day(in: halves.day), let clock = clockTime(in: halves.clock) else { return .invalid }
        if let midnight = day.timestamp(assuming: order) { return .time(midnight + clock) }
        if day.timestamp(assuming: .dayFirst) != nil { return .ambiguous }
        return day.isPlaceholder ? .placeholder : .invalid
    }

    /// If they cannot be told apart, all of it is the day.
    private static func halves(of text: String) -> (day: Substring, clock: Substring) {
        let bytes = text.utf8
        guard let colon = bytes.firstIndex(of: UInt8(ascii: ":")),
            let gap = bytes[..<colon].lastIndex(where: { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "T") }
            ),
            // "下午 3:04" and "Jan 31 12:34 2021" do not divide so.
            bytes[..<gap].last.map({ $0 < 0x80 }) == true, bytes[..<gap].count > 6
        else { return (text[...], "") }
        return (Substring(bytes[..<gap]), Substring(bytes[gap...].dropFirst()))
    }

    private mutating func day(in text: Substring) -> WrittenDate? {
        if let known = days[text] { return known }
        let day = WrittenDate(String(text))
        days[text] = day
        return day
    }

    private mutating func clockTime(in text: Substring) -> Milliseconds? {
        if let known = clockTimes[text] { return known }
        let time = WrittenDate("\(Self.someDay.text) \(text)")?.timestamp(assuming: nil).map {
            $0 - Self.someDay.start
        }
        clockTimes[text] = time
        return time
    }
}
