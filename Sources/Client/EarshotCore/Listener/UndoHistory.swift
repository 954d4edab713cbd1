import EarshotModel

/// Says what an edit was, as in "remove Nevermind".
public struct EditName: Equatable, Sendable {
    public enum Verb: String, NamedCases {
        public static let typeName = "EditVerb"

        case addToPlaylist
        case addToQueue
        case clearHistory
        case clearSearches
        case clearUpcoming
        case create
        case delete
        case edit
        case favourite
        case move
        case playNext
        case rate
        case remove
        case rename
        case unfavourite
    }

    public let verb: Verb
    public let subject: String
    /// The name of the playlist that it was added to.
    public let destination: String?

    init(_ verb: Verb, _ subject: String, to destination: String? = nil) {
        self.verb = verb
        self.subject = subject
        self.destination = destination
    }
}

/// The listener's latest edits, with how to undo each, and how to redo those that were undone.
struct UndoHistory: Sendable {
    /// Undoes or redoes an edit. Performing a step gives the opposite one.
    enum Step: Sendable {
        case queue(Player.Reversal)
        case operations([PlannedChange], opposite: [PlannedChange])
        /// The search history as it was.
        case restoreSearches([String], removedBy: Search.Event)
        case removeSearches(Search.Event)
        /// Those that were removed, and the playlists that kept themselves downloaded.
        case restoreDownloads([Download], [CacheSettings.StandingList], removedBy: Cache.Event)
        case removeDownloads(Cache.Event)
        /// For an edit that the shell made, and knows by this token.
        case revert(RequestToken)
        case reapply(RequestToken)
    }

    typealias Edit = (name: EditName, step: Step)

    static let limit = 50
    /// How long the way back is shown unasked.
    static let offerLength: Milliseconds = 8000

    private var done: [Edit] = []
    private var undone: [Edit] = []
    private(set) var offerEnd: Timestamp?

    var latest: EditName? { done.last?.name }
    var latestUndone: EditName? { undone.last?.name }

    /// After a new edit there is nothing to redo.
    mutating func remember(_ name: EditName, undo step: Step, at now: Timestamp) {
        done = done.suffix(Self.limit - 1) + [(name, step)]
        undone = []
        offer(at: now)
    }

    mutating func offer(at now: Timestamp) {
        offerEnd = now + Self.offerLength
    }

    mutating func takeLatest() -> Edit? {
        offerEnd = nil
        return done.popLast()
    }

    mutating func takeLatestUndone() -> Edit? {
        guard let edit = undone.popLast() else { return nil }
        offerEnd = nil
        return edit
    }

    mutating func noteUndone(_ name: EditName, redo step: Step) {
        undone.append((name, step))
    }

    mutating func noteRedone(_ name: EditName, undo step: Step) {
        done.append((name, step))
    }

    /// Gives the edit back to the list that it was taken from, unless a later edit has been made or undone since.
    mutating func noteFailure(of token: RequestToken, wasUndo: Bool) {
        if wasUndo, let edit = undone.last, case .reapply(token) = edit.step {
            undone.removeLast()
            done.append((edit.name, .revert(token)))
        } else if !wasUndo, let edit = done.last, case .revert(token) = edit.step {
            done.removeLast()
            undone.append((edit.name, .reapply(token)))
        }
    }

    mutating func wake(at now: Timestamp) {
        if now >= offerEnd ?? 0 { offerEnd = nil }
    }
}
