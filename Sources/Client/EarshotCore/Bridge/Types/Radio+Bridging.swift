import EarshotModel

extension RadioSeed: ReadableRecord, WritableRecord {
    static var typeName: String { "RadioSeed" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(artist: fields["artist"], track: fields["track"], name: fields["name"])
    }

    static func list(_ property: Properties<Self>) {
        property("artist") { $0.artist }
        property("track") { $0.track }
        property("name") { $0.name }
    }
}

extension EndlessRadio.Event: ReadableUnion {
    static let typeName = "RadioEvent"

    static var cases: [Case<Self>] {
        [
            Case("start") { fields throws(BridgeError) in try .start(fields["seed"]) },
            Case("stop", is: .stop),
            Case("answered") { fields throws(BridgeError) in
                try .answered(fields["items"], for: fields["token"])
            },
            Case("failed") { fields throws(BridgeError) in try .failed(fields["token"]) },
        ]
    }
}
