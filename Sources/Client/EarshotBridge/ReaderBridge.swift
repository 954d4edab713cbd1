import EarshotCore
import EarshotModel

/// Runs a `RangeReader` for a shell in another language, as `ListenerBridge` runs a `Listener`.
public struct ReaderBridge: Sendable {
    private var reader = RangeReader()

    public init() {}

    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = ReaderReply()
        do throws(JSONError) {
            let message = try ReaderMessage(bytes: bytes)
            reply.effects = reader.handle(message.event, at: message.now)
        } catch {
            reply.error = error.description
        }
        return reply.json.bytes
    }
}

struct ReaderMessage: BridgeMessage {
    let now: Timestamp
    let event: RangeReader.Event
}

struct ReaderReply: BridgeReply {
    var effects: [RangeReader.Effect] = []
    var error: String?
}
