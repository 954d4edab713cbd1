import EarshotModel

extension LobbyMessage: ReadableRecord {
    static var typeName: String { "LobbyMessage" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(now: fields["now"], event: fields["event"])
    }
}

extension LobbyReply: WritableRecord {
    static var typeName: String { "LobbyReply" }

    static func list(_ property: Properties<Self>) {
        property("effects") { $0.effects }
        property("view") { $0.view }
        property("error") { $0.error }
    }
}

extension LobbyView: WritableRecord {
    static var typeName: String { "LobbyView" }

    static func list(_ property: Properties<Self>) {
        property("servers") { $0.servers }
        property("current") { $0.current }
        property("address") { $0.address }
        property("sharedAddress") { $0.sharedAddress }
        property("isProven") { $0.isProven }
        property("failure") { $0.failure }
        property("draft") { $0.draft }
    }
}

extension Handshake.Answer: ReadableUnion {
    static let typeName = "HandshakeAnswer"

    static var cases: [Case<Self>] {
        [
            Case("silence", is: .silence),
            Case("distrust", is: .distrust),
            Case("other") { fields throws(BridgeError) in try .other(status: fields["status"]) },
            Case("health") { fields throws(BridgeError) in
                try .health(app: fields["app"], id: fields["id"], proof: fields["proof"])
            },
        ]
    }
}

extension Lobby.Event: ReadableUnion {
    static let typeName = "LobbyEvent"

    static var cases: [Case<Self>] {
        [
            Case("launch") { fields throws(BridgeError) in try .launch(fields["list"], own: fields["own"]) },
            Case("listChanged") { fields throws(BridgeError) in try .listChanged(fields["list"]) },
            Case("choose") { fields throws(BridgeError) in try .choose(server: fields["server"]) },
            Case("forget") { fields throws(BridgeError) in try .forget(server: fields["server"]) },
            Case("signedIn") { fields throws(BridgeError) in
                try .signedIn(server: fields["server"], fields["key"])
            },
            Case("need") { fields throws(BridgeError) in
                try .need(fields["token"], server: fields["server"], challenge: fields["challenge"])
            },
            Case("doubt", is: .doubt),
            Case("answered") { fields throws(BridgeError) in
                try .answered(url: fields["url"], challenge: fields["challenge"], fields["answer"])
            },
            Case("draft") { fields throws(BridgeError) in try .draft(fields["event"]) },
            Case("neighbourhood") { fields throws(BridgeError) in try .neighbourhood(hosts: fields["hosts"])
            },
            Case("signOut", is: .signOut),
            Case("finished") { fields throws(BridgeError) in try .finished(fields["step"]) },
        ]
    }
}

extension Lobby.Effect: WritableUnion {
    static let typeName = "LobbyEffect"

    static var examples: [Self] {
        [
            .ask(Handshake(address: .example, challenge: "", key: nil)), .grant(0, .example), .refuse(0),
            .save(ServerList()), .enter(pairingCode: nil), .perform(.example),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .ask(let handshake):
            variant("ask").with("url", handshake.url).with("challenge", handshake.challenge)
        case .grant(let token, let address): variant("grant").with("token", token).with("url", address.url)
        case .refuse(let token): variant("refuse").with("token", token)
        case .save(let list): variant("save").with("list", list)
        case .enter(let code): variant("enter").with("pairingCode", code)
        case .perform(let step): variant("perform").with("step", step)
        }
    }
}
