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
                    seed: fields["seed"], decoders: fields["decoders"], canSetVolume: fields["canSetVolume"])
            },
            Case("restorePreferences") { fields throws(BridgeError) in
                try .restorePreferences(fields["preferences"])
            },
            Case("restoreQueue") { fields throws(BridgeError) in
                try .restoreQueue(fields["entries"], fields["queue"], fields["bookmark"])
            },
            Case("queueOverwritten", is: .queueOverwritten),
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
            Case("speech") { fields throws(BridgeError) in try .speech(fields["event"]) },
            Case("outbox") { fields throws(BridgeError) in try .outbox(fields["event"]) },
            Case("handover") { fields throws(BridgeError) in try .handover(fields["event"]) },
            Case("carryOn", is: .carryOn),
            Case("search") { fields throws(BridgeError) in try .search(fields["event"]) },
            Case("learnKeys") { fields throws(BridgeError) in try .learnKeys(fields["keys"]) },
            Case("searchStored") { fields throws(BridgeError) in
                try .searchStored(fields["query"], for: fields["token"])
            },
            Case("cache") { fields throws(BridgeError) in try .cache(fields["event"]) },
            Case("gesture") { fields throws(BridgeError) in try .gesture(fields["event"]) },
            Case("wayfinder") { fields throws(BridgeError) in try .wayfinder(fields["event"]) },
            Case("compose") { fields throws(BridgeError) in
                try .compose(fields["text"], fileCount: fields["fileCount"], fields["mode"])
            },
            Case("edited") { fields throws(BridgeError) in
                try .edited(subject: fields["subject"], fields["token"])
            },
            Case("offerUndo", is: .offerUndo),
            Case("undo", is: .undo),
            Case("dismissTrouble", is: .dismissTrouble),
            Case("connected", is: .connected),
            Case("itemsCorrected", is: .itemsCorrected),
            Case("correctionsRead") { fields throws(BridgeError) in
                try .correctionsRead(
                    CorrectedItems(
                        items: fields["items"], revision: fields["revision"], hasMore: fields["hasMore"]))
            },
            Case("woke", is: .woke),
            Case("leaving", is: .leaving),
        ]
    }
}

extension Listener.Effect: WritableUnion {
    static let typeName = "CoreEffect"

    static var examples: [Self] {
        [
            .player(.audio(.play)),
            .saveQueue(Patch(from: [], to: []), Queue().snapshot(with: Bookmark(place: nil, time: 0))),
            .saveBookmark(Bookmark(place: nil, time: 0)), .savePreferences(Listener().preferences),
            .outbox(.forget([])), .handover(.check(for: 0)), .search(.wait(0, for: 0)), .gesture(.pressed),
            .cache(.takeLead), .go(.top), .readCorrections(since: nil), .revert(0),
            .undone(EditName(.example, "")), .wake(after: 0),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .player(let effect): variant("player").with("effect", effect)
        case .saveQueue(let patch, let queue):
            variant("saveQueue").with("entries", patch).with("queue", queue)
        case .saveBookmark(let bookmark): variant("saveBookmark").with("bookmark", bookmark)
        case .savePreferences(let preferences): variant("savePreferences").with("preferences", preferences)
        case .outbox(let effect): variant("outbox").with("effect", effect)
        case .handover(let effect): variant("handover").with("effect", effect)
        case .search(let effect): variant("search").with("effect", effect)
        case .cache(let effect): variant("cache").with("effect", effect)
        case .gesture(let effect): variant("gesture").with("effect", effect)
        case .go(let destination): variant("go").with("destination", destination)
        case .readCorrections(let revision): variant("readCorrections").with("since", revision)
        case .revert(let token): variant("revert").with("token", token)
        case .undone(let edit): variant("undone").with("edit", edit)
        case .wake(let milliseconds): variant("wake").with("milliseconds", milliseconds)
        }
    }
}

extension Reply: WritableRecord {
    static var typeName: String { "CoreReply" }

    static func list(_ property: Properties<Self>) {
        property("effects") { $0.effects }
        property("position") { $0.position }
        property("line") { $0.line }
        property("views") { $0.views }
        property("error") { $0.error }
    }
}

extension Views: WritableRecord {
    static var typeName: String { "CoreViews" }

    static func list(_ property: Properties<Self>) {
        property("player") { $0.player }
        property("sound") { $0.sound }
        property("upNext") { $0.upNext }
        property("queue") { $0.queue }
        property("playlists") { $0.playlists }
        property("playlistPage") { $0.playlistPage }
        property("favourites") { $0.favourites }
        property("episodes") { $0.episodes }
        property("transcript") { $0.transcript }
        property("plan") { $0.plan }
        property("notices") { $0.notices }
        property("search") { $0.search }
        property("cache") { $0.cache }
        property("stored") { $0.stored }
        property("storage") { $0.storage }
        property("preloading") { $0.preloading }
    }
}

extension NoticesView: WritableRecord {
    static var typeName: String { "NoticesView" }

    static func list(_ property: Properties<Self>) {
        property("lastEdit") { $0.lastEdit }
        property("offersUndo") { $0.offersUndo }
        property("handover") { $0.handover }
        property("trouble") { $0.trouble }
        property("unsentCount") { $0.unsentCount }
    }
}

extension EditName: WritableRecord {
    static var typeName: String { "EditName" }

    static func list(_ property: Properties<Self>) {
        property("verb") { $0.verb }
        property("subject") { $0.subject }
        property("destination") { $0.destination }
    }
}
