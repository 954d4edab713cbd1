import EarshotAPI
import EarshotModel
import Foundation

/// Converts between moments and the days of a listener's time zone.
struct LocalClock {
    /// A stretch of time in which the clocks are not changed.
    struct Stretch {
        let times: Range<Timestamp>
        /// Ahead of UTC.
        let offset: Milliseconds
    }

    private let zone: TimeZone

    init(timeZone name: String?) throws {
        guard let zone = TimeZone(identifier: name ?? "GMT") else {
            throw APIError(
                .badRequest, "The parameter \"timeZone\" must be an IANA name, such as Europe/Paris.")
        }
        self.zone = zone
    }

    func day(at time: Timestamp) -> CalendarDay {
        let days = Double(time + offset(at: time)) / Double(CalendarDay.length)
        return CalendarDay(number: Int(days.rounded(.down)))
    }

    /// Its first moment, which is not midnight if the clocks skip that.
    func start(of day: CalendarDay) -> Timestamp {
        let around = day.midnight - CalendarDay.length..<day.midnight + CalendarDay.length
        for stretch in stretches(in: around) where day.midnight - stretch.offset < stretch.times.upperBound {
            return max(day.midnight - stretch.offset, stretch.times.lowerBound)
        }
        return day.midnight
    }

    func times(of days: ClosedRange<CalendarDay>) -> Range<Timestamp> {
        start(of: days.lowerBound)..<start(of: days.upperBound.adding(days: 1))
    }

    /// Divides the times wherever the clocks change, for daylight saving or any other reason.
    func stretches(in times: Range<Timestamp>) -> [Stretch] {
        var stretches: [Stretch] = []
        var start = times.lowerBound
        while start < times.upperBound {
            let end = nextChange(after: start, limit: times.upperBound)
            stretches.append(Stretch(times: start..<end, offset: offset(at: start)))
            start = end
        }
        return stretches
    }

    /// Looks ahead a day at a time, and then bisects the day in which the offset has changed.
    private func nextChange(after start: Timestamp, limit: Timestamp) -> Timestamp {
        let current = offset(at: start)
        var before = start
        var after = start
        while offset(at: after) == current {
            guard after < limit else { return limit }
            before = after
            after = min(after + CalendarDay.length, limit)
        }
        while after - before > 1 {
            let middle = before + (after - before) / 2
            if offset(at: middle) == current { before = middle } else { after = middle }
        }
        return after
    }

    private func offset(at time: Timestamp) -> Milliseconds {
        Milliseconds(zone.secondsFromGMT(for: Date(timeIntervalSince1970: Double(time / 1000)))) * 1000
    }
}
