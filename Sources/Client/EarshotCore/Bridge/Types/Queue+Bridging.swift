import EarshotModel

extension QueueOutline.Event: ReadableUnion {
    static let typeName = "OutlineEvent"

    static var cases: [Case<Self>] {
        [
            Case("show") { fields throws(BridgeError) in
                try .show(first: fields["first"], count: fields["count"])
            },
            Case("toggle") { fields throws(BridgeError) in try .toggle(fields["row"]) },
            Case("remove") { fields throws(BridgeError) in try .remove(fields["row"]) },
            Case("drop") { fields throws(BridgeError) in try .drop(fields["row"], above: fields["above"]) },
            Case("step") { fields throws(BridgeError) in try .step(fields["row"], by: fields["direction"]) },
        ]
    }
}

extension QueueOutline.Key: ReadableRecord {
    static var typeName: String { "QueueRowKey" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(entry: fields["entry"], isGroup: fields["isGroup"])
    }
}

extension QueueView: WritableRecord {
    static var typeName: String { "QueueView" }

    static var properties: [Property<Self>] {
        [
            Property("rowCount") { $0.rowCount },
            Property("trackCount") { $0.trackCount },
            Property("duration") { $0.duration },
            Property("first") { $0.first },
            Property("rows") { $0.rows },
        ]
    }
}

extension QueueView.Row: WritableRecord {
    static var typeName: String { "QueueRow" }

    static var properties: [Property<Self>] {
        [
            Property("entry") { $0.entry },
            Property("group") { $0.group },
            Property("numberInGroup") { $0.numberInGroup },
            Property("isCurrent") { $0.isCurrent },
            Property("isHistory") { $0.isHistory },
        ]
    }
}

extension QueueView.Group: WritableRecord {
    static var typeName: String { "QueueGroup" }

    static var properties: [Property<Self>] {
        [
            Property("artist") { $0.artist },
            Property("trackCount") { $0.trackCount },
            Property("duration") { $0.duration },
            Property("isOpen") { $0.isOpen },
        ]
    }
}

extension UpNextView: WritableRecord {
    static var typeName: String { "UpNextView" }

    static var properties: [Property<Self>] {
        [
            Property("entries") { $0.entries },
            Property("more") { $0.more },
        ]
    }
}
