import EarshotCore
import EarshotModel

/// Runs a `ServerDirectory` for a shell in another language, as `ListenerBridge` runs a `Listener`.
public struct DirectoryBridge: Sendable {
    private var directory = ServerDirectory()

    public init() {}

    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = DirectoryReply()
        let before = DirectoryView(directory)
        do throws(JSONError) {
            let message = try DirectoryMessage(bytes: bytes)
            reply.effects = directory.handle(message.event, at: message.now)
        } catch {
            reply.error = error.description
        }
        let after = DirectoryView(directory)
        reply.view = after == before ? nil : after
        return reply.json.bytes
    }
}

struct DirectoryMessage: BridgeMessage {
    let now: Timestamp
    let event: ServerDirectory.Event
}

struct DirectoryReply: BridgeReply {
    var effects: [ServerDirectory.Effect] = []
    /// If it has changed.
    var view: DirectoryView?
    var error: String?
}

struct DirectoryView: Equatable {
    let servers: [KnownServer]
    let current: KnownServer?
    let address: ServerAddress?
    let sharedAddress: ServerAddress?
    let isProven: Bool
    let failure: ConnectionFailure?
    let draft: ServerDraft?

    init(_ directory: ServerDirectory) {
        servers = directory.list.servers
        current = directory.list.current
        address = directory.address
        sharedAddress = directory.sharedAddress
        isProven = directory.isProven
        failure = directory.failure
        draft = directory.draft
    }
}
