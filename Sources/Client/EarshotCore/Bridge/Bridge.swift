import EarshotModel

/// Runs a `Listener` for a shell in another language: an event goes in as JSON, and a reply comes out.
public struct Bridge: Sendable {
    /// The largest event. A full queue is about a third of this.
    public static let byteLimit = 32 * 1024 * 1024

    private var listener = Listener()
    private var lastPlayer: PlayerView?
    private var lastUpNext: UpNextView?
    private var lastSearch: SearchView?

    public init() {}

    /// What goes in and what comes out, for generating a shell's types.
    public static func schemas() throws(BridgeError) -> [Schema] {
        [try Listener.Event.describe().schema, Reply.schemaAsWritten]
    }

    /// Input that is not an event changes nothing, and the reply says what is wrong with it.
    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = Reply()
        do throws(BridgeError) {
            guard bytes.count <= Self.byteLimit else { throw .tooLarge }
            reply.effects = listener.handle(try Listener.Event(json: JSON(parsing: bytes)))
        } catch {
            reply.error = error.description
        }
        reply.position = listener.playback.position
        reply.player = Self.change(from: &lastPlayer, to: listener.player)
        reply.upNext = Self.change(from: &lastUpNext, to: listener.upNext)
        reply.search = Self.change(from: &lastSearch, to: listener.search.view)
        return reply.json.bytes
    }

    private static func change<View: Equatable>(from last: inout View?, to view: View) -> View? {
        guard view != last else { return nil }
        last = view
        return view
    }
}

/// The effects of one event. A view is there only if it has changed, so the shell redraws only that.
struct Reply {
    var effects: [Listener.Effect] = []
    var position: Milliseconds = 0
    var player: PlayerView?
    var upNext: UpNextView?
    var search: SearchView?
    var error: String?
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
