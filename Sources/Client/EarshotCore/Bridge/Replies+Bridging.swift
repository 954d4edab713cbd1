import EarshotModel

extension Reply: WritableRecord {
    static let typeName = "CoreReply"

    static var properties: [Property<Self>] {
        [
            Property("effects") { $0.effects },
            Property("position") { $0.position },
            Property("player") { $0.player },
            Property("upNext") { $0.upNext },
            Property("search") { $0.search },
            Property("error") { $0.error },
        ]
    }
}

extension Listener.Effect: WritableUnion {
    static let typeName = "CoreEffect"

    static var examples: [Self] {
        [
            .audio(.play), .lookUp(.example, for: 0),
            .save(Snapshot(entries: [], current: .example, position: 0)), .played(.example, as: .example),
            .search(.wait(0, for: 0)),
        ]
    }

    var variant: Variant {
        switch self {
        case .audio(let command): Variant("audio").with("command", command)
        case .lookUp(let item, let token): Variant("lookUp").with("item", item).with("token", token)
        case .save(let snapshot): Variant("save").with("snapshot", snapshot)
        case .played(let item, let play): Variant("played").with("item", item).with("play", play)
        case .search(let effect): Variant("search").with("effect", effect)
        }
    }
}

extension AudioCommand: WritableUnion {
    static let typeName = "AudioCommand"

    static var examples: [Self] {
        let item = Item(
            id: .example, title: "", artist: nil, album: nil, artwork: nil, duration: nil, format: .example,
            audioVersion: .example, capabilities: [])
        let load = Load(token: 0, item: item, profile: .example)
        return [.load(load, at: 0), .setNext(nil), .play, .pause, .seek(to: 0)]
    }

    var variant: Variant {
        switch self {
        case .load(let load, let position): Variant("load").with("load", load).with("position", position)
        case .setNext(let load): Variant("setNext").with("load", load)
        case .play: Variant("play")
        case .pause: Variant("pause")
        case .seek(let position): Variant("seek").with("position", position)
        }
    }
}

extension Load: WritableRecord {
    static let typeName = "Load"

    static var properties: [Property<Self>] {
        [Property("token") { $0.token }, Property("item") { $0.item }, Property("profile") { $0.profile }]
    }
}

extension PlayerView: WritableRecord {
    static let typeName = "PlayerView"

    static var properties: [Property<Self>] {
        [
            Property("status") { $0.status },
            Property("item") { $0.item },
            Property("canSeek") { $0.canSeek },
            Property("hasNext") { $0.hasNext },
            Property("failure") { $0.failure },
        ]
    }
}

extension Failure: WritableRecord {
    static let typeName = "Failure"

    static var properties: [Property<Self>] {
        [Property("title") { $0.title }, Property("fault") { $0.fault }]
    }
}

extension UpNextView: WritableRecord {
    static let typeName = "UpNextView"

    static var properties: [Property<Self>] {
        [Property("entries") { $0.entries }, Property("more") { $0.more }]
    }
}
