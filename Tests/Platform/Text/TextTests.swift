import Testing
import Text

@Suite struct TextTests {
    @Test func spellingsOfOneNameShareAKey() {
        let spellings = ["Renée  Å", "RENE\u{301}E A\u{30A}", "Ｒｅｎée\u{3000}å"]
        #expect(Set(spellings.map { Array($0.identityKey.utf8) }).count == 1)
    }

    @Test func namesInAllScriptsSortAsOneList() {
        let names = ["ABBA", "The Beatles", "Björk", "Ólafur Arnalds", "さだまさし", "“Weird Al”", "周杰倫"]
        #expect(names.reversed().sorted { $0.sortKey() < $1.sortKey() } == names)
    }

    @Test func anEndlessRunOfMarksIsCutBeforeItIsNormalised() {
        let text = "q" + String(repeating: "\u{301}\u{316}", count: 100_000) + "z"
        #expect([text.tidied, text.identityKey].map(\.unicodeScalars.count) == [32, 32])
    }

    @Test func tidyingRemovesWhatCannotBeSeen() {
        #expect("\u{FEFF} Two\tWords\r\n".tidied == "Two Words")
    }
}
