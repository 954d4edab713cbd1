import EarshotModel

/// Lets one timer of the shell serve all of a machine's deadlines.
struct WakeTimer: Sendable {
    private var time: Timestamp?

    /// How long the shell is to wait from now, unless it is already due to wake the machine in time.
    mutating func set(forFirstOf deadlines: [Timestamp?], at now: Timestamp) -> Milliseconds? {
        guard let next = deadlines.compactMap({ $0 }).min(), next != time else { return nil }
        time = next
        return max(next - now, 0)
    }

    mutating func ring() {
        time = nil
    }
}
