import EarshotModel

/// Decides when to hold the server's event stream open, when to try it again, and what its events make stale.
///
/// A browser allows six connections to a server in all. So only a visible app holds a stream, and one that is
/// playing, which has to hear when another device takes over.
public struct EventStream: Sendable {
    public enum Event: Sendable {
        /// Nothing is opened before the first of these.
        case visibilityChanged(isVisible: Bool)
        /// The stream should be replaced now, as when the device is back on a network.
        case reopen
        case opened
        case received(_ kind: ServerEventKind)
        /// The stream has ended or failed.
        case dropped
        /// The server could not be asked for a stream.
        case unreachable
        /// The server has ended this sign-in, so there is no point in trying again.
        case signedOut
    }

    public enum Effect: Equatable, Sendable {
        /// It replaces any earlier stream. Answer with `opened`, or with how it failed.
        case open
        case close
        /// Read this again.
        case refresh(_ data: ServerData)
    }

    private enum State {
        case closed
        /// Open, or being opened.
        case active
        case waiting(until: Timestamp)
    }

    /// A stream is never given up, and a listener who leaves a tunnel should not have to wait for it.
    static let longestDelay: Milliseconds = 3000
    /// A scan reports many changes a second, and the lists follow at most this often.
    static let libraryInterval: Milliseconds = 1000

    private var state = State.closed
    private var failures = 0
    private var isVisible: Bool?
    private var isPlaying = false
    private var isOffline = false
    private var libraryPauseEnd: Timestamp?
    private var hasLibraryChangedInPause = false

    var deadlines: [Timestamp?] {
        guard case .waiting(let retryAt) = state else { return [libraryPauseEnd] }
        return [libraryPauseEnd, retryAt]
    }

    /// Whether the event still counts. A report on a stream that has been closed since does not.
    func accepts(_ event: Event) -> Bool {
        switch event {
        case .visibilityChanged, .reopen, .received: true
        case .opened, .dropped, .unreachable, .signedOut: isActive
        }
    }

    mutating func handle(_ event: Event, at now: Timestamp) -> [Effect] {
        guard accepts(event) else { return [] }
        switch event {
        case .visibilityChanged(let isNowVisible):
            isVisible = isNowVisible
            // A page that was out of sight may have been suspended, and its stream cut.
            return isNowVisible ? open() : openOrCloseAsWanted()
        case .reopen:
            return isWanted ? open() : []
        case .opened:
            failures = 0
            return [.refresh(.everything)]
        case .received(.libraryChanged):
            return refreshLibrary(at: now)
        case .received(let kind):
            return ServerData(outdatedBy: kind).map { [.refresh($0)] } ?? []
        case .dropped, .unreachable:
            return retryLater(at: now)
        case .signedOut:
            return close()
        }
    }

    /// Is told of the player and the connection after each of the core's events.
    mutating func observe(isPlaying: Bool, isOffline: Bool, at now: Timestamp) -> [Effect] {
        let wasWanted = isWanted
        let hasGoneOffline = isOffline && !self.isOffline
        self.isPlaying = isPlaying
        self.isOffline = isOffline
        if isWanted != wasWanted { return openOrCloseAsWanted() }
        // A stream that a tunnel has cut may never say so.
        return hasGoneOffline && isActive ? retryLater(at: now) : []
    }

    mutating func wake(at now: Timestamp) -> [Effect] {
        var effects: [Effect] = []
        if case .waiting(let retryAt) = state, Self.isDue(retryAt, at: now) { effects += open() }
        if let end = libraryPauseEnd, Self.isDue(end, at: now) {
            libraryPauseEnd = nil
            if hasLibraryChangedInPause { effects += refreshLibrary(at: now) }
        }
        return effects
    }

    private var isWanted: Bool { isVisible.map { $0 || isPlaying } ?? false }

    private var isActive: Bool {
        if case .active = state { true } else { false }
    }

    /// A time too far ahead means that the clock has been set back.
    private static func isDue(_ time: Timestamp, at now: Timestamp) -> Bool {
        now >= time || time - now > longestDelay
    }

    private mutating func openOrCloseAsWanted() -> [Effect] {
        guard isWanted else { return close() }
        return isActive ? [] : open()
    }

    private mutating func open() -> [Effect] {
        state = .active
        return [.open]
    }

    private mutating func close() -> [Effect] {
        defer { state = .closed }
        return isActive ? [.close] : []
    }

    private mutating func retryLater(at now: Timestamp) -> [Effect] {
        let delays = Backoff.schedule
        state = .waiting(until: now + (delays[safe: failures] ?? Self.longestDelay))
        failures = min(failures + 1, delays.count)
        return [.close]
    }

    /// At once, unless that has just been done.
    private mutating func refreshLibrary(at now: Timestamp) -> [Effect] {
        hasLibraryChangedInPause = libraryPauseEnd != nil
        guard libraryPauseEnd == nil else { return [] }
        libraryPauseEnd = now + Self.libraryInterval
        return [.refresh(.library)]
    }
}
