import EarshotModel
import TestSupport

@testable import EarshotCore

extension Item {
    static func track(_ name: String, _ format: AudioFormat = .mp3, version: String = "1") -> Item {
        Item(
            id: ItemID(rawValue: name), title: name, artist: nil, album: nil, artwork: nil, duration: 180_000,
            format: format, audioVersion: AudioVersion(rawValue: version),
            capabilities: [.seekable, .cacheable])
    }
}

extension SearchResults {
    static func of(_ titles: [String], total: Int? = nil, next: [String] = []) -> SearchResults {
        SearchResults(
            total: total ?? titles.count, next: next.map { NextCharacter(text: $0, count: 1) },
            results: titles.map { SearchHit(kind: .track, id: $0, title: $0, artwork: nil) },
            isApproximate: false)
    }
}

/// Makes up what a listener and an unreliable audio output might do, as the JSON that a shell would send.
struct Script {
    var random: Seeded
    private var launched = false

    init(_ random: Seeded) {
        self.random = random
    }

    /// Tokens and entry ids are guessed, so many events are late, repeated or about nothing.
    mutating func nextEvent(lastToken: Int64) -> JSON {
        guard launched else {
            launched = true
            let playable = AudioFormat.allCases.filter { _ in random.chance(60) }
            return Self.object("launch", ["seed": Int64(1 << 40).json, "playable": playable.json])
        }
        let token = (lastToken - Int64(random.pick([0, 0, 1, 1, 2, 5]))).json
        switch random.number(0...24) {
        case 20...24: return Self.object("search", ["event": searchEvent()])
        case 0, 1:
            let items = (0..<random.number(0...5)).map { _ in item() }
            return Self.object("playList", ["items": items.json, "index": random.number(-1...4).json])
        case 2: return Self.object("jump", ["entry": "\(1 << 40)-\(random.number(1...12))".json])
        case 3: return Self.object("seek", ["position": position()])
        case 4: return Self.object("found", ["item": item().json, "token": token])
        case 5...10:
            return Self.object(random.pick(["play", "pause", "togglePlay", "next", "previous", "leaving"]))
        default: return Self.object("report", ["report": report(), "token": token])
        }
    }

    static func object(_ type: String, _ fields: KeyValuePairs<String, JSON> = [:]) -> JSON {
        .object(
            [JSON.Member(name: "type", value: .string(type))]
                + fields.map { JSON.Member(name: $0, value: $1) })
    }

    private mutating func searchEvent() -> JSON {
        let token = Int64(random.number(1...8)).json
        switch random.number(0...9) {
        case 0, 1:
            return Self.object("edit", ["text": random.text().json, "isComposing": random.chance(20).json])
        case 2:
            return Self.object(
                random.pick(["append", "recall", "forget"]), ["text": random.pick(["光", "a"]).json])
        case 3: return Self.object(random.pick(["failed", "waited"]), ["token": token])
        case 4: return Self.object("useOutsideServices", ["isOn": true.json])
        case 5, 6:
            let results = SearchResults.of([random.text(), random.text()], total: 60, next: ["光"])
            return Self.object("answered", ["results": results.json, "token": token])
        default: return Self.object(random.pick(["deleteLast", "submit", "more", "usedResult", "refresh"]))
        }
    }

    private mutating func report() -> JSON {
        switch random.number(0...7) {
        case 0: Self.object("failed", ["fault": random.pick(Fault.allCases).json])
        case 1: Self.object("progressed", ["position": position()])
        default:
            Self.object(random.pick(["playing", "playing", "paused", "waiting", "finished", "tookOver"]))
        }
    }

    private mutating func position() -> JSON {
        .integer(random.pick([0, 2000, 90_000, -1, 1 << 33, .max, .min]))
    }

    private mutating func item() -> Item {
        var item = Item.track(
            "t\(random.number(1...6))", random.pick(AudioFormat.allCases), version: random.pick(["1", "2"]))
        item.title = random.text()
        if random.chance(30) { item.duration = 3000 }
        if random.chance(10) { (item.duration, item.capabilities) = (nil, [.live]) }
        return item
    }
}

extension [Listener.Effect] {
    var commands: [AudioCommand] {
        compactMap { if case .audio(let command) = $0 { command } else { nil } }
    }

    var loads: [Load] {
        commands.compactMap {
            switch $0 {
            case .load(let load, _), .setNext(let load?): load
            default: nil
            }
        }
    }
}
