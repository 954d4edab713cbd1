import EarshotModel

extension Handover.Event: ReadableUnion {
    static let typeName = "HandoverEvent"

    static var cases: [Case<Self>] {
        [
            Case("changed", is: .changed),
            Case("sent") { fields throws(BridgeError) in
                try .sent(needsEntries: fields["needsEntries"], for: fields["token"])
            },
            Case("takeoverAnnounced", is: .takeoverAnnounced),
            Case("takenOver") { fields throws(BridgeError) in try .takenOver(fields["token"]) },
            Case("checked") { fields throws(BridgeError) in
                try .checked(fields["queue"], for: fields["token"])
            },
            Case("fetched") { fields throws(BridgeError) in
                try .fetched(fields["entries"], for: fields["token"])
            },
            Case("failed") { fields throws(BridgeError) in try .failed(fields["token"]) },
            Case("decline", is: .decline),
        ]
    }
}

extension Handover.Effect: WritableUnion {
    static let typeName = "HandoverEffect"

    static var examples: [Self] {
        [
            .send(QueueUpdate(device: .example, place: nil, kept: nil, entries: [], age: 0), for: 0),
            .check(for: 0),
            .fetch(history: 0, for: 0),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .send(let update, let token): variant("send").with("update", update).with("token", token)
        case .check(let token): variant("check").with("token", token)
        case .fetch(let history, let token): variant("fetch").with("history", history).with("token", token)
        }
    }
}

extension SavedQueue: ReadableRecord {
    static var typeName: String { "SavedQueue" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(device: fields["device"], place: fields["place"], changedAt: fields["changedAt"])
    }
}

extension QueueUpdate: WritableRecord {
    static var typeName: String { "QueueUpdate" }

    static func list(_ property: Properties<Self>) {
        property("device") { $0.device }
        property("place") { $0.place }
        property("kept") { $0.kept }
        property("entries") { $0.entries }
        property("age") { $0.age }
        property("playingFor") { $0.playingFor }
        property("takeover") { $0.takeover }
    }
}

extension Takeover: WritableRecord {
    static var typeName: String { "Takeover" }

    static func list(_ property: Properties<Self>) {
        property("device") { $0.device }
        property("age") { $0.age }
    }
}

extension Handover.Offer: WritableRecord {
    static var typeName: String { "HandoverOffer" }

    static func list(_ property: Properties<Self>) {
        property("item") { $0.item }
        property("position") { $0.position }
        property("isFromAnotherTab") { $0.isFromAnotherTab }
    }
}

extension KeptEntries: WritableRecord {
    static var typeName: String { "KeptEntries" }

    static func list(_ property: Properties<Self>) {
        property("revision") { $0.revision }
        property("count") { $0.count }
    }
}
