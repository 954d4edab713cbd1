import Text

extension Int64 {
    /// A week.
    private static let longestSeconds = 604_800.0

    /// The milliseconds in 3156, 52:36, 0:52:36 or 00:52:36,500.
    public init?(clockTime text: String) {
        let parts = text.flattened.replacing(",", with: ".").split(
            separator: ":", omittingEmptySubsequences: false)
        let numbers = parts.compactMap { Double($0) }.filter { $0 >= 0 }
        guard parts.count <= 3, numbers.count == parts.count else { return nil }
        self.init(seconds: numbers.reduce(0) { $0 * 60 + $1 })
    }

    /// In milliseconds.
    public init?(seconds: Double) {
        guard (0...Self.longestSeconds).contains(seconds) else { return nil }
        self.init((seconds * 1000).rounded())
    }
}
