import EarshotModel

/// Stops the sound after a while or at the end of the track or the album, and fades it out first.
///
/// Where the volume cannot be set, it has the server make the last seconds, faded, and plays those instead.
/// If they do not arrive, it just stops.
public struct SleepTimer: Sendable {
    public enum Setting: Equatable, Sendable {
        case off
        case until(_ time: Timestamp)
        case endOfTrack
        /// Of whichever album is playing, so it follows the listener to another one.
        case endOfAlbum
    }

    /// What the player is doing.
    struct PlayerState: Sendable {
        let now: Timestamp
        let item: Item?
        let position: Milliseconds
        let isPlaying: Bool
        let isAtEndOfAlbum: Bool
        /// In percent.
        let speed: Int
    }

    enum Event: Sendable {
        case set(Setting)
        case expire(at: Timestamp)
        case observe(PlayerState)
        case fadeIsReady(ItemID, start: Milliseconds)
        /// A seek, a pause or another track has made the plan for the fade wrong.
        case replan
    }

    enum Effect: Equatable, Sendable {
        /// Answer with `fadeIsReady`.
        case prepareFade(Item, start: Milliseconds)
        case playFade(from: Milliseconds?)
        case pause
    }

    private enum Plan: Equatable {
        case none
        case preparing(ItemID, start: Milliseconds)
        case ready(start: Milliseconds)
        case playing
    }

    public static let minuteLimit = 24 * 60
    /// How long before the fade the server is asked for it.
    private static let lead: Milliseconds = 15_000
    /// The least that the server is given, and the shortest fade worth making.
    private static let margin: Milliseconds = 1000
    /// How long a server's fade that began late may run over.
    private static let grace: Milliseconds = 5000

    public private(set) var setting = Setting.off
    /// The share of the volume that is left, in percent.
    private(set) var level = 100
    private let canSetVolume: Bool
    private var plan = Plan.none

    init(canSetVolume: Bool = true) {
        self.canSetVolume = canSetVolume
    }

    /// When it must next look, even if nothing is playing.
    var deadline: Timestamp? {
        guard case .until(let time) = setting else { return nil }
        return plan == .playing ? time + Self.grace : time
    }

    func endsWithTrack(isAtEndOfAlbum: Bool) -> Bool {
        setting == .endOfTrack || (setting == .endOfAlbum && isAtEndOfAlbum)
    }

    mutating func handle(_ event: Event) -> [Effect] {
        switch event {
        case .set(let new):
            setting = new
            level = 100
            return handle(.replan)
        case .replan:
            defer { plan = .none }
            return plan == .playing ? [.playFade(from: nil)] : []
        case .fadeIsReady(let item, let start):
            if plan == .preparing(item, start: start) { plan = .ready(start: start) }
            return []
        case .expire(let now):
            return now >= deadline ?? .max ? [.pause] + handle(.set(.off)) : []
        case .observe(let moment):
            guard let remaining = remaining(at: moment) else {
                // An edit of the queue can make the album longer during the fade.
                level = 100
                return handle(.replan)
            }
            guard canSetVolume else {
                // The server's fade is addressed in the item's time, which passes at the player's speed.
                return followPlan(at: moment, remaining: remaining * Milliseconds(moment.speed) / 100)
            }
            level = Int(remaining.clamped(to: 0...Fade.length) * 100 / Fade.length)
            return []
        }
    }

    private func remaining(at moment: PlayerState) -> Milliseconds? {
        if case .until(let time) = setting { return time - moment.now }
        guard endsWithTrack(isAtEndOfAlbum: moment.isAtEndOfAlbum), let item = moment.item else { return nil }
        // Fading would swallow the last words.
        guard !item.is(.spoken), item.duration != nil else { return nil }
        return item.length - moment.position
    }

    private mutating func followPlan(at moment: PlayerState, remaining: Milliseconds) -> [Effect] {
        guard moment.isPlaying, let item = moment.item, item.is(.seekable) else { return [] }
        switch plan {
        case .none where remaining <= Fade.length + Self.lead:
            let start = moment.position + max(remaining - Fade.length, Self.margin)
            guard start + Self.margin <= item.length else { return [] }
            plan = .preparing(item.id, start: start)
            return [.prepareFade(item, start: start)]
        case .ready(let start) where (start..<(start + Fade.length / 2)).contains(moment.position):
            plan = .playing
            return [.playFade(from: start)]
        default:
            return []
        }
    }
}
