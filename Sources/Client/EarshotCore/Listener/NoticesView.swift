import EarshotModel

/// Why something that the listener asked for did not happen.
public enum RejectionReason: String, NamedCases {
    public static let typeName = "RejectionReason"

    case queueFull
    case playlistFull
    case tooManyPlaylists
    /// The server would not make a change, as when another device has filled the playlist.
    case changeRefused
    /// There is no network, so what is playing was left to play.
    case notOnDevice
}

/// What floats over every screen.
public struct NoticesView: Equatable, Sendable {
    /// What `undo` would take back.
    public let lastEdit: EditName?
    /// What `redo` would do again.
    public let lastUndoneEdit: EditName?
    /// Whether `lastEdit` was a moment ago.
    public let offersUndo: Bool
    public let takeoverOffer: QueueSync.Offer?
    public let trouble: RejectionReason?
    /// How many edits and plays the server has yet to get.
    public let unsentCount: Int
}
