import EarshotModel

extension Player {
    public enum Event: Sendable {
        /// A tap on the item at `index` of a list, such as an album.
        case playList([Item], index: Int)
        /// A tap on an item whose list the shell has yet to fetch. It makes up the token, for `playAwaited`.
        case awaitList(RequestToken)
        /// It is too late if the listener has since chosen something else, or paused.
        case playAwaited(Item, among: [Item], for: RequestToken)
        /// The Play and the Shuffle button of a list.
        case playInOrder([Item])
        case shuffleList([Item])
        case jump(to: EntryID)
        /// A tap on a line of a spoken item's transcript, or on a chapter.
        case playFrom(Item, Cue)
        case play
        case pause
        case togglePlay
        case next
        case previous
        case seek(to: Milliseconds)
        /// Back (-1) or on (1): ten seconds in music, and in speech as far as is set.
        case skip(Int)
        case toggleShuffle
        case cycleRepeat
        case setVolume(percent: Int)
        /// A little quieter (-1) or louder (1).
        case stepVolume(Int)
        case evenOutLoudness(Bool)
        case configureSpeech(SpeechSettings)
        case sleep(afterMinutes: Int)
        case sleepAfterTrack
        case stayAwake
        /// When each line of an item's lyrics starts.
        case lyrics(of: ItemID, starts: [Milliseconds])
        case transcript(TranscriptCursor.Event)
        case radio(EndlessRadio.Event)
        case focus(AudioFocus.Event)
        case report(AudioReport, about: LoadToken)
        case found(Item, for: LoadToken)
        case fadeIsReady(ItemID, start: Milliseconds)
    }

    public enum Effect: Equatable, Sendable {
        case audio(AudioCommand)
        /// Fetch the item from the server. Answer with `found`, or report that the load failed.
        case lookUp(ItemID, for: LoadToken)
        /// Have the server make this fade. Answer with `fadeIsReady` if it does.
        case prepareFade(Item, start: Milliseconds)
        /// Ask the server for the next tracks. Answer with an event of the radio.
        case fetchRadio(RadioSeed, recent: [ItemID], for: RequestToken)
        /// Pass this to every other tab, as `focus(.claimed)`.
        case claim(AudioFocus.Claim)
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
