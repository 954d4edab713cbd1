import EarshotModel

extension Listener.Event: ReadableUnion {
    static let typeName = "CoreEvent"

    static var cases: [Case<Self>] {
        [
            Case("launch") { fields throws(BridgeError) in
                try .launch(seed: fields["seed"], playable: fields["playable"])
            },
            Case("restore") { fields throws(BridgeError) in try .restore(fields["snapshot"]) },
            Case("playList") { fields throws(BridgeError) in
                try .playList(fields["items"], index: fields["index"])
            },
            Case("jump") { fields throws(BridgeError) in try .jump(to: fields["entry"]) },
            Case("play", is: .play),
            Case("pause", is: .pause),
            Case("togglePlay", is: .togglePlay),
            Case("next", is: .next),
            Case("previous", is: .previous),
            Case("seek") { fields throws(BridgeError) in try .seek(to: fields["position"]) },
            Case("report") { fields throws(BridgeError) in
                try .report(fields["report"], about: fields["token"])
            },
            Case("found") { fields throws(BridgeError) in try .found(fields["item"], for: fields["token"]) },
            Case("search") { fields throws(BridgeError) in try .search(fields["event"]) },
            Case("leaving", is: .leaving),
        ]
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
            Case("finished", is: .finished),
            Case("tookOver", is: .tookOver),
            Case("failed") { fields throws(BridgeError) in try .failed(fields["fault"]) },
        ]
    }
}
