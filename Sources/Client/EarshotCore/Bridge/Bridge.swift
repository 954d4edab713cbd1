import EarshotModel

/// Runs a `Listener` for a shell in another language: an event goes in as JSON, and a reply comes out.
public struct Bridge: Sendable {
    /// The largest event. The longest playlist file is about two thirds of this.
    public static let byteLimit = 64 * 1024 * 1024

    private var listener = Listener()
    private var shown = Views()
    private var shownPage: PlaylistPage?

    public init() {}

    /// What goes in and what comes out, for generating a shell's types.
    public static func schemas() throws(BridgeError) -> [Schema] {
        [try Message.describe().schema, Reply.schemaAsWritten]
            + (try ReaderBridge.schemas() + LobbyBridge.schemas())
    }

    /// Input that is not an event changes nothing, and the reply says what is wrong with it.
    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = Reply()
        do throws(BridgeError) {
            guard bytes.count <= Self.byteLimit else { throw .tooLarge }
            let message = try Message(json: JSON(parsing: bytes))
            reply.effects = listener.handle(message.event, at: message.now)
        } catch {
            reply.error = error.description
        }
        (reply.position, reply.line) = (listener.player.playback.position, listener.player.lyricsLine)
        reply.views = Views(
            player: Self.change(from: &shown.player, to: listener.player.view),
            sound: Self.change(from: &shown.sound, to: listener.player.sound),
            upNext: Self.change(from: &shown.upNext, to: listener.player.upNext),
            queue: Self.change(from: &shown.queue, to: listener.outline.view),
            playlists: Self.change(from: &shown.playlists, to: listener.playlists.list),
            playlistPage: changeOfPage(),
            favourites: Self.change(from: &shown.favourites, to: listener.playlists.favourites),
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
            PlaylistPatch(playlist: page.playlist, entries: page.entries.map { Patch(from: old, to: $0) })
        }
    }

    /// Always keeps the newer view, because arrays that share their storage are compared at no cost.
    private static func change<View: Equatable>(from last: inout View?, to view: View?) -> View? {
        defer { last = view }
        return view == last ? nil : view
    }
}

/// An event, and when it happened.
struct Message {
    let now: Timestamp
    let event: Listener.Event
}

/// What came of one event.
struct Reply {
    var effects: [Listener.Effect] = []
    var position: Milliseconds = 0
    /// Of the lyrics.
    var line: Int?
    /// Only those that have changed, so the shell redraws only that.
    var views = Views()
    var error: String?
}

/// Everything that the core gives a shell to draw, apart from the clock.
struct Views {
    var player: PlayerView?
    var sound: SoundView?
    var upNext: UpNextView?
    var queue: QueueView?
    var playlists: [Playlist]?
    var playlistPage: PlaylistPatch?
    var favourites: [ItemID]?
    var episodes: EpisodesView?
    var transcript: TranscriptView?
    var plan: PlanView?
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
    let entries: Patch?
}

/// Why the bridge refused its input.
public enum BridgeError: Error, Equatable, CustomStringConvertible {
    case tooLarge
    case tooDeep
    case malformed(atByte: Int)
    case expected(String)
    indirect case inField(String, BridgeError)

    public var description: String {
        switch self {
        case .tooLarge: "the event is larger than \(Bridge.byteLimit) bytes"
        case .tooDeep: "the event is nested more than \(JSON.depthLimit) deep"
        case .malformed(let offset): "byte \(offset) is not JSON with whole numbers"
        case .expected(let what): "expected \(what)"
        case .inField(let name, let error): "\(name): \(error.description)"
        }
    }
}
