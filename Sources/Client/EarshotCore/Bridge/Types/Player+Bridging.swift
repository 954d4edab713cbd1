import EarshotModel

extension Player.Event: ReadableUnion {
    static let typeName = "PlayerEvent"

    static var cases: [Case<Self>] {
        [
            Case("playList") { fields throws(BridgeError) in
                try .playList(fields["items"], index: fields["index"])
            },
            Case("awaitList") { fields throws(BridgeError) in try .awaitList(fields["token"]) },
            Case("playAwaited") { fields throws(BridgeError) in
                try .playAwaited(fields["item"], among: fields["items"], for: fields["token"])
            },
            Case("playInOrder") { fields throws(BridgeError) in try .playInOrder(fields["items"]) },
            Case("shuffleList") { fields throws(BridgeError) in try .shuffleList(fields["items"]) },
            Case("jump") { fields throws(BridgeError) in try .jump(to: fields["entry"]) },
            Case("playFrom") { fields throws(BridgeError) in
                try .playFrom(fields["item"], Cue(start: fields["start"], isExact: fields["isExact"]))
            },
            Case("play", is: .play),
            Case("pause", is: .pause),
            Case("togglePlay", is: .togglePlay),
            Case("next", is: .next),
            Case("previous", is: .previous),
            Case("seek") { fields throws(BridgeError) in try .seek(to: fields["position"]) },
            Case("skip") { fields throws(BridgeError) in try .skip(fields["direction"]) },
            Case("toggleShuffle", is: .toggleShuffle),
            Case("cycleRepeat", is: .cycleRepeat),
            Case("setVolume") { fields throws(BridgeError) in try .setVolume(percent: fields["percent"]) },
            Case("stepVolume") { fields throws(BridgeError) in try .stepVolume(fields["direction"]) },
            Case("evenOutLoudness") { fields throws(BridgeError) in try .evenOutLoudness(fields["isOn"]) },
            Case("configureSpeech") { fields throws(BridgeError) in try .configureSpeech(fields["settings"])
            },
            Case("sleep") { fields throws(BridgeError) in try .sleep(afterMinutes: fields["minutes"]) },
            Case("sleepAfterTrack", is: .sleepAfterTrack),
            Case("stayAwake", is: .stayAwake),
            Case("lyrics") { fields throws(BridgeError) in
                try .lyrics(of: fields["item"], starts: fields["starts"])
            },
            Case("transcript") { fields throws(BridgeError) in try .transcript(fields["event"]) },
            Case("radio") { fields throws(BridgeError) in try .radio(fields["event"]) },
            Case("focus") { fields throws(BridgeError) in try .focus(fields["event"]) },
            Case("report") { fields throws(BridgeError) in
                try .report(fields["report"], about: fields["token"])
            },
            Case("found") { fields throws(BridgeError) in try .found(fields["item"], for: fields["token"]) },
            Case("fadeIsReady") { fields throws(BridgeError) in
                try .fadeIsReady(fields["item"], start: fields["start"])
            },
        ]
    }
}

extension Player.Effect: WritableUnion {
    static let typeName = "PlayerEffect"

    static var examples: [Self] {
        [
            .audio(.play), .lookUp(.example, for: 0), .prepareFade(.example, start: 0),
            .fetchRadio(RadioSeed(artist: nil, track: nil, name: ""), recent: [], for: 0),
            .claim(AudioFocus.Claim(time: 0, tab: 0)),
        ]
    }

    func write(as variant: Variant) {
        switch self {
        case .audio(let command): variant("audio").with("command", command)
        case .lookUp(let item, let token): variant("lookUp").with("item", item).with("token", token)
        case .prepareFade(let item, let start): variant("prepareFade").with("item", item).with("start", start)
        case .fetchRadio(let seed, let recent, let token):
            variant("fetchRadio").with("seed", seed).with("recent", recent).with("token", token)
        case .claim(let claim): variant("claim").with("claim", claim)
        }
    }
}

extension PlayerView: WritableRecord {
    static var typeName: String { "PlayerView" }

    static func list(_ property: Properties<Self>) {
        property("status") { $0.status }
        property("item") { $0.item }
        property("canSeek") { $0.canSeek }
        property("hasNext") { $0.hasNext }
        property("isShuffled") { $0.isShuffled }
        property("repeatMode") { $0.repeatMode }
        property("sleep") { $0.sleep }
        property("failure") { $0.failure }
        property("speed") { $0.speed }
        property("speech") { $0.speech }
        property("radio") { $0.radio }
    }
}

extension SoundView: WritableRecord {
    static var typeName: String { "SoundView" }

    static func list(_ property: Properties<Self>) {
        property("isAdjustable") { $0.isAdjustable }
        property("volume") { $0.volume }
        property("evensOutLoudness") { $0.evensOutLoudness }
    }
}

extension Failure: WritableRecord {
    static var typeName: String { "Failure" }

    static func list(_ property: Properties<Self>) {
        property("title") { $0.title }
        property("fault") { $0.fault }
    }
}

extension SleepTimer.Setting: WritableUnion {
    static let typeName = "SleepSetting"

    static var examples: [Self] {
        [.off, .until(0), .endOfTrack]
    }

    func write(as variant: Variant) {
        switch self {
        case .off: variant("off")
        case .until(let time): variant("until").with("time", time)
        case .endOfTrack: variant("endOfTrack")
        }
    }
}
