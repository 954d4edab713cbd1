import EarshotModel

extension Listener {
    public enum Event: Sendable {
        /// The first event. `seed` is a random number.
        case launch(seed: Int64, decoders: Decoders, canSetVolume: Bool)
        case restorePreferences(Preferences?)
        case restoreQueue([Entry], QueueSnapshot, Bookmark?)
        /// Another tab has saved its queue in place of this one's.
        case queueOverwritten
        case player(Player.Event)
        /// `subject` is what the listener calls the items: a title, or an album's name.
        case addToQueue([Item], subject: String)
        case playNext([Item], subject: String)
        case saveQueue(asPlaylistNamed: String)
        case outline(QueueOutline.Event)
        case playlists(Playlists.Event)
        case read(Playlists.Reading)
        case speech(SpeechEvent)
        case outbox(Outbox.Event)
        case handover(Handover.Event)
        /// Takes up the offer to carry on from another device.
        case carryOn
        case search(Search.Event)
        /// The keys of all that is on the device, for `searchStored`.
        case learnKeys([SearchKeys])
        /// Has one of the search's requests answered without the server.
        case searchStored(StoredQuery, for: SearchToken)
        case cache(Cache.Event)
        case gesture(Gestures.Event)
        case wayfinder(Wayfinder.Event)
        /// What is in Create has changed.
        case compose(String, fileCount: Int, SourceMode?)
        /// The shell has made an edit of its own, which it takes back when told to `revert` this token.
        case edited(subject: String, RequestToken)
        /// Shows what `undo` would take back.
        case offerUndo
        case undo
        case dismissTrouble
        /// The server can be reached, at launch or again.
        case connected
        /// The server says that the owner has changed the names or covers of some items.
        case itemsCorrected
        /// Answers `readCorrections`. A failure needs no answer, because the next connection asks again.
        case correctionsRead(CorrectedItems)
        /// Answers `wake`.
        case woke
        /// The app may be killed without further notice.
        case leaving
    }

    public enum Effect: Equatable, Sendable {
        case player(Player.Effect)
        /// Keep these three for the `restore` events of the next launch. The patch is on the entries that this launch
        /// last saved or was given.
        case saveQueue(Patch, QueueSnapshot)
        case saveBookmark(Bookmark)
        case savePreferences(Preferences)
        case outbox(Outbox.Effect)
        case handover(Handover.Effect)
        case search(Search.Effect)
        case cache(Cache.Effect)
        case gesture(Gestures.Effect)
        case go(Wayfinder.Destination)
        case readCorrections(since: Int64?)
        case revert(RequestToken)
        /// Say that this edit has been taken back.
        case undone(EditName)
        /// Answer with `woke` after this long. It replaces any earlier request.
        case wake(after: Milliseconds)
    }
}

/// Why something that the listener asked for did not happen.
public enum Complaint: String, NamedCases {
    public static let typeName = "Complaint"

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
    /// Whether that was a moment ago.
    public let offersUndo: Bool
    public let handover: Handover.Offer?
    public let trouble: Complaint?
    /// How many edits and plays the server has yet to get.
    public let unsentCount: Int
}
