import EarshotModel
import Foundation
import Text

extension Timestamp {
    static var now: Timestamp { Timestamp(Date.now.timeIntervalSince1970 * 1000) }

    /// As a program writes it, which is nearly always ISO 8601.
    init?(written text: String?) {
        guard let text,
            let time = WrittenDate.utcTimestamp(in: text) ?? WrittenDate(text)?.timestamp(assuming: nil)
        else {
            return nil
        }
        self = time
    }

    /// For a length or a date. `nil` if the number is absurd.
    init?(seconds: Double?) {
        guard let seconds, abs(seconds) < 1e14 else { return nil }
        self.init((seconds * 1000).rounded())
    }

    /// For a date that may be in seconds or in milliseconds.
    init?(unixTime: Double?) {
        self.init(seconds: unixTime.map { $0 > 1e11 ? $0 / 1000 : $0 })
    }
}

extension Int {
    /// `nil` if the number is absurd.
    init?(rounding number: Double?) {
        guard let whole = number.flatMap({ Int(exactly: $0.rounded()) }) else { return nil }
        self = whole
    }
}
