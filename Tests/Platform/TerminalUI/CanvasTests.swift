import TestSupport
import Testing

@testable import TerminalUI

struct CanvasTests {
    private static let pieces = [
        "a", "word", " ", "月", "光", "。", "ｶ", "e\u{301}", "\u{301}", "한", "🎵", "👨‍👩‍👧", "❤️", "\n", "\u{1B}[2J",
        "\u{9B}",
        "\u{202E}", "\0",
    ]

    private func text(_ random: inout Seeded) -> String {
        (0..<Int.random(in: 0...30, using: &random)).compactMap { _ in
            Self.pieces.randomElement(using: &random)
        }.joined()
    }

    @Test(arguments: [
        ("abc", 3), ("月光", 4), ("ｶﾀｶﾅ", 4), ("ＡＢ", 4), ("e\u{301}", 1), ("\u{1112}\u{1161}\u{11AB}", 2),
        ("🎵", 2),
    ])
    func textIsAsWideAsATerminalDrawsIt(text: String, columns: Int) {
        #expect(text.columns == columns)
    }

    @Test func aWideCharacterIsNeverCutInHalf() {
        var canvas = Canvas(width: 6, height: 2)
        var area = canvas.area
        canvas.write("城里的月光", in: area.takeTop())
        canvas.write("月光月", in: area)
        area.takeLeft(1)
        canvas.write("ab", in: area)
        #expect(canvas.lines == ["城里… ", " ab 月"])
    }

    @Test func whateverIsWrittenRowsKeepTheirWidthAndHoldNoControl() {
        forSeeds(100) { random in
            var canvas = Canvas(width: .random(in: 0...30, using: &random), height: 2)
            for _ in 0..<10 {
                var area = canvas.area
                area.takeTop(.random(in: 0...2, using: &random))
                area.takeLeft(.random(in: -2...20, using: &random))
                area.takeRight(.random(in: -2...20, using: &random))
                canvas.write(text(&random), in: canvas.write(text(&random), endingIn: area), .bold)
            }
            for line in canvas.lines {
                try #require(line.columns == canvas.area.width)
                try #require(
                    !line.unicodeScalars.contains {
                        [.control, .format].contains($0.properties.generalCategory)
                    })
            }
        }
    }

    @Test func wrappingFitsAndLosesNothing() {
        forSeeds(100) { random in
            let text = text(&random)
            let width = Int.random(in: 4...20, using: &random)
            let lines = text.lines(of: width)
            try #require(lines.allSatisfy { $0.columns <= width })
            try #require(
                lines.joined().filter { $0 != " " } == text.glyphs.map(\.text).joined().filter { $0 != " " })
        }
    }

    @Test func linesBreakBetweenWordsAndNotBeforeAStop() {
        #expect("the tide comes in".lines(of: 8) == ["the tide", "comes in"])
        #expect("月光照亮。好".lines(of: 8) == ["月光照", "亮。好"])
    }

    @Test func onlyRowsThatHaveChangedAreSent() {
        let old = Canvas(width: 10, height: 3)
        var new = old
        var area = old.area
        new.write("x", in: area.takeBottom())
        #expect(new.update(from: new).isEmpty)
        #expect(new.update(from: old).contains("\u{1B}[3;1H"))
        #expect(!new.update(from: old).contains("\u{1B}[1;1H"))
    }
}
