import Text

extension String {
    /// Its sentences, in English or Chinese, each with its closing marks.
    var sentences: [String] {
        let characters = Array(self)
        var sentences: [String] = []
        var start = 0
        var place = 0
        while place < characters.count {
            let mark = place
            place += 1
            guard Self.sentenceEnds.contains(characters[mark]) else { continue }
            while place < characters.count, Self.closers.contains(characters[place]) { place += 1 }
            if Self.endsSentence(characters, mark: mark, next: place) {
                sentences.append(String(characters[start..<place]))
                start = place
            }
        }
        sentences.append(String(characters[start...]))
        return sentences.map(\.flattened).filter { !$0.isEmpty }
    }

    var isQuestion: Bool {
        last { !Self.closers.contains($0) || $0 == "?" || $0 == "？" }.map { $0 == "?" || $0 == "？" } ?? false
    }

    private static let sentenceEnds = Set(".!?。！？")
    private static let closers = Set(".!?。！？\"”’')）」』》]")
    private static let abbreviations: Set = [
        "mr", "mrs", "ms", "dr", "prof", "st", "jr", "sr", "vs", "cf", "fig", "no", "vol", "pp", "ca",
        "approx", "al",
        "inc", "ltd", "co", "gen", "mt", "jan", "feb", "aug", "sept", "oct", "nov", "dec",
    ]

    private static func endsSentence(_ text: [Character], mark: Int, next: Int) -> Bool {
        guard text[mark].isASCII, next < text.count, text[next].unicodeScalars.first?.script != .han else {
            return true
        }
        guard text[next].isWhitespace, text[next...].first(where: { !$0.isWhitespace })?.isLowercase != true
        else {
            return false
        }
        guard text[mark] == "." else { return true }
        // An initial, or the last letter of "U.S." or "e.g.".
        let before = text[..<mark].suffix(8).reversed().prefix { $0.isLetter || $0.isNumber }
        let word = String(before.reversed())
        return !(word.count == 1 && word.allSatisfy(\.isLetter)) && !abbreviations.contains(word.lowercased())
    }
}

extension String {
    /// A heading without its "2.1", "Appendix A." or "第三章", which mean nothing to a listener.
    var withoutNumbering: String {
        replacing(Self.numbering, with: "").nonEmpty ?? self
    }

    private static let numbering = Pattern(
        #"^(?:(?i:chapter|section|part|appendix) (?:\d{1,2}|[A-Z])[.:]? +|(?:\d{1,2}|[A-Z])(?:\.\d{1,2}){1,3}\.? +|"#
            + #"\d{1,2}[.)、] *(?!\d)|[一二三四五六七八九十]{1,3}、|第 ?[\d一二三四五六七八九十]{1,3} ?[章节] *)"#)
}
