import EarshotModel

/// What there is to say of a series that comes from someone else's feed.
public struct Subscription: Codable, Equatable, Sendable {
    public static let countLimit = 1000

    /// Of the feed, without any password.
    public let address: String
    public var author: String?
    /// Plain text.
    public var summary: String?
    /// `nil` until the feed has been asked for the first time.
    public var checkedAt: Timestamp?
    /// Why that last failed.
    public var failure: APIError?

    public init(address: String) {
        self.address = address
    }
}

/// A feed to follow.
public struct NewSubscription: Codable, Sendable {
    public let address: String

    public init(address: String) {
        self.address = address
    }
}

/// An OPML file.
public struct SubscriptionFile: Codable, Sendable {
    public let base64: String

    public init(base64: String) {
        self.base64 = base64
    }
}

/// What came of reading one.
public struct SubscriptionImport: Codable, Equatable, Sendable {
    public var added = 0
    /// How many were followed already.
    public var known = 0
    /// What it gives as feeds, but is no web address.
    public var unusable: [String] = []

    public init() {}
}

/// An episode's notes, with nothing left of their markup but paragraphs and links.
public struct ShowNotes: Codable, Equatable, Sendable {
    public struct NoteParagraph: Codable, Equatable, Sendable {
        public var runs: [NoteRun]
        public let isListItem: Bool

        public init(runs: [NoteRun], isListItem: Bool) {
            self.runs = runs
            self.isListItem = isListItem
        }
    }

    public struct NoteRun: Codable, Equatable, Sendable {
        public var text: String
        /// Always HTTP or HTTPS.
        public let address: String?

        public init(text: String, address: String?) {
            self.text = text
            self.address = address
        }
    }

    public var paragraphs: [NoteParagraph]

    public init(paragraphs: [NoteParagraph]) {
        self.paragraphs = paragraphs
    }
}
