import EarshotModel

extension Listener {
    public enum Event: Sendable {
        /// The first event. `seed` is a random number.
        case launch(seed: Int64, decoders: Decoders, canSetVolume: Bool)
        case restorePreferences(_ preferences: Preferences?)
        case restoreQueue(_ entries: [Entry], _ queue: QueueSnapshot, _ bookmark: Bookmark?)
        /// Another tab has saved its queue in place of this one's.
        case queueOverwritten
        case player(_ event: Player.Event)
        /// `subject` is what the listener calls the items: a title, or an album's name.
        case addToQueue(_ items: [Item], subject: String)
        case playNext(_ items: [Item], subject: String)
        case clearQueue(_ part: Queue.Part)
        // codec: asPlaylistNamed as name
        case saveQueue(asPlaylistNamed: String)
        case outline(_ event: QueueOutline.Event)
        case playlists(_ event: Playlists.Event)
        case read(_ reading: Playlists.Reading)
        case marks(_ event: MarkChanges.Event)
        case speech(_ event: SpeechEvent)
        case outbox(_ event: Outbox.Event)
        case queueSync(_ event: QueueSync.Event)
        /// Takes up the offer to carry on from another device.
        case carryOn
        case search(_ event: Search.Event)
        /// The keys of all that is on the device, for `searchStored`.
        case learnKeys(_ keys: [SearchKeys])
        /// Has one of the search's requests answered without the server.
        case searchStored(_ query: StoredQuery, for: SearchToken)
        case cache(_ event: Cache.Event)
        case gesture(_ event: Gestures.Event)
        case navigation(_ event: TapNavigation.Event)
        /// What is in Create has changed.
        case compose(_ text: String, fileCount: Int, _ mode: SourceMode?)
        /// The shell has made an edit of its own, and will `revert` or `reapply` it when told to by this token.
        case edited(subject: String, _ token: RequestToken)
        /// The shell could not carry out a `revert` or, without `wasUndo`, a `reapply`. It can be asked for again.
        case shellStepFailed(_ token: RequestToken, wasUndo: Bool)
        /// Shows what `undo` would take back.
        case offerUndo
        case undo
        case redo
        case dismissTrouble
        case eventStream(_ event: EventStream.Event)
        /// The server can be reached, at launch or again. An event stream that opens says so.
        case connected
        /// The server says that the owner has changed the names or covers of some items.
        case itemsCorrected
        /// Answers `readCorrections`. A failure needs no answer, because the next connection asks again.
        // codec: inline
        case correctionsRead(CorrectedItems)
        /// Answers `wake`.
        case woke
        /// The app may be killed without further notice.
        case leaving
    }

    public enum Effect: Equatable, Sendable {
        case player(_ effect: Player.Effect)
        /// Keep these three for the `restore` events of the next launch. The patch is on the entries that this launch
        /// last saved or was given.
        case saveQueue(_ entries: EntryListPatch, _ queue: QueueSnapshot)
        case saveBookmark(_ bookmark: Bookmark)
        case savePreferences(_ preferences: Preferences)
        case outbox(_ effect: Outbox.Effect)
        case queueSync(_ effect: QueueSync.Effect)
        case search(_ effect: Search.Effect)
        case cache(_ effect: Cache.Effect)
        case eventStream(_ effect: EventStream.Effect)
        case gesture(_ effect: Gestures.Effect)
        case go(_ destination: TapNavigation.Destination)
        case readCorrections(since: Int64?)
        case revert(_ token: RequestToken)
        case reapply(_ token: RequestToken)
        /// Say that this edit has been taken back.
        case undone(_ edit: EditName)
        /// Say that this edit has been made again.
        case redone(_ edit: EditName)
        /// Answer with `woke` after this long. It replaces any earlier request.
        // codec: after as milliseconds
        case wake(after: Milliseconds)
    }
}
