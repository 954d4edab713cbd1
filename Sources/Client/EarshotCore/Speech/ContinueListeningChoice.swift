import EarshotModel

/// What "Continue listening" does.
enum ContinueListeningChoice: Equatable, Sendable {
    /// Play on with what is in the player.
    case resume
    case play(Item)
    case nothing

    /// What is in the player, and when this device last played.
    struct Current: Sendable {
        let isPlaying: Bool
        /// Whether it is a spoken item that was heard to its end.
        let isOver: Bool
        let usedAt: Timestamp
    }

    /// Whatever was listened to last, on any device. With nothing begun, it is the newest unheard episode.
    init(current: Current?, unfinished: (item: Item, usedAt: Timestamp)?, newestUnheard: Item?) {
        let resumable = current.flatMap { $0.isOver ? nil : $0 }
        if current?.isPlaying == true {
            self = .resume
        } else if let unfinished, unfinished.usedAt > resumable?.usedAt ?? .min {
            self = .play(unfinished.item)
        } else if resumable != nil {
            self = .resume
        } else {
            self = newestUnheard.map { .play($0) } ?? .nothing
        }
    }
}
