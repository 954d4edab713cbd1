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

    static func list(_ property: Properties<Self>) {
        property("rowCount") { $0.rowCount }
        property("trackCount") { $0.trackCount }
        property("duration") { $0.duration }
        property("first") { $0.first }
        property("rows") { $0.rows }
    }
}

extension QueueView.Row: WritableRecord {
    static var typeName: String { "QueueRow" }

    static func list(_ property: Properties<Self>) {
        property("entry") { $0.entry }
        property("group") { $0.group }
        property("isInGroup") { $0.isInGroup }
        property("isCurrent") { $0.isCurrent }
        property("isHistory") { $0.isHistory }
    }
}

extension QueueView.Group: WritableRecord {
    static var typeName: String { "QueueGroup" }

    static func list(_ property: Properties<Self>) {
        property("artist") { $0.artist }
        property("trackCount") { $0.trackCount }
        property("duration") { $0.duration }
        property("isOpen") { $0.isOpen }
    }
}

extension UpNextView: WritableRecord {
    static var typeName: String { "UpNextView" }

    static func list(_ property: Properties<Self>) {
        property("entries") { $0.entries }
        property("more") { $0.more }
    }
}
