import EarshotCore
import EarshotModel

/// Runs a `Lobby` for a shell in another language, as `ListenerBridge` runs a `Listener`.
public struct LobbyBridge: Sendable {
    private var lobby = Lobby()

    public init() {}

    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = LobbyReply()
        let before = LobbyView(lobby)
        do throws(JSONError) {
            let message = try LobbyMessage(bytes: bytes)
            reply.effects = lobby.handle(message.event, at: message.now)
        } catch {
            reply.error = error.description
        }
        let after = LobbyView(lobby)
        reply.view = after == before ? nil : after
        return reply.json.bytes
    }
}

struct LobbyMessage: BridgeMessage {
    let now: Timestamp
    let event: Lobby.Event
}

struct LobbyReply: BridgeReply {
    var effects: [Lobby.Effect] = []
    /// If it has changed.
    var view: LobbyView?
    var error: String?
}

struct LobbyView: Equatable {
    let servers: [KnownServer]
    let current: KnownServer?
    let address: ServerAddress?
    let sharedAddress: ServerAddress?
    let isProven: Bool
    let failure: ConnectionFailure?
    let draft: ServerDraft?

    init(_ lobby: Lobby) {
        servers = lobby.list.servers
        current = lobby.list.current
        address = lobby.address
        sharedAddress = lobby.sharedAddress
        isProven = lobby.isProven
        failure = lobby.failure
        draft = lobby.draft
    }
}
