import EarshotModel

extension Player {
    public enum Event: Sendable {
        /// A tap on the item at `index` of a list, such as an album.
        case playList(_ items: [Item], index: Int)
        /// A tap on an item whose list the shell has yet to fetch. It makes up the token, for `playAwaited`.
        case awaitList(_ token: RequestToken)
        /// It is too late if the listener has since chosen something else, or paused.
        // codec: among as items
        case playAwaited(_ item: Item, among: [Item], for: RequestToken)
        /// The same for the Play or the Shuffle button of such a list.
        case playAwaitedList(_ items: [Item], isShuffled: Bool, for: RequestToken)
        /// The Play and the Shuffle button of a list.
        case playInOrder(_ items: [Item])
        case shuffleList(_ items: [Item])
        // codec: to as entry
        case jump(to: EntryID)
        /// A tap on a line of a spoken item's transcript, or on a chapter.
        // codec: inline
        case playFrom(_ item: Item, Cue)
        case play
        case pause
        case togglePlay
        case next
        case previous
        // codec: to as position
        case seek(to: Milliseconds)
        /// Back (-1) or on (1): ten seconds in music, and in speech as far as is set.
        case skip(_ direction: Int)
        case toggleShuffle
        case cycleRepeat
        case setVolume(percent: Int)
        /// A little quieter (-1) or louder (1).
        case stepVolume(_ direction: Int)
        case evenOutLoudness(_ isOn: Bool)
        case configureSpeech(_ settings: SpeechSettings)
        // codec: afterMinutes as minutes
        case sleep(afterMinutes: Int)
        case sleepAfterTrack
        /// After the last of the entries in a row that are from the playing album.
        case sleepAfterAlbum
        case stayAwake
        /// When each line of an item's lyrics starts.
        // codec: of as item
        case lyrics(of: ItemID, starts: [Milliseconds])
        case transcript(_ event: TranscriptCursor.Event)
        case radio(_ event: EndlessRadio.Event)
        case focus(_ event: AudioFocus.Event)
        // codec: about as token
        case report(_ report: AudioReport, about: LoadToken)
        case found(_ item: Item, for: LoadToken)
        case fadeIsReady(_ item: ItemID, start: Milliseconds)
    }

    public enum Effect: Equatable, Sendable {
        case audio(_ command: AudioCommand)
        /// Fetch the item from the server. Answer with `found`, or report that the load failed.
        case lookUp(_ item: ItemID, for: LoadToken)
        /// Have the server make this fade. Answer with `fadeIsReady` if it does.
        case prepareFade(_ item: Item, start: Milliseconds)
        /// Ask the server for the next tracks. Answer with an event of the radio.
        case fetchRadio(_ seed: RadioSeed, recent: [ItemID], for: RequestToken)
        /// Pass this to every other tab, as `focus(.claimed)`.
        case claim(_ claim: AudioFocus.Claim)
    }

    /// Takes back an edit of the queue.
    struct Reversal: Sendable {
        let event: Queue.Event
        /// If the edit removed what was playing: where that was, and the entry that took over.
        let place: QueuePlace?
        let successor: EntryID?
        /// Whether the edit left nothing to play.
        let stoppedSound: Bool
    }

    /// What came of an edit of the queue.
    struct Edit: Sendable {
        var effects: [Effect] = []
        var reversal: Reversal?
        var hasOverflowed = false
    }
}
