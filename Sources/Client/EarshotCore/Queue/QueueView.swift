import EarshotModel

/// The rows of the queue's page that are on or near the screen.
public struct QueueView: Equatable, Sendable {
    /// A track or, if it has a `group`, the heading of an album's tracks.
    public struct Row: Equatable, Sendable {
        public let entry: Entry
        public let group: Group?
        /// Whether it is a track under a heading.
        public let isInGroup: Bool
        public let isCurrent: Bool
        public let isHistory: Bool
    }

    public struct Group: Equatable, Sendable {
        /// `nil` unless all of its tracks have the same.
        public let artist: String?
        public let trackCount: Int
        public let duration: Milliseconds
        public let isOpen: Bool
    }

    public let rowCount: Int
    public let trackCount: Int
    public let duration: Milliseconds
    /// The index of the first of `rows`.
    public let first: Int
    public let rows: [Row]
}

/// The start of what is still to be played.
public struct UpNextView: Equatable, Sendable {
    static let entryLimit = 50

    public let entries: [Entry]
    /// How many more follow `entries`.
    public let more: Int

    init(of queue: Queue) {
        entries = Array(queue.upcoming.prefix(Self.entryLimit))
        more = queue.upcoming.count - entries.count
    }
}
