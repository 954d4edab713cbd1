/// A draft as the server had it at one moment.
public struct DraftVersion: Equatable, Sendable {
    /// The shell makes it up, and knows the rest of the draft by it.
    public let token: RequestToken
    /// Goes up with each change to the content.
    public let revision: Int
    /// How far the studio is with it, which can change within one revision.
    public let state: String
    public let isReviewingOutline: Bool
    /// Whether every section has been written.
    public let hasScript: Bool
    public let content: EditableDraft

    public init(
        token: RequestToken, revision: Int, state: String, isReviewingOutline: Bool, hasScript: Bool,
        content: EditableDraft
    ) {
        self.token = token
        self.revision = revision
        self.state = state
        self.isReviewingOutline = isReviewingOutline
        self.hasScript = hasScript
        self.content = content
    }
}
