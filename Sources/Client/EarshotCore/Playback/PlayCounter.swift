import EarshotModel

/// Counts a listening as a play once half of the item, or four minutes of it, has really been heard.
struct PlayCounter: Sendable {
    enum Event: Sendable {
        /// Makes the ids of plays differ from those of every other launch and device.
        case seed(Int64)
        case begin
        case heard(Milliseconds, of: Item)
    }

    enum Effect: Equatable, Sendable {
        case count(as: PlayID)
    }

    private static let longestWait: Milliseconds = 4 * 60 * 1000

    private var seed: Int64 = 0
    private var playsCounted: Int64 = 0
    /// `nil` once this listening has been counted.
    private var heard: Milliseconds? = 0

    mutating func handle(_ event: Event) -> [Effect] {
        switch event {
        case .seed(let seed):
            self.seed = seed
        case .begin:
            heard = 0
        case .heard(let length, let item):
            heard? += length
            guard let total = heard, total >= min((item.duration ?? .max) / 2, Self.longestWait) else {
                break
            }
            heard = nil
            playsCounted += 1
            return [.count(as: PlayID(rawValue: "\(seed)-\(playsCounted)"))]
        }
        return []
    }
}
