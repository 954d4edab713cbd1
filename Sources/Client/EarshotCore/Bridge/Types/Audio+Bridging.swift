import EarshotModel

extension AudioCommand: WritableUnion {
    static let typeName = "AudioCommand"

    static var examples: [Self] {
        [
            .load(Load(token: 0, item: .example, profile: .example), at: 0), .setNext(nil), .prime, .play,
            .pause,
            .seek(to: 0), .setVolume(Volume(percent: 0, gain: 0)), .setSpeed(percent: 0),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .load(let load, let position): variant("load").with("load", load).with("position", position)
        case .setNext(let load): variant("setNext").with("load", load)
        case .prime: variant("prime")
        case .play: variant("play")
        case .pause: variant("pause")
        case .seek(let position): variant("seek").with("position", position)
        case .setVolume(let volume): variant("setVolume").with("volume", volume)
        case .setSpeed(let percent): variant("setSpeed").with("percent", percent)
        }
    }
}

extension AudioReport: ReadableUnion {
    static let typeName = "AudioReport"

    static var cases: [Case<Self>] {
        [
            Case("playing", is: .playing),
            Case("paused", is: .paused),
            Case("waiting", is: .waiting),
            Case("progressed") { fields throws(BridgeError) in try .progressed(to: fields["position"]) },
            Case("measured") { fields throws(BridgeError) in try .measured(fields["length"]) },
            Case("finished", is: .finished),
            Case("tookOver", is: .tookOver),
            Case("failed") { fields throws(BridgeError) in try .failed(fields["fault"]) },
        ]
    }
}

extension Load: WritableRecord {
    static var typeName: String { "Load" }

    static func list(_ property: Properties<Self>) {
        property("token") { $0.token }
        property("item") { $0.item }
        property("profile") { $0.profile }
        property("fadeStart") { $0.fadeStart }
    }
}

extension Volume: WritableRecord {
    static var typeName: String { "Volume" }

    static func list(_ property: Properties<Self>) {
        property("percent") { $0.percent }
        property("gain") { $0.gain }
    }
}

extension AudioFocus.Event: ReadableUnion {
    static let typeName = "FocusEvent"

    static var cases: [Case<Self>] {
        [
            Case("interruptionBegan", is: .interruptionBegan),
            Case("interruptionEnded", is: .interruptionEnded),
            Case("resumedBySystem", is: .resumedBySystem),
            Case("outputs") { fields throws(BridgeError) in try .outputs(fields["count"]) },
            Case("claimed") { fields throws(BridgeError) in try .claimed(fields["claim"]) },
        ]
    }
}

extension AudioFocus.Claim: ReadableRecord, WritableRecord {
    static var typeName: String { "Claim" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(time: fields["time"], tab: fields["tab"])
    }

    static func list(_ property: Properties<Self>) {
        property("time") { $0.time }
        property("tab") { $0.tab }
    }
}

extension Decoders: ReadableRecord {
    static var typeName: String { "Decoders" }

    init(fields: Fields) throws(BridgeError) {
        try self.init(formats: fields["formats"], joinable: fields["joinable"])
    }
}
