import EarshotModel

extension Message: ReadableRecord {
    static var typeName: String { "CoreMessage" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(now: fields["now"], event: fields["event"])
    }
}

extension Listener.Event: ReadableUnion {
    static let typeName = "CoreEvent"

    static var cases: [Case<Self>] {
        [
            Case("launch") { fields throws(BridgeError) in
                try .launch(
                    seed: fields["seed"], playable: fields["playable"], canSetVolume: fields["canSetVolume"])
            },
            Case("restorePreferences") { fields throws(BridgeError) in
                try .restorePreferences(fields["preferences"])
            },
            Case("restoreQueue") { fields throws(BridgeError) in
                try .restoreQueue(fields["queue"], fields["bookmark"])
            },
            Case("player") { fields throws(BridgeError) in try .player(fields["event"]) },
            Case("addToQueue") { fields throws(BridgeError) in
                try .addToQueue(fields["items"], subject: fields["subject"])
            },
            Case("playNext") { fields throws(BridgeError) in
                try .playNext(fields["items"], subject: fields["subject"])
            },
            Case("saveQueue") { fields throws(BridgeError) in try .saveQueue(asPlaylistNamed: fields["name"])
            },
            Case("outline") { fields throws(BridgeError) in try .outline(fields["event"]) },
            Case("playlists") { fields throws(BridgeError) in try .playlists(fields["event"]) },
            Case("read") { fields throws(BridgeError) in try .read(fields["reading"]) },
            Case("outbox") { fields throws(BridgeError) in try .outbox(fields["event"]) },
            Case("handover") { fields throws(BridgeError) in try .handover(fields["event"]) },
            Case("carryOn", is: .carryOn),
            Case("search") { fields throws(BridgeError) in try .search(fields["event"]) },
            Case("gesture") { fields throws(BridgeError) in try .gesture(fields["event"]) },
            Case("wayfinder") { fields throws(BridgeError) in try .wayfinder(fields["event"]) },
            Case("edited") { fields throws(BridgeError) in
                try .edited(subject: fields["subject"], fields["token"])
            },
            Case("undo", is: .undo),
            Case("dismissTrouble", is: .dismissTrouble),
            Case("connected", is: .connected),
            Case("woke", is: .woke),
            Case("leaving", is: .leaving),
        ]
    }
}

extension Listener.Effect: WritableUnion {
    static let typeName = "CoreEffect"

    static var examples: [Self] {
        [
            .player(.audio(.play)), .saveQueue(Queue().snapshot(with: Bookmark(place: nil, time: 0))),
            .saveBookmark(Bookmark(place: nil, time: 0)), .savePreferences(Listener().preferences),
            .outbox(.forget([])), .handover(.check(for: 0)), .search(.wait(0, for: 0)), .gesture(.pressed),
            .go(.top), .revert(0), .undone(EditName(.example, "")), .wake(after: 0),
        ]
    }

    var variant: Variant {
        switch self {
        case .player(let effect): Variant("player").with("effect", effect)
        case .saveQueue(let queue): Variant("saveQueue").with("queue", queue)
        case .saveBookmark(let bookmark): Variant("saveBookmark").with("bookmark", bookmark)
        case .savePreferences(let preferences): Variant("savePreferences").with("preferences", preferences)
        case .outbox(let effect): Variant("outbox").with("effect", effect)
        case .handover(let effect): Variant("handover").with("effect", effect)
        case .search(let effect): Variant("search").with("effect", effect)
        case .gesture(let effect): Variant("gesture").with("effect", effect)
        case .go(let destination): Variant("go").with("destination", destination)
        case .revert(let token): Variant("revert").with("token", token)
        case .undone(let edit): Variant("undone").with("edit", edit)
        case .wake(let milliseconds): Variant("wake").with("milliseconds", milliseconds)
        }
    }
}

extension Reply: WritableRecord {
    static var typeName: String { "CoreReply" }

    static var properties: [Property<Self>] {
        [
            Property("effects") { $0.effects },
            Property("position") { $0.position },
            Property("line") { $0.line },
            Property("views") { $0.views },
            Property("error") { $0.error },
        ]
    }
}

extension Views: WritableRecord {
    static var typeName: String { "CoreViews" }

    static var properties: [Property<Self>] {
        [
            Property("player") { $0.player },
            Property("sound") { $0.sound },
            Property("upNext") { $0.upNext },
            Property("queue") { $0.queue },
            Property("playlists") { $0.playlists },
            Property("playlistPage") { $0.playlistPage },
            Property("favourites") { $0.favourites },
            Property("notices") { $0.notices },
            Property("search") { $0.search },
        ]
    }
}

extension NoticesView: WritableRecord {
    static var typeName: String { "NoticesView" }

    static var properties: [Property<Self>] {
        [
            Property("lastEdit") { $0.lastEdit },
            Property("offersUndo") { $0.offersUndo },
            Property("handover") { $0.handover },
            Property("trouble") { $0.trouble },
        ]
    }
}

extension EditName: WritableRecord {
    static var typeName: String { "EditName" }

    static var properties: [Property<Self>] {
        [
            Property("verb") { $0.verb },
            Property("subject") { $0.subject },
        ]
    }
}
