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

/// The listener's latest edits, with how to take each back.
struct UndoHistory: Sendable {
    enum Inverse: Sendable {
        case queue(Player.Reversal)
        case operations([PlannedChange])
        /// The search history as it was.
        case searches([String])
        /// Those that were removed, and the playlists that kept themselves downloaded.
        case downloads([Download], [CacheSettings.StandingList])
        /// An edit that the shell made, and knows by this token.
        case shell(RequestToken)
    }

    static let limit = 50
    /// How long the way back is shown unasked.
    static let offerLength: Milliseconds = 8000

    private var edits: [(name: EditName, inverse: Inverse)] = []
    private(set) var offerEnd: Timestamp?

    var latest: EditName? { edits.last?.name }

    mutating func remember(_ name: EditName, undo inverse: Inverse, at now: Timestamp) {
        edits = edits.suffix(Self.limit - 1) + [(name, inverse)]
        offer(at: now)
    }

    mutating func offer(at now: Timestamp) {
        offerEnd = now + Self.offerLength
    }

    mutating func takeLatest() -> (name: EditName, inverse: Inverse)? {
        offerEnd = nil
        return edits.popLast()
    }

    mutating func wake(at now: Timestamp) {
        if now >= offerEnd ?? 0 { offerEnd = nil }
    }
}
