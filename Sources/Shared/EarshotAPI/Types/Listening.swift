import EarshotModel

/// Operations that are sent together, in the order in which they were made.
public struct Operations: Codable, Sendable {
    public let operations: [ListenerOperation]
    /// By the same clock as each `madeAt`, which shows how far behind that is.
    public let sentAt: Timestamp?

    public init(_ operations: [ListenerOperation], sentAt: Timestamp? = nil) {
        self.sentAt = sentAt
        self.operations = operations
    }
}

/// Says that operations need not be sent again. Those that it does not list have taken effect.
public struct Receipt: Codable, Equatable, Sendable {
    public let refused: [RefusedOperation]

    public init(refused: [RefusedOperation]) {
        self.refused = refused
    }
}

/// An operation that changed nothing, and why.
public struct RefusedOperation: Codable, Equatable, Sendable {
    public let id: OperationID
    public let error: APIError

    public init(id: OperationID, error: APIError) {
        self.id = id
        self.error = error
    }
}

/// Answers a `QueueUpdate`.
public struct QueueReceipt: Codable, Equatable, Sendable {
    /// The server does not have that revision, and has changed nothing.
    public let needsEntries: Bool
    /// Present if playback has moved to another device. The server has changed nothing, and this one should pause.
    public let isTakenOver: Bool?

    public init(needsEntries: Bool, isTakenOver: Bool? = nil) {
        self.needsEntries = needsEntries
        self.isTakenOver = isTakenOver
    }
}

/// The saved queue, if there is one.
public struct QueueStatus: Codable, Equatable, Sendable {
    public let queue: SavedQueue?

    public init(queue: SavedQueue?) {
        self.queue = queue
    }
}

/// One line of a listener's history.
public struct PastPlay: Codable, Equatable, Sendable {
    public let item: Item
    public let playedAt: Timestamp
    /// How often the listener has played the item in all.
    public let playCount: Int

    public init(item: Item, playedAt: Timestamp, playCount: Int) {
        self.item = item
        self.playedAt = playedAt
        self.playCount = playCount
    }
}

/// An M3U, PLS or XSPF file, in any encoding.
public struct PlaylistUpload: Codable, Sendable {
    public let fileName: String
    public let base64: String

    public init(fileName: String, base64: String) {
        self.fileName = fileName
        self.base64 = base64
    }
}

/// What the library has of an M3U file.
public struct PlaylistMatch: Codable, Equatable, Sendable {
    public let name: String
    public let items: [Item]
    /// The entries that lead to no music: by the name that the file gives each, or else by its path.
    public let unmatched: [String]

    public init(name: String, items: [Item], unmatched: [String]) {
        self.name = name
        self.items = items
        self.unmatched = unmatched
    }
}
