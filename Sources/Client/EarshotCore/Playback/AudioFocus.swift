import EarshotModel

/// Gives way to calls, other apps, other tabs and a pulled plug, and knows which of them to come back from.
public struct AudioFocus: Sendable {
    /// A tab's word that it has begun to play. Of two, the later stands.
    public struct Claim: Equatable, Sendable {
        public let time: Timestamp
        /// Settles a tie.
        public let tab: Int64

        public init(time: Timestamp, tab: Int64) {
            self.time = time
            self.tab = tab
        }

        func isLater(than other: Claim?) -> Bool {
            other.map { (time, tab) > ($0.time, $0.tab) } ?? true
        }
    }

    /// What happens around the player.
    public enum Event: Sendable {
        /// These two are for a system that announces interruptions, which no browser does.
        case interruptionBegan
        case interruptionEnded
        /// The system has restarted an output that it had paused. On iOS, that is all a page learns of a call's end.
        case resumedBySystem
        /// How many speakers and headphones there are now.
        case outputs(_ count: Int)
        case claimed(_ claim: Claim)
    }

    enum Effect: Equatable, Sendable {
        case pause
        case resume
    }

    /// A system pauses the sound first and says why a moment later. Any older pause had another cause.
    private static let explanationDelay: Milliseconds = 1500

    private let tab: Int64
    private var latestClaim: Claim?
    private var pausedBySystemAt: Timestamp?
    private var resumes = false
    private var outputCount: Int?

    init(tab: Int64 = 0) {
        self.tab = tab
    }

    mutating func handle(_ event: Event, wantsSound: Bool, at now: Timestamp) -> [Effect] {
        switch event {
        case .interruptionBegan:
            let wasJustPaused = pausedBySystemAt.map { now - $0 <= Self.explanationDelay } ?? false
            resumes = resumes || wantsSound || wasJustPaused
            return wantsSound ? [.pause] : []
        case .interruptionEnded:
            defer { forgetInterruption() }
            return resumes ? [.resume] : []
        case .resumedBySystem:
            defer { forgetInterruption() }
            return resumes || wantsSound || pausedBySystemAt != nil ? [.resume] : [.pause]
        case .outputs(let count):
            defer { outputCount = count }
            guard count < outputCount ?? count else { return [] }
        case .claimed(let claim):
            guard claim.isLater(than: latestClaim) else { return [] }
            latestClaim = claim
        }
        forgetInterruption()
        return [.pause]
    }

    mutating func notePauseBySystem(at now: Timestamp) {
        pausedBySystemAt = now
    }

    /// What the listener does in the meantime outweighs what was interrupted.
    mutating func forgetInterruption() {
        resumes = false
        pausedBySystemAt = nil
    }

    /// It is later than any claim heard so far, also when the clock has been set back.
    mutating func claim(at now: Timestamp) -> Claim {
        let claim = Claim(time: max(now, min(latestClaim?.time ?? 0, .max - 1) + 1), tab: tab)
        latestClaim = claim
        return claim
    }
}
