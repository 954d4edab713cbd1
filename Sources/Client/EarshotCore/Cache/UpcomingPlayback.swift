import EarshotModel

/// What the player is at, and what it will come to.
struct UpcomingPlayback: Equatable, Sendable {
    /// How far ahead the queue is kept whole.
    static let horizon: Milliseconds = 30 * 60 * 1000
    static let countLimit = 100
    private static let grain: Milliseconds = 2000

    var item: Item?
    /// `nil` until the output has been given the item.
    var loaded: RenditionID?
    var position: Milliseconds = 0
    var status = Playback.Status.idle
    var upcoming: [Item] = []

    init() {}

    /// It stays the same from one tick of the clock to the next.
    init(of player: Player) {
        item = player.playback.item
        loaded = player.playback.rendition
        status = player.playback.status
        position = player.playback.position / Self.grain * Self.grain
        var ahead = (item?.length ?? 0) - position
        for entry in player.queue.onward.prefix(Self.countLimit) {
            guard ahead < Self.horizon || upcoming.isEmpty else { break }
            upcoming.append(entry.item)
            ahead += entry.item.length
        }
    }
}
