import Foundation
import SystemSupport
import TestSupport
import Testing

/// What the generator reads and refuses. `BridgeTests` and `StoredRecordTests` run the code that it writes.
struct CodecGeneratorTests {
    private static let sample = """
        struct Settings: StoredRecord {
            static let version = 2
            let name: String
            // codec: default if missing
            var isOn = true
            var mode: Mode?
            // codec: ignore
            var scratch: [String: Int] = [:]
            private var secret = 0
            var title: String { "let hidden: Int \\(name) }" }

            enum Mode {
                case off
                // codec: to as position
                case seek(to: Int), play(_ names: [String])
            }
        }
        """

    /// The code that the generator writes for this source, or else its error.
    private func output(for source: some Sequence<UInt8>) async throws -> String {
        let scratch = try Scratch()
        try scratch.write(source, to: "Sample.swift")
        let script =
            #"cd "$1"; "$0" EarshotCore out EarshotCore=Sample.swift 2>out; test $? -le 1 && cat out"#
        let printed = try await run("sh", ["-c", FilePath(script), Places.codecGenerator, scratch.path])
        return String(decoding: printed, as: UTF8.self)
    }

    private func writtenFields(_ source: String) async throws -> [String] {
        try await output(for: source.utf8).matches(of: /fields\.write\("(\w+)"/).map { String($0.1) }
    }

    @Test func aRecordHasItsStoredPropertiesAndACaseHasItsValues() async throws {
        let record = ["version", "name", "isOn", "mode"]
        let cases = ["type", "type", "position", "type", "names"]
        #expect(try await writtenFields(Self.sample) == record + cases)
        #expect(try await output(for: Self.sample.utf8).contains(#"fields.read("isOn", default: true)"#))
    }

    @Test func aPropertyWithAnObserverIsStored() async throws {
        let source = """
            struct Volume: StoredRecord {
                var percent: Int {
                    didSet { isMuted = false }
                }
                var isMuted = false {
                    willSet { print(newValue) }
                }
            }
            """
        #expect(try await writtenFields(source) == ["percent", "isMuted"])
    }

    @Test func aVersionMayBeInAnExtensionAndANameMayBeAKeyword() async throws {
        let source =
            "struct A {\nlet `repeat`: Bool\n}\nextension A: StoredRecord {\nstatic let version = 1\n}"
        #expect(try await writtenFields(source) == ["version", "repeat"])
    }

    @Test(arguments: [
        ("struct A: StoredRecord {\nlet when: Date\n}", "2: error: \"Date\" has no JSON form"),
        ("enum A: StoredRecord {\ncase go(Int)\n}", "2: error: each value of go needs a name"),
        ("struct A {\n// codec: default if missing\nlet x: Int\n}", "3: error: x needs a default value"),
        ("struct A {\n// codec: skip\nlet x: Int\n}", "2: error: expected ignore, inline"),
        (
            "struct A {\n// codec: new as old\nlet new: Int\n}",
            "3: error: that \"// codec:\" comment does not"
        ),
        ("enum A {\n// codec: by as step\ncase go(to: Int)\n}", "3: error: no value is named by"),
        ("struct A {\nlet x: Int // codec: ignore\n}", "2: error: a declaration can have one"),
        ("enum A {\n// codec: inline\n// codec: ignore\ncase b\n}", "3: error: a declaration can have one"),
        ("struct A {\n// codec: default if missing\nvar x: Int? = 1\n}", "3: error: x is optional"),
        ("struct A: StoredRecord {\nvar x = A.usual\n}", "2: error: x needs a type annotation"),
        ("enum A: StoredRecord {\ncase go(type: Int)\n}", "2: error: two JSON fields would be named type"),
        ("extension Date: StoredRecord {}", "1: error: Date needs a representation"),
    ])
    func whatHasNoCodecIsRefusedAtItsLine(source: String, message: String) async throws {
        #expect(try await output(for: source.utf8).hasPrefix("Sample.swift:\(message)"))
    }

    @Test(arguments: 1...repetitions(usually: 30, thoroughly: 2000))
    func aDamagedSourceGivesCodeOrAnError(seed: Int) async throws {
        var random = Seeded(seed)
        let printed = try await output(for: random.damage(Self.sample.utf8))
        #expect(printed.hasPrefix("// Generated") || printed.hasPrefix("Sample.swift:"))
    }
}
