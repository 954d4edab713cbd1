import EarshotModel

/// It is written with the forms that a shell shows, and read back from its URL.
extension ServerAddress: Readable, WritableRecord {
    static var typeName: String { "ServerAddress" }
    static var example: Self { ServerAddress(scheme: .https, host: "host", port: 443, path: "") }

    init(json: JSON) throws(BridgeError) {
        guard let address = ServerAddress(try Fields(of: json)["url"] as String) else {
            throw .expected("a server's address")
        }
        self = address
    }

    static func describe() -> (schema: Schema, example: Self) {
        (schemaAsWritten, example)
    }

    static func list(_ property: Properties<Self>) {
        property("url") { $0.url }
        property("name") { $0.name }
        property("link") { $0.link }
    }
}

extension ServerKey: ReadableRecord, WritableRecord {
    static var typeName: String { "ServerKey" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(id: fields["id"], secret: fields["secret"])
    }

    static func list(_ property: Properties<Self>) {
        property("id") { $0.id }
        property("secret") { $0.secret }
    }
}

extension KnownServer: ReadableRecord, WritableRecord {
    static var typeName: String { "KnownServer" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(
            number: fields["number"], id: fields["id"], home: fields["home"], away: fields["away"],
            key: fields["key"])
    }

    static func list(_ property: Properties<Self>) {
        property("number") { $0.number }
        property("id") { $0.id }
        property("home") { $0.home }
        property("away") { $0.away }
        property("key") { $0.key }
    }
}

extension ServerList: ReadableRecord, WritableRecord {
    static var typeName: String { "ServerList" }

    init(fields: Fields) throws(BridgeError) {
        try fields.checkVersion(isAtMost: Self.version)
        try self.init(
            servers: fields["servers"], currentNumber: fields["currentNumber"],
            lastNumber: fields["lastNumber"])
    }

    static func list(_ property: Properties<Self>) {
        property("version") { _ in version }
        property("servers") { $0.servers }
        property("currentNumber") { $0.currentNumber }
        property("lastNumber") { $0.lastNumber }
    }
}

extension ConnectionFailure: WritableRecord {
    static var typeName: String { "ConnectionFailure" }

    static func list(_ property: Properties<Self>) {
        property("problem") { $0.problem }
        property("address") { $0.address }
    }
}

extension ServerDraft: WritableRecord {
    static var typeName: String { "ServerDraft" }

    static func list(_ property: Properties<Self>) {
        property("server") { $0.server }
        property("isAway") { $0.isAway }
        property("scheme") { $0.form.scheme }
        property("host") { $0.form.host }
        property("port") { $0.form.port }
        property("address") { $0.form.wellFormed }
        property("mistakes") { $0.mistakes }
        property("stage") { $0.stage }
        property("failure") { $0.failure }
        property("found") { $0.found }
    }
}

extension AddressForm.Event: ReadableUnion {
    static let typeName = "AddressEvent"

    static var cases: [Case<Self>] {
        [
            Case("scheme") { fields throws(BridgeError) in try .scheme(fields["scheme"]) },
            Case("host") { fields throws(BridgeError) in try .host(fields["text"]) },
            Case("port") { fields throws(BridgeError) in try .port(fields["text"]) },
            Case("settle", is: .settle),
            Case("link") { fields throws(BridgeError) in try .link(fields["text"]) },
        ]
    }
}

extension ServerDraft.Event: ReadableUnion {
    static let typeName = "ServerDraftEvent"

    static var cases: [Case<Self>] {
        [
            Case("open") { fields throws(BridgeError) in
                try .open(server: fields["server"], isAway: fields["isAway"])
            },
            Case("edit") { fields throws(BridgeError) in try .edit(fields["event"]) },
            Case("test") { fields throws(BridgeError) in try .test(challenge: fields["challenge"]) },
            Case("submit") { fields throws(BridgeError) in try .submit(challenge: fields["challenge"]) },
            Case("removeAway", is: .removeAway),
            Case("close", is: .close),
        ]
    }
}
