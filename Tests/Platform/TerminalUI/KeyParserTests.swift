import TestSupport
import Testing

@testable import TerminalUI

struct KeyParserTests {
    private static let spellings: [(text: String, keys: [Key])] = [
        ("a", ["a"]), ("月", ["月"]), ("🎵", ["🎵"]), ("\r", [.enter]), ("\t", [.tab]), ("\u{7F}", [.backspace]),
        ("\u{15}", [.control("u")]), ("\u{1B}[A", [.up]), ("\u{1B}OB", [.down]), ("\u{1B}[1;5C", [.right]),
        ("\u{1B}[5~", [.pageUp]), ("\u{1B}[3;2~", [.delete]), ("\u{1B}[Z", [.backTab]),
        ("\u{1B}x", [.escape, "x"]),
        ("\u{1B}[200~月\r\u{1B}[Aq\u{1B}[201~", [.pasted("月"), .pasted(" "), .pasted("q")]),
        ("\u{1B}[15~", []), ("\u{1B}[<0;12;7m", []), ("\u{1B}[99999999999999999999999~", []), ("\u{9B}", []),
    ]

    @Test func keysAreTheSameHoweverTheBytesAreCut() {
        forSeeds(50) { random in
            var parser = KeyParser()
            let typed = (0..<40).compactMap { _ in Self.spellings.randomElement(using: &random) }
            var bytes = typed.flatMap(\.text.utf8)[...]
            var keys: [Key] = []
            while !bytes.isEmpty {
                let count = Int.random(in: 1...min(5, bytes.count), using: &random)
                keys += parser.take(bytes.prefix(count))
                bytes.removeFirst(count)
            }
            try #require(keys == typed.flatMap(\.keys))
        }
    }

    @Test func noiseTypesNoControlCharacterAndIsSoonForgotten() {
        forSeeds(50) { random in
            var parser = KeyParser()
            for case .text(let scalar) in parser.take(
                (0..<500).map { _ in UInt8.random(in: 0...255, using: &random) })
            {
                try #require(scalar.properties.generalCategory != .control)
            }
            try #require(parser.take("\rq".utf8).last == "q")
        }
    }

    @Test func escapeIsKnownOnlyAfterAPause() {
        var parser = KeyParser()
        #expect(parser.take([0x1B]) == [])
        #expect(parser.pause() == [.escape])
        #expect(parser.take("[A".utf8) == ["[", "A"])
    }
}
