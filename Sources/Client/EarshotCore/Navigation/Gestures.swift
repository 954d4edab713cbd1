import EarshotModel

/// Tells what one finger means. The weight of a gesture matches its effect: a tap is left to the platform, a
/// press takes half a second, and a swipe only reveals Delete, however far it goes.
public struct Gestures: Sendable {
    /// What the thing under the finger responds to.
    public enum Kind: String, NamedCases {
        public static let typeName = "GestureKind"

        case press
        /// A row that hides Delete.
        case reveal
        /// A row that shows it.
        case conceal
        /// The title, which alone turns between the sections.
        case turn
        /// Something that is scrolled to its top: a page refreshes, and the full player closes.
        case pull
    }

    /// Places are in points.
    public enum Event: Sendable {
        // codec: on as kinds
        case touch(x: Int, y: Int, on: [Kind])
        case move(x: Int, y: Int)
        case lift
        case cancel
    }

    public enum Effect: Equatable, Sendable {
        case pressed
        /// How much of Delete shows while the finger is down.
        case slide(percent: Int)
        case settle(isRevealed: Bool)
        /// At 100, letting go counts.
        case pull(percent: Int)
        case pulled
        /// To the section before (-1) or after (1).
        case turn(_ direction: Int)
        /// Until it lifts, the platform is to make neither a scroll nor a tap of this finger.
        case takeOver
    }

    private struct Touch {
        let x: Int
        let y: Int
        let kinds: [Kind]
        let time: Timestamp
    }

    private enum State {
        case idle
        case undecided(Touch)
        case sliding(Touch, percent: Int)
        case pulling(Touch, percent: Int)
        case turning(Touch, distance: Int)
        case pressed
    }

    static let pressLength: Milliseconds = 500
    /// A finger that has moved less than this is holding still.
    private static let slack = 10
    private static let deleteWidth = 88
    private static let pullLength = 110
    private static let turnLength = 40
    private static let screen = -100_000...100_000

    private var state = State.idle

    var deadline: Timestamp? {
        guard case .undecided(let touch) = state, touch.kinds.contains(.press) else { return nil }
        return touch.time + Self.pressLength
    }

    mutating func wake(at now: Timestamp) -> [Effect] {
        guard let deadline, now >= deadline else { return [] }
        state = .pressed
        return [.takeOver, .pressed]
    }

    mutating func handle(_ event: Event, at now: Timestamp) -> [Effect] {
        switch event {
        case .touch(let x, let y, let kinds):
            let effects = abandon()
            state = .undecided(
                Touch(x: x.clamped(to: Self.screen), y: y.clamped(to: Self.screen), kinds: kinds, time: now))
            return effects
        case .move(let x, let y):
            return move(x: x.clamped(to: Self.screen), y: y.clamped(to: Self.screen))
        case .lift:
            defer { state = .idle }
            return lift()
        case .cancel:
            return abandon()
        }
    }

    private mutating func move(x: Int, y: Int) -> [Effect] {
        switch state {
        case .undecided(let touch):
            guard max(abs(x - touch.x), abs(y - touch.y)) > Self.slack else { return [] }
            state = Self.begin(touch, right: x - touch.x, down: y - touch.y)
            switch state {
            case .sliding, .turning: return [.takeOver] + move(x: x, y: y)
            default: return move(x: x, y: y)
            }
        case .sliding(let touch, _):
            let percent = (touch.kinds.contains(.conceal) ? 100 : 0) + (touch.x - x) * 100 / Self.deleteWidth
            state = .sliding(touch, percent: percent)
            return [.slide(percent: percent.clamped(to: 0...100))]
        case .pulling(let touch, _):
            let percent = ((y - touch.y) * 100 / Self.pullLength).clamped(to: 0...100)
            state = .pulling(touch, percent: percent)
            return [.pull(percent: percent)]
        case .turning(let touch, _):
            state = .turning(touch, distance: x - touch.x)
            return []
        case .idle, .pressed:
            return []
        }
    }

    /// The first direction decides, so scrolling never turns into anything else.
    private static func begin(_ touch: Touch, right: Int, down: Int) -> State {
        if abs(right) <= abs(down) {
            return down > 0 && touch.kinds.contains(.pull) ? .pulling(touch, percent: 0) : .idle
        }
        if touch.kinds.contains(.conceal) || (touch.kinds.contains(.reveal) && right < 0) {
            return .sliding(touch, percent: 0)
        }
        return touch.kinds.contains(.turn) ? .turning(touch, distance: 0) : .idle
    }

    private func lift() -> [Effect] {
        switch state {
        case .undecided(let touch) where touch.kinds.contains(.conceal):
            [.takeOver, .settle(isRevealed: false)]
        case .sliding(_, let percent):
            [.settle(isRevealed: percent >= 50)]
        case .pulling(_, let percent):
            [.pull(percent: 0)] + (percent == 100 ? [.pulled] : [])
        case .turning(_, let distance):
            abs(distance) >= Self.turnLength ? [.turn(-distance.signum())] : []
        case .idle, .undecided, .pressed:
            []
        }
    }

    private mutating func abandon() -> [Effect] {
        defer { state = .idle }
        return switch state {
        case .sliding(let touch, _): [.settle(isRevealed: touch.kinds.contains(.conceal))]
        case .pulling: [.pull(percent: 0)]
        case .idle, .undecided, .turning, .pressed: []
        }
    }
}
