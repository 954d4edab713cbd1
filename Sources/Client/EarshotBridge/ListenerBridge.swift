import EarshotCore
import EarshotModel

/// Runs a `Listener` for a shell in another language: an event goes in as JSON, and a reply comes out.
public struct ListenerBridge: Sendable {
    private var listener: Listener
    private var shown = ListenerViews()
    private var shownPage: PlaylistPage?

    public init(folding: SearchFolding = .withoutTables) {
        listener = Listener(folding: folding)
    }

    /// Input that is not an event changes nothing, and the reply says what is wrong with it.
    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = ListenerReply()
        do throws(JSONError) {
            let message = try ListenerMessage(bytes: bytes)
            reply.effects = listener.handle(message.event, at: message.now)
        } catch {
            reply.error = error.description
        }
        reply.position = listener.player.playback.position
        reply.line = listener.player.lyricsLine
        reply.views = ListenerViews(
            player: Self.change(from: &shown.player, to: listener.player.view),
            sound: Self.change(from: &shown.sound, to: listener.player.sound),
            upNext: Self.change(from: &shown.upNext, to: listener.player.upNext),
            queue: Self.change(from: &shown.queue, to: listener.outline.view),
            playlists: Self.change(from: &shown.playlists, to: listener.playlists.list),
            playlistPage: changeOfPage(),
            favourites: Self.change(from: &shown.favourites, to: listener.playlists.favourites),
            marks: Self.change(from: &shown.marks, to: listener.marks.changes),
            episodes: Self.change(from: &shown.episodes, to: listener.episodesView),
            transcript: Self.change(from: &shown.transcript, to: listener.player.transcript),
            plan: Self.change(from: &shown.plan, to: listener.plan),
            notices: Self.change(from: &shown.notices, to: listener.notices),
            search: Self.change(from: &shown.search, to: listener.search.view),
            cache: Self.change(from: &shown.cache, to: listener.cache.view),
            stored: Self.change(from: &shown.stored, to: listener.cache.stored),
            storage: Self.change(from: &shown.storage, to: listener.cache.storage),
            preloading: Self.change(from: &shown.preloading, to: listener.cache.preloading))
        return reply.json.bytes
    }

    private mutating func changeOfPage() -> PlaylistPatch? {
        let old = shownPage?.entries ?? []
        return Self.change(from: &shownPage, to: listener.playlists.page).map { page in
            PlaylistPatch(
                playlist: page.playlist, entries: page.entries.map { EntryListPatch(from: old, to: $0) })
        }
    }

    /// Always keeps the newer view, because arrays that share their storage are compared at no cost.
    private static func change<View: Equatable>(from last: inout View?, to view: View?) -> View? {
        defer { last = view }
        return view == last ? nil : view
    }
}

/// An event, and when it happened.
struct ListenerMessage: BridgeMessage {
    let now: Timestamp
    let event: Listener.Event
}

/// What came of one event.
struct ListenerReply: BridgeReply {
    var effects: [Listener.Effect] = []
    var position: Milliseconds = 0
    /// Of the lyrics.
    var line: Int?
    /// Only those that have changed, so the shell redraws only that.
    var views = ListenerViews()
    var error: String?
}

/// Everything that the core gives a shell to draw, apart from the clock.
struct ListenerViews {
    var player: PlayerView?
    var sound: SoundView?
    var upNext: UpNextView?
    var queue: QueueView?
    var playlists: [Playlist]?
    var playlistPage: PlaylistPatch?
    var favourites: [ItemID]?
    var marks: [Mark]?
    var episodes: EpisodesView?
    var transcript: TranscriptView?
    var plan: EpisodePlanView?
    var notices: NoticesView?
    var search: SearchView?
    var cache: CacheView?
    var stored: StoredView?
    var storage: StorageView?
    var preloading: [Preload]?
}

/// A `PlaylistPage`, by how its entries differ from those of the last.
struct PlaylistPatch {
    let playlist: PlaylistID?
    let entries: EntryListPatch?
}
