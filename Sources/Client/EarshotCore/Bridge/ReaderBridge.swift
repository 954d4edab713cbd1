import EarshotModel

/// Runs a `RangeReader` for a shell in another language, as `Bridge` runs a `Listener`.
public struct ReaderBridge: Sendable {
    private var reader = RangeReader()

    public init() {}

    static func schemas() throws(BridgeError) -> [Schema] {
        [try ReaderMessage.describe().schema, ReaderReply.schemaAsWritten]
    }

    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = ReaderReply()
        do throws(BridgeError) {
            guard bytes.count <= Bridge.byteLimit else { throw .tooLarge }
            let message = try ReaderMessage(json: JSON(parsing: bytes))
            reply.effects = reader.handle(message.event, at: message.now)
        } catch {
            reply.error = error.description
        }
        return reply.json.bytes
    }
}

struct ReaderMessage {
    let now: Timestamp
    let event: RangeReader.Event
}

struct ReaderReply {
    var effects: [RangeReader.Effect] = []
    var error: String?
}
