import EarshotModel

/// Radio from the library: while it is on, the queue is topped up before it can run out.
public struct EndlessRadio: Sendable {
    public enum Event: Sendable {
        case start(_ seed: RadioSeed)
        case stop
        /// These two answer `fetchRadio`.
        case answered(_ items: [Item], for: RequestToken)
        case failed(_ token: RequestToken)
    }

    /// Enough to fill the half hour that is fetched ahead.
    static let reserve = 10

    /// `nil` while it is off.
    var seed: RadioSeed?
    /// With its seed, if it is for the first tracks.
    var request: (token: RequestToken, starting: RadioSeed?)?
    var backoff = Backoff()
    var lastToken: RequestToken = 0

    mutating func stop() {
        seed = nil
        request = nil
        backoff = Backoff()
    }
}

extension Player {
    mutating func decide(_ event: EndlessRadio.Event) -> [Effect] {
        switch event {
        case .start(let seed):
            return [.audio(.prime), ask(seed, after: [], isStart: true)]
        case .stop:
            radio.stop()
        case .answered(let items, let token) where token == radio.request?.token:
            let starting = radio.request?.starting
            radio.request = nil
            radio.backoff = Backoff()
            guard !items.isEmpty else { return decide(EndlessRadio.Event.stop) }
            guard let starting else {
                _ = queue.handle(.append(items))
                break
            }
            let effects = choose(.playInOrder(items))
            radio.seed = starting
            return effects
        case .failed(let token) where token == radio.request?.token:
            if let seed = radio.request?.starting {
                failure = PlaybackFailure(
                    title: seed.name, fault: playback.chooser.isOffline ? .offline : .server)
            }
            radio.request = nil
            radio.backoff.fail(at: now)
        case .answered, .failed:
            break
        }
        return []
    }

    mutating func topUp() -> [Effect] {
        guard radio.backoff.allowsAttempt(at: now), let seed = radio.seed, radio.request == nil,
            playback.status.wantsSound, queue.upcoming.count < EndlessRadio.reserve
        else { return [] }
        return [ask(seed, after: queue.entries.suffix(RadioSeed.memory).map { $0.item.id }, isStart: false)]
    }

    private mutating func ask(_ seed: RadioSeed, after recent: [ItemID], isStart: Bool) -> Effect {
        radio.lastToken += 1
        radio.request = (radio.lastToken, isStart ? seed : nil)
        return .fetchRadio(seed, recent: recent, for: radio.lastToken)
    }
}
