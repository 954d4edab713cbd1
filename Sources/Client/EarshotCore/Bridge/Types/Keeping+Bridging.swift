import EarshotModel

extension QueueSnapshot: ReadableRecord, WritableRecord {
    static var typeName: String { "QueueSnapshot" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            lastList: fields["lastList"], unshuffled: fields["unshuffled"],
            bookmark: fields["bookmark"])
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in version }
        property("lastList") { $0.lastList }
        property("unshuffled") { $0.unshuffled }
        property("bookmark") { $0.bookmark }
    }
}

extension Bookmark: ReadableRecord, WritableRecord {
    static var typeName: String { "Bookmark" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(place: fields["place"], time: fields["time"])
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in version }
        property("place") { $0.place }
        property("time") { $0.time }
    }
}

extension Preferences: ReadableRecord, WritableRecord {
    static var typeName: String { "Preferences" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            device: fields["device"], volume: fields["volume"], evensOutLoudness: fields["evensOutLoudness"],
            repeatMode: fields["repeatMode"], declinedOffer: fields["declinedOffer"],
            speech: (fields["speech"] as SpeechSettings?) ?? SpeechSettings(),
            correctionsSeen: fields["correctionsSeen"], radio: fields["radio"])
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in version }
        property("device") { $0.device }
        property("volume") { $0.volume }
        property("evensOutLoudness") { $0.evensOutLoudness }
        property("repeatMode") { $0.repeatMode }
        property("declinedOffer") { $0.declinedOffer }
        property("speech") { SpeechSettings?.some($0.speech) }
        property("correctionsSeen") { $0.correctionsSeen }
        property("radio") { $0.radio }
    }
}

extension PendingOperation: ReadableRecord, WritableRecord {
    static var typeName: String { "PendingOperation" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(operation: fields["operation"], items: fields["items"])
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in version }
        property("operation") { $0.operation }
        property("items") { $0.items }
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

    func write(as variant: Variant) {
        switch self {
        case .keep(let pending): variant("keep").with("pending", pending)
        case .forget(let ids): variant("forget").with("ids", ids)
        case .send(let operations, let token):
            variant("send").with("operations", operations).with("token", token)
        }
    }
}

extension Patch: WritableRecord {
    static var typeName: String { "Patch" }

    static func list(_ property: Properties<Self>) {
        property("pieces") { $0.pieces }
    }
}

extension Patch.Piece: WritableUnion {
    static let typeName = "PatchPiece"

    static var examples: [Self] { [.kept(from: 0, count: 0), .added(Entry(id: .example, item: .example))] }

    func write(as variant: Variant) {
        switch self {
        case .kept(let start, let count): variant("kept").with("from", start).with("count", count)
        case .added(let entry): variant("added").with("entry", entry)
        }
    }
}
