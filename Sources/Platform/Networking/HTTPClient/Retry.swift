import CCurl
import Glibc

/// When a request is worth making again.
enum Retry {
    /// `nil` if the outcome stands.
    static func pause(after outcome: Result<Fetched, any Error>, attempts: Int, limit: Duration) -> Duration?
    {
        let backoff = Duration.milliseconds(500 << min(attempts - 1, 6)) * Double.random(in: 0.5...1)
        switch outcome {
        case .success(let answer) where [429, 502, 503, 504].contains(answer.status):
            let pause = requestedPause(in: answer.headers, now: time(nil)) ?? backoff
            return pause <= limit ? pause : nil
        case .failure(FetchError.broken):
            return backoff <= limit ? backoff : nil
        default:
            return nil
        }
    }

    /// For how long the service wants no request at all.
    static func hold(after answer: Fetched) -> Duration? {
        let isSpent = [429, 503].contains(answer.status) || answer.headers["x-ratelimit-remaining"] == "0"
        return isSpent ? requestedPause(in: answer.headers, now: time(nil)) : nil
    }

    static func requestedPause(in headers: [String: String], now: time_t) -> Duration? {
        func number(_ name: String) -> Double? {
            headers[name].flatMap(Double.init).flatMap { (0...1e12).contains($0) ? $0 : nil }
        }
        if let milliseconds = number("retry-after-ms") { return .milliseconds(milliseconds) }
        if let seconds = number("retry-after") ?? number("x-ratelimit-reset-in") { return .seconds(seconds) }
        guard let date = headers["retry-after"].map({ curl_getdate($0, nil) }), date > 0 else { return nil }
        return .seconds(max(date - now, 0))
    }
}
