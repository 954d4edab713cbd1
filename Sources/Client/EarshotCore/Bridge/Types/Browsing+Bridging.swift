import EarshotModel

extension Gestures.Event: ReadableUnion {
    static let typeName = "GestureEvent"

    static var cases: [Case<Self>] {
        [
            Case("touch") { fields throws(BridgeError) in
                try .touch(x: fields["x"], y: fields["y"], on: fields["kinds"])
            },
            Case("move") { fields throws(BridgeError) in try .move(x: fields["x"], y: fields["y"]) },
            Case("lift", is: .lift),
            Case("cancel", is: .cancel),
        ]
    }
}

extension Gestures.Effect: WritableUnion {
    static let typeName = "GestureEffect"

    static var examples: [Self] {
        [
            .pressed, .slide(percent: 0), .settle(isRevealed: false), .pull(percent: 0), .pulled, .turn(0),
            .takeOver,
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .pressed: variant("pressed")
        case .slide(let percent): variant("slide").with("percent", percent)
        case .settle(let isRevealed): variant("settle").with("isRevealed", isRevealed)
        case .pull(let percent): variant("pull").with("percent", percent)
        case .pulled: variant("pulled")
        case .turn(let direction): variant("turn").with("direction", direction)
        case .takeOver: variant("takeOver")
        }
    }
}

extension Wayfinder.Event: ReadableUnion {
    static let typeName = "WayfinderEvent"

    static var cases: [Case<Self>] {
        [
            Case("arrived") { fields throws(BridgeError) in
                try .arrived(
                    fields["section"], isPlayerOpen: fields["isPlayerOpen"], isReturn: fields["isReturn"])
            },
            Case("showingAlbum") { fields throws(BridgeError) in try .showingAlbum(fields["album"]) },
            Case("choose") { fields throws(BridgeError) in try .choose(fields["section"]) },
            Case("turn") { fields throws(BridgeError) in try .turn(fields["direction"]) },
            Case("tapMiniPlayer", is: .tapMiniPlayer),
        ]
    }
}

extension Wayfinder.Destination: WritableUnion {
    static let typeName = "Destination"

    static var examples: [Self] {
        [.section(.example), .top, .queueRow(0), .album(of: .example), .follow(.example), .fullPlayer]
    }

    func write(as variant: Variant) {
        switch self {
        case .section(let section): variant("section").with("section", section)
        case .top: variant("top")
        case .queueRow(let index): variant("queueRow").with("index", index)
        case .album(let item): variant("album").with("item", item)
        case .follow(let item): variant("follow").with("item", item)
        case .fullPlayer: variant("fullPlayer")
        }
    }
}
