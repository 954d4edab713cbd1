import Foundation

/// A date as a feed or a spreadsheet has it: RFC 822, ISO 8601, or whatever its author's locale prints. With no zone,
/// it is in UTC.
public struct WrittenDate {
    /// Of the day and the month in 04/03/2020.
    public enum Order: Sendable { case dayFirst, monthFirst }

    private enum Day {
        case known(month: Int, day: Int)
        case twoNumbers(Int, Int)
    }

    private static let years = 1901...2200
    /// What a program writes when it has no date, in one zone or another.
    private static let emptyYears = 1969...1970
    /// The years before the first of each era.
    private static let eras = ["令和": 2018, "平成": 1988, "昭和": 1925, "民國": 1911, "民国": 1911]
    /// Thailand's year is this much higher.
    private static let buddhistOffset = 543
    private static let zones: [String: Double] = [
        "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
        "et": -5, "pt": -8, "brt": -3, "eastern": -5, "central": -6, "mountain": -7, "pacific": -8,
        "cet": 1, "cest": 2, "mez": 1, "mesz": 2, "bst": 1, "west": 1, "eet": 2, "eest": 3, "msk": 3,
        "hkt": 8, "sgt": 8, "jst": 9, "kst": 9, "awst": 8, "acst": 9.5, "aest": 10, "aedt": 11,
        "nzst": 12, "nzdt": 13,
    ]
    /// Any half of the day in Chinese, Japanese or Korean; hours, minutes and seconds; AM or PM; an offset; a zone's name.
    private static let time = Pattern(
        #"""
        (?x) (上午|早上|凌晨|下午|晚上|午前|午後|오전|오후)? \s* (?:t|(?<![\d+:])) (\d{1,2}) [:时時h] (\d{1,2}) (?: [:分] (\d{1,2}) (?:[.,]\d+)? )? [分秒]?
        \s* (?: ([ap])\.?m\b\.? )? \s* (?: (?:gmt|utc?)? \s* ([+-]) (\d{1,2}) :? (\d\d)? \b | ([a-z]{1,4} | eastern | central (?!\ eu) | mountain | pacific) \b )?
        """#)
    private static let yearFirst = Pattern(#"(?<!\d)(\d{4})\s*[-/.年년]\s*(\d\d?)\s*[-/.月월]\s*(\d\d?)(?!\d)"#)
    private static let yearLast = Pattern(#"(?<!\d)(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?!\d)"#)
    private static let compact = Pattern(#"^(\d{4})(\d\d)(\d\d)(?:t?(\d\d)(\d\d)(\d\d)(z|[+-]\d{4})?)?$"#)
    private static let numberedMonth = Pattern(#"(\d\d?)\s*[月월]|thg\s*(\d\d?)"#)
    private static let eraYear = Pattern(#"(令和|平成|昭和|民[國国])\s*(\d{1,3}|元)"#)
    private static let wholeHour = Pattern(#"(?<![\d:.])(\d\d?)\s*(?=[ap]\.?m\b)"#)
    private static let dottedTime = Pattern(#"(?<=\d{4} )(\d\d?)\.(\d\d)\.(\d\d)\b"#)
    private static let comment = Pattern(#"\([^)]*\)"#)
    private static let word = Pattern(#"[\p{L}\p{M}.]*\p{L}\p{M}*"#)
    private static let number = Pattern(#"\d{1,9}"#)

    private let year: Int
    private let day: Day
    /// From midnight in UTC.
    private let seconds: Int

    public init?(_ written: String) {
        var text = String(written.prefix(200)).flattened.withPlainDigitsAndLetters.lowercased()
            .replacing(Self.comment, with: " ")
            .replacing(Self.eraYear) { "\(Self.eras[$0[1], default: 0] + (Int($0[2]) ?? 1))" }
            .replacing(Self.dottedTime) { "\($0[1]):\($0[2]):\($0[3])" }
            .replacing(Self.wholeHour) { "\($0[1]):00 " }
        if let parts = Self.compact.firstMatch(in: text) {
            text = "\(parts[1])-\(parts[2])-\(parts[3]) \(parts[4]):\(parts[5]):\(parts[6])\(parts[7])"
        } else if let count = UInt64(text).map({ Double($0) }), [10, 13].contains(text.count) {
            text = Date(timeIntervalSince1970: text.count == 10 ? count : count / 1000).ISO8601Format()
                .lowercased()
        }
        let time = Self.time.firstMatch(in: text)
        let date = time.map { text.replacing($0[0], with: " ", maxReplacements: 1) } ?? text
        guard let (year, day) = Self.numbers(in: date) ?? Self.words(in: date),
            let seconds = time.map({ Self.seconds(in: $0, isChinese: text.contains(.han)) }) ?? 0
        else { return nil }
        self.year =
            switch year {
            // Some programs write the year 0001 for no date.
            case ..<100 where !date.contains("000\(year)"): year + (year < 70 ? 2000 : 1900)
            case 2500..<2700: year - Self.buddhistOffset
            default: year
            }
        self.day = day
        self.seconds = seconds
    }

    /// Whether it is what a program writes when it has no date.
    public var isPlaceholder: Bool { Self.emptyYears.contains(year) || year == 1 }

    /// If a number above 12 shows it.
    public var order: Order? {
        guard case .twoNumbers(let first, let second) = day else { return nil }
        return first > 12 ? .dayFirst : second > 12 ? .monthFirst : nil
    }

    /// In milliseconds since 1970. `usual` is what the file's other dates show. `nil` if there is no such day, or it
    /// could be either of two.
    public func timestamp(assuming usual: Order?) -> Int64? {
        switch day {
        case .known(let month, let day): return timestamp(month: month, day: day)
        case .twoNumbers(let first, let second):
            switch order ?? (first == second ? .dayFirst : usual) {
            case .dayFirst: return timestamp(month: second, day: first)
            case .monthFirst: return timestamp(month: first, day: second)
            case nil: return nil
            }
        }
    }

    private func timestamp(month: Int, day: Int) -> Int64? {
        guard Self.years.contains(year), !Self.emptyYears.contains(year), (1...12).contains(month),
            (1...31).contains(day)
        else { return nil }
        var date = tm()
        date.tm_year = Int32(year - 1900)
        date.tm_mon = Int32(month - 1)
        date.tm_mday = Int32(day)
        let midnight = timegm(&date)
        // It has made 31 February into a day in March.
        return date.tm_mday == day ? Int64(midnight + seconds) * 1000 : nil
    }

    private static func numbers(in text: String) -> (year: Int, day: Day)? {
        if let parts = yearFirst.firstMatch(in: text)?.compactMap({ Int($0) }), parts.count == 3 {
            return (parts[0], .known(month: parts[1], day: parts[2]))
        }
        guard let found = yearLast.firstMatch(in: text), case let parts = found.compactMap({ Int($0) }),
            parts.count == 3
        else { return nil }
        // Whoever writes dots puts the day first, as a rule.
        let isDayFirst = found[2] == "." && parts[1] <= 12
        return (
            parts[2], isDayFirst ? .known(month: parts[1], day: parts[0]) : .twoNumbers(parts[0], parts[1])
        )
    }

    private static func words(in text: String) -> (year: Int, day: Day)? {
        let numbered = numberedMonth.firstMatch(in: text)
        // The day of the week comes first, and "mar" is also Tuesday.
        let named = word.matches(in: text).reversed().lazy.compactMap { MonthNames.month(named: $0[0]) }.first
        guard let month = numbered.flatMap({ Int($0[1] + $0[2]) }) ?? named else { return nil }
        let numbers = number.matches(in: text.replacing(numberedMonth, with: " ")).compactMap { Int($0[0]) }
        guard numbers.count >= 2 else { return nil }
        return numbers[0] > 31
            ? (numbers[0], .known(month: month, day: numbers[1]))
            : (numbers[1], .known(month: month, day: numbers[0]))
    }

    private static func seconds(in time: Pattern.Groups, isChinese: Bool) -> Int? {
        guard var hour = Int(time[2]), let minute = Int(time[3]), hour <= 24, minute < 60 else { return nil }
        let isAfternoon = time[5] == "p" || ["下午", "晚上", "午後", "오후"].contains(time[1])
        if !(time[1] + time[5]).isEmpty, hour <= 12 { hour = hour % 12 + (isAfternoon ? 12 : 0) }

        let stated = Int(time[7]).map { (time[6] == "-" ? -1 : 1) * ($0 * 60 + (Int(time[8]) ?? 0)) }
        // Beijing's zone has the same initials as Chicago's.
        let named = time[9] == "cst" && isChinese ? 8 : zones[time[9]] ?? 0
        return (hour * 60 + minute - (stated ?? Int(named * 60))) * 60 + (Int(time[4]) ?? 0)
    }
}
