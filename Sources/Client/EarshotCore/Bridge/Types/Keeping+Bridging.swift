import EarshotModel

extension QueueSnapshot: ReadableRecord, WritableRecord {
    static var typeName: String { "QueueSnapshot" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            entries: fields["entries"], lastList: fields["lastList"], unshuffled: fields["unshuffled"],
            bookmark: fields["bookmark"])
    }

    static var properties: [Property<Self>] {
        [
            Property("version") { _ in version },
            Property("entries") { $0.entries },
            Property("lastList") { $0.lastList },
            Property("unshuffled") { $0.unshuffled },
            Property("bookmark") { $0.bookmark },
        ]
    }
}

extension Bookmark: ReadableRecord, WritableRecord {
    static var typeName: String { "Bookmark" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(place: fields["place"], time: fields["time"])
    }

    static var properties: [Property<Self>] {
        [
            Property("version") { _ in version },
            Property("place") { $0.place },
            Property("time") { $0.time },
        ]
    }
}

extension Preferences: ReadableRecord, WritableRecord {
    static var typeName: String { "Preferences" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            device: fields["device"], volume: fields["volume"], evensOutLoudness: fields["evensOutLoudness"],
            repeatMode: fields["repeatMode"], declinedOffer: fields["declinedOffer"])
    }

    static var properties: [Property<Self>] {
        [
            Property("version") { _ in version },
            Property("device") { $0.device },
            Property("volume") { $0.volume },
            Property("evensOutLoudness") { $0.evensOutLoudness },
            Property("repeatMode") { $0.repeatMode },
            Property("declinedOffer") { $0.declinedOffer },
        ]
    }
}

extension PendingOperation: ReadableRecord, WritableRecord {
    static var typeName: String { "PendingOperation" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(operation: fields["operation"], items: fields["items"])
    }

    static var properties: [Property<Self>] {
        [
            Property("version") { _ in version },
            Property("operation") { $0.operation },
            Property("items") { $0.items },
        ]
    }
}

extension Outbox.Event: ReadableUnion {
    static let typeName = "OutboxEvent"

    static var cases: [Case<Self>] {
        [
            Case("restore") { fields throws(BridgeError) in try .restore(fields["operations"]) },
            Case("delivered") { fields throws(BridgeError) in
                try .delivered(refused: fields["refused"], for: fields["token"])
            },
            Case("failed") { fields throws(BridgeError) in try .failed(fields["token"]) },
        ]
    }
}

extension Outbox.Effect: WritableUnion {
    static let typeName = "OutboxEffect"

    static var examples: [Self] {
        [
            .keep(
                PendingOperation(
                    operation: ListenerOperation(id: .example, madeAt: 0, change: .played(.example)),
                    items: [])), .forget([]), .send([], for: 0),
        ]
    }

    var variant: Variant {
        switch self {
        case .keep(let pending): Variant("keep").with("pending", pending)
        case .forget(let ids): Variant("forget").with("ids", ids)
        case .send(let operations, let token):
            Variant("send").with("operations", operations).with("token", token)
        }
    }
}
