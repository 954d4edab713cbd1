import EarshotAPI
import EarshotModel
import Foundation
import SystemSupport
import TestSupport
import Testing

@testable import EarshotBridge
@testable import EarshotCore

@Suite struct BridgeTests {
    static func value(_ random: inout Seeded, depth: Int = 0) -> JSON {
        switch random.number(0...(depth < 3 ? 5 : 3)) {
        case 0: .null
        case 1: .boolean(random.chance(50))
        case 2: .integer(Int64(truncatingIfNeeded: random.next()) >> random.number(0...63))
        case 3: .string(random.text())
        case 4: .array((0..<random.number(0...3)).map { _ in value(&random, depth: depth + 1) })
        default:
            .object(
                (0..<random.number(0...3)).map {
                    JSON.Member(name: "k\($0)", value: value(&random, depth: depth + 1))
                })
        }
    }

    func reply(to text: String) -> String {
        var bridge = ListenerBridge()
        return String(decoding: bridge.dispatch(Array(text.utf8)), as: UTF8.self)
    }

    @Test func jsonReadsBackAndFoundationAgrees() {
        forSeeds(1000) { random in
            let json = Self.value(&random)
            try #require(try JSON(parsing: json.bytes) == json)
            let theirs = try JSONSerialization.jsonObject(with: Data(json.bytes), options: .fragmentsAllowed)
            let rewritten = try JSONSerialization.data(
                withJSONObject: theirs, options: [.fragmentsAllowed, .sortedKeys, .prettyPrinted])
            try #require(try JSON(parsing: Array(rewritten)) == json)
            _ = try? JSON(parsing: random.damage(json.bytes))
        }
    }

    @Test func surrogatesJoinAndALoneOneIsReplaced() throws {
        #expect(try JSON(parsing: Array(#""\ud83c\udfa7 \ud83c""#.utf8)) == .string("🎧 \u{FFFD}"))
    }

    @Test(arguments: [
        (#"{"now":1.5}"#, "byte 8 is not JSON with whole numbers"),
        (
            #"{"now":1,"event":{"type":"player","event":{"type":"seek"}}}"#,
            "position: expected a whole number"
        ),
        (#"{"now":1,"event":{"type":"dance"}}"#, "type: expected a kind of ListenerEvent"),
        (
            #"{"now":1,"event":{"type":"restoreQueue","entries":[],"queue":{"version":2}}}"#,
            "a newer app saved this"
        ),
        (String(repeating: "[", count: 100_000), "nested more than 16 deep"),
    ])
    func badInputIsRefusedWithItsCause(text: String, cause: String) {
        #expect(reply(to: text).contains(cause))
    }

    @Test func aTickOfTheClockSendsNoViews() {
        var bridge = ListenerBridge()
        func dispatch(_ event: String) -> String {
            let message = #"{"now":1,"event":{"type":"player","event":\#(event)}}"#
            return String(decoding: bridge.dispatch(Array(message.utf8)), as: UTF8.self)
        }
        let items = String(decoding: [Item.track("a")].json.bytes, as: UTF8.self)
        #expect(dispatch(#"{"type":"playList","items":\#(items),"index":0}"#).contains("upNext"))
        #expect(
            dispatch(#"{"type":"report","report":{"type":"progressed","position":5},"token":1}"#)
                == #"{"effects":[],"position":5,"views":{}}"#)
    }

    @Test func theRangeReaderSurvivesRandomMessages() {
        let event = BridgeSchemas.rangeReaderEvent
        var replies: Set<String> = []
        forSeeds(300) { random in
            var script = RandomMessages(random)
            var bridge = ReaderBridge()
            for _ in 0..<150 {
                let reply = bridge.dispatch(script.nextReaderMessage(of: event).bytes)
                replies.insert(String(decoding: reply, as: UTF8.self))
            }
        }
        for effect in ["fetch", "hold", "deliver", "save"] {
            #expect(replies.contains { $0.contains(#"{"type":"\#(effect)""#) }, "no script caused \(effect)")
        }
    }

    /// The working copy is in the form that the web app of release 0.1.0 stored.
    @Test func anUnsavedDraftOpensWhole() {
        let stored = """
            {"title":"Tides","hosts":[{"name":"Ann","voice":"v"},{"name":"Bo"}],"sections":[{"key":"s1",\
            "id":"s1","role":"body","title":"Moon","gist":"It pulls.","passages":["p1"],"lines":[{"key":"k",\
            "speaker":1,"text":"In 1969","passages":["p1"],"doubt":{"kind":"number","terms":["1969"]}}]},\
            {"key":"k2","role":"body","title":"New","passages":[],"lines":[]}]}
            """
        let message = """
            {"type":"open","draft":"d","unsaved":\(stored),"base":{"token":1,"revision":3,"state":"ready",\
            "isReviewingOutline":false,"hasScript":true,"content":{"title":"","hosts":[],"sections":[]}}}
            """
        var bridge = DraftBridge()
        let reply = String(decoding: bridge.dispatch(Array(message.utf8)), as: UTF8.self)
        #expect(reply.contains(#""content":\#(stored),"base":1,"isEdited":true"#))
    }

    /// Runs the module through the web app's own adapter, under Node.
    @Test func wasmGivesTheSameRepliesAsNativeCode() async throws {
        var scripts: [[String]] = []
        var expected: [String] = []
        forSeeds(200) { random in
            var script = RandomMessages(random)
            var bridge = ListenerBridge(folding: .foundation)
            var lastToken: Int64 = 0
            let events = (0..<100).map { _ in
                let bytes = script.nextMessage(lastToken: lastToken).bytes
                let event = String(decoding: random.chance(5) ? random.damage(bytes) : bytes, as: UTF8.self)
                let reply = String(decoding: bridge.dispatch(Array(event.utf8)), as: UTF8.self)
                lastToken += Int64(reply.components(separatedBy: #""load":{"#).count - 1)
                expected.append(reply)
                return event
            }
            scripts.append(events)
        }
        for effect in [
            "load", "setNext", "play", "pause", "seek", "lookUp", "save", "saveQueue", "keep", "suggest",
            "fetchPage", "setVolume", "claim", "check", "undone",
            "wait", "probe", "fill", "saveDownloads",
        ] {
            #expect(expected.contains { $0.contains(#"{"type":"\#(effect)""#) }, "no script caused \(effect)")
        }

        let scratch = try Scratch()
        let replay = scratch.path / "replay.mjs"
        let module = Places.project / ".build/wasm/release/EarshotWasm.wasm"
        try #require((try? module.status()) != nil, "scripts/test --quick builds the Wasm module first")
        try await run(
            "esbuild",
            [
                Places.project / "Tests/Client/replay.ts", "--bundle", "--platform=node", "--format=esm",
                "--outfile=\(replay)",
            ])
        let output = try await run(
            "node", [replay, module, scratch.write(JSONEncoder().encode(scripts), to: "scripts.json")])
        let replies = output.split(separator: UInt8(ascii: "\n"))
        #expect(replies.count == expected.count)
        for (wasm, native) in zip(replies, expected) where !wasm.elementsEqual(native.utf8) {
            try #require(String(decoding: wasm, as: UTF8.self) == native)
        }
        withExtendedLifetime(scratch) {}
    }
}
