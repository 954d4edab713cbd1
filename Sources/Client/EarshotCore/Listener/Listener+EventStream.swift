import EarshotModel

// What the server's event stream means for the other machines.

extension Listener {
    mutating func followStream(_ event: EventStream.Event) -> [Effect] {
        guard eventStream.accepts(event) else { return [] }
        let effects = perform(eventStream.handle(event, at: now))
        return effects + (Self.consequence(of: event).map { decide($0) } ?? [])
    }

    mutating func reviewStream() -> [Effect] {
        let isPlaying = player.playback.status.wantsSound
        return perform(eventStream.observe(isPlaying: isPlaying, isOffline: cache.network.isOffline, at: now))
    }

    mutating func wakeStream() -> [Effect] {
        perform(eventStream.wake(at: now))
    }

    private func perform(_ effects: [EventStream.Effect]) -> [Effect] {
        effects.map { .eventStream($0) }
    }

    private static func consequence(of event: EventStream.Event) -> Event? {
        switch event {
        case .opened: .connected
        case .dropped: .cache(.connectionInDoubt)
        case .unreachable, .signedOut: .cache(.connectionLost)
        case .received(.itemsCorrected): .itemsCorrected
        case .received(.queueChanged): .queueSync(.changed)
        case .received(.playbackTakenOver): .queueSync(.takeoverAnnounced)
        case .received, .visibilityChanged, .reopen: nil
        }
    }
}
