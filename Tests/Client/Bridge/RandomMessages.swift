import EarshotModel
import TestSupport

@testable import EarshotBridge
@testable import EarshotCore

/// Makes up messages for fuzzing: any event that the bridge's schema allows, with
/// values that are often plausible, and often late, repeated or extreme.
struct RandomMessages {
    private static let seed: Int64 = 1 << 40
    private static let likely = [
        "player", "report", "playList", "search", "cache", "opened", "leads", "askFor", "speech",
    ]

    var random: Seeded
    private let event: Schema
    private let decoders: Schema
    private var now: Timestamp = 0

    init(_ random: Seeded) {
        event = BridgeSchemas.listenerEvent
        decoders = BridgeSchemas.decoders
        self.random = random
    }

    static func object(_ fields: [(String, JSON)]) -> JSON {
        .object(fields.map { JSON.Member(name: $0, value: $1) })
    }

    mutating func nextMessage(lastToken: Int64) -> JSON {
        let event =
            now == 0
            ? Self.object([
                ("type", "launch".json), ("seed", Self.seed.json), ("canSetVolume", random.chance(50).json),
                ("decoders", value(decoders, named: "", lastToken)),
            ]) : value(self.event, named: "", lastToken)
        now += random.pick([1, 250, 600, 20_000])
        return Self.object([("now", random.chance(1) ? extreme() : now.json), ("event", event)])
    }

    mutating func nextReaderMessage(of event: Schema) -> JSON {
        now += random.pick([1, 250, 600, 20_000])
        return Self.object([("now", now.json), ("event", value(event, named: "", 4))])
    }

    private mutating func value(_ schema: Schema, named name: String, _ lastToken: Int64) -> JSON {
        switch schema {
        case .record(let record) where record.name == "Item":
            return item().json
        case .record(let record) where record.name == "Entry":
            return Entry(id: EntryID(rawValue: random.pick(["a1", "old"])), item: item()).json
        case .record(let record) where record.name == "RenditionID" && random.chance(80):
            return RenditionID(of: .track("a1"), as: .original).json
        case .record(let record) where record.name == "Edition" && random.chance(80):
            return Edition(tag: "", mediaType: "audio/flac", length: random.pick([3, 200, 1 << 20])).json
        case .record(let record):
            return Self.object(record.fields.map { ($0.name, value($0.schema, named: $0.name, lastToken)) })
        case .union(_, let variants):
            let likely = variants.filter { Self.likely.contains($0.name) }
            let variant = random.pick(likely.isEmpty || random.chance(50) ? variants : likely)
            let fields = variant.fields.map { ($0.name, value($0.schema, named: $0.name, lastToken)) }
            return Self.object([("type", variant.name.json)] + fields)
        case .array(let element):
            return .array((0..<random.number(0...4)).map { _ in value(element, named: name, lastToken) })
        case .optional(let wrapped):
            return random.chance(25) ? .null : value(wrapped, named: name, lastToken)
        case .enumeration(_, let cases):
            return random.pick(cases).json
        case .boolean:
            return random.chance(50).json
        case .string where ["text", "name", "subject", "title"].contains(name):
            return random.text().json
        case .string:
            let made = "\(String(Self.seed, radix: 36))-\(random.number(1...9))"
            return random.pick([made, made, made, "favourites", "a1"]).json
        case .integer where ["token", "read", "buffer"].contains(name):
            return random.pick([lastToken, lastToken - 1, lastToken - 1, Int64(random.number(1...6))]).json
        case .integer where name == "version":
            return 1.json
        case .integer where random.chance(10):
            return extreme()
        case .integer where name == "position":
            return random.pick([0, 2000, 90_000, 171_000]).json
        case .integer:
            return random.pick([-1, 0, 0, 1, 1, 2, 3, 200]).json
        }
    }

    private mutating func extreme() -> JSON {
        .integer(random.pick([.max, .min, Int64(Int32.max), Int64(Int32.min)]))
    }

    private mutating func item() -> Item {
        var item = Item.track(
            random.pick(["a1", "a2", "a3", "b1", "b2", "x"]), random.pick(AudioFormat.allCases),
            version: random.pick(["1", "2"]))
        item.title = random.text()
        if random.chance(30) { item.duration = random.pick([3000, 3000, 3000, 0, -1, .max]) }
        if random.chance(25) { item.capabilities.append(.spoken) }
        if random.chance(10) {
            item.duration = nil
            item.capabilities = [.live]
        }
        if random.chance(30) { item.replayGain = ReplayGain(trackGain: random.number(-5000...900)) }
        return item
    }
}
