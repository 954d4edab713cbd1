import EarshotModel

/// Counts a listening as a play once half of the item, or four minutes of it, has really been heard.
/// Speech has a resume point instead, and a station or a clip is no song.
struct PlayCounter: Sendable {
    enum Event: Sendable {
        case begin
        case heard(Milliseconds, of: Item)
    }

    enum Effect: Equatable, Sendable {
        case count(ItemID)
    }

    private static let longestWait: Milliseconds = 4 * 60 * 1000

    /// `nil` once this listening has been counted.
    private var heard: Milliseconds? = 0

    mutating func handle(_ event: Event) -> [Effect] {
        switch event {
        case .begin:
            heard = 0
        case .heard(_, let item) where item.is(.spoken) || item.is(.live) || item.is(.clip):
            break
        case .heard(let length, let item):
            heard? += length
            guard let total = heard, total >= min((item.duration ?? .max) / 2, Self.longestWait) else {
                break
            }
            heard = nil
            return [.count(item.id)]
        }
        return []
    }
}
