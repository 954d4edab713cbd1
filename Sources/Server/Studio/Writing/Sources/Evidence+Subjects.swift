import Text

/// Finds what a sentence is about, as a phrase that a host can ask after.
extension Evidence {
    /// The likeliest first.
    func subjects(of statement: Int) -> [String] {
        guard !statements[statement].isEndless else { return [] }
        let text = statements[statement].text
        guard text.contains(.han) else { return englishSubjects(in: text) }
        return [statements[statement].definition?.term].compactMap(\.self) + chineseSubjects(in: text)
    }

    /// What a stretch of statements is about, more than the rest is.
    func subject(of span: [Int], avoiding taken: Set<String>) -> String? {
        let best = span.sorted { statements[$0].importance > statements[$1].importance }.prefix(12)
        let members = Set(span)
        func merit(of phrase: String) -> Double {
            let found = Term.all(in: phrase).keys.map { postings[$0] ?? [] }.min { $0.count < $1.count } ?? []
            let inside = Double(found.count(where: members.contains))
            return inside * inside / Double(found.count + 1) + Double(min(phrase.utf8.count, 18)) / 18
        }
        let phrases = best.flatMap(subjects).filter { !taken.contains($0.lowercased()) }
        return phrases.map { (phrase: $0, merit: merit(of: $0)) }.max { $0.merit < $1.merit }?.phrase
    }

    // MARK: English

    private static let noun = #"\p{L}[\p{L}\d-]*"#
    private static let name = Pattern(
        #"(?<=[\p{Ll},;] )(?<! as )((?:the )?\p{Lu}[\p{L}\d-]+(?: (?:of |in the )?\p{Lu}[\p{L}\d-]+){0,3}+)"#
            + #"(?=[,.;:)]| (?:is|are|was|were|has|had|and|or|in|on|to|for|with|as|at|by|from|that|which|who)\b)"#
    )
    private static let openingName = Pattern(#"^(\p{Lu}\p{L}+(?: (?:of )?\p{Lu}\p{L}+){1,3}) \p{Ll}"#)
    private static let grammaticalSubject = Pattern(
        #"^((?:(?:The|An?) )?\#(noun)(?: \#(noun)){0,3}?) "#
            + #"(?:is|are|was|were|has|have|had|can|may|will|must|does|do|did|\p{Ll}+ed (?:an?|the))\b"#)
    /// Only after a preposition, and with no plural before its last word, is it sure to have no verb in it.
    private static let definite = Pattern(
        #"\b(?:of|in|on|to|for|with|at|by|from|through|against|into|about) "#
            + #"(the (?:\p{Ll}+(?<!s) ){0,2}?\#(noun)(?: of (?:the |an? )?\#(noun))?)"#
            + #"(?=[,.;:]| (?:is|are|was|were|has|have|can|may|will|must|in|on|to|for|with|as|at|by|from)\b)"#
    )
    /// Nouns that mean nothing by themselves, and words that are no nouns.
    private static let vague = Vocabulary.words(
        """
        way case time thing end fact result rest latter former following first second last next reason point part use
        kind number example people year years day idea question answer problem note purpose middle beginning hand
        january february march april may june july august september october november december today inc ltd
        """)

    private func englishSubjects(in text: String) -> [String] {
        let phrases = [Self.grammaticalSubject, Self.openingName, Self.name, Self.definite].flatMap {
            $0.matches(in: text)
        }
        return phrases.map { $0[1] }.compactMap { phrase in
            let words = phrase.split(separator: " ").map { $0.lowercased() }
            let nouns = words.filter { !["the", "a", "an", "of"].contains($0) }
            guard let head = nouns.last, !Self.vague.contains(head), !head.hasSuffix("ly"),
                !head.hasSuffix("ed"),
                !nouns.contains(where: { Vocabulary.isGrammar($0) || Vocabulary.negations.contains($0) }),
                !Self.vague.contains(nouns[0]),
                nouns.count > 1 || phrase.dropFirst().contains(where: \.isUppercase)
                    || (postings[Term.stem(of: head)]?.count ?? 0) > 1
            else { return nil }
            return text.hasPrefix(phrase) ? inMidSentence(phrase) : phrase
        }
    }

    /// A phrase that began a sentence keeps its capital only if it is a name.
    private func inMidSentence(_ phrase: String) -> String {
        let first = String(phrase.prefix { $0 != " " })
        let others = (postings[Term.stem(of: first.lowercased())] ?? []).prefix(50).map {
            statements[$0].text
        }
        let isCommon =
            ["The", "A", "An"].contains(first) || others.contains { $0.holds(" " + first.lowercased()) }
        let isName =
            first.dropFirst().contains(where: \.isUppercase) || others.contains { $0.holds(" " + first) }
        let startsName = phrase.dropFirst(first.count + 1).first?.isUppercase == true
        let keepsCapital = !["The", "A", "An"].contains(first) && (isName || (startsName && !isCommon))
        return keepsCapital ? phrase : first.lowercased() + phrase.dropFirst(first.count)
    }

    // MARK: Chinese

    private static let quoted = Pattern(#"《[^》]{2,14}》|“[^”，。]{2,8}”"#)
    private static let beforeNoun = Set("的个种项座条对在把与和从了是为、")
    private static let afterNoun = Set("的是和与在中上，。、；")
    private static let vagueChinese = Vocabulary.words(
        "时候 时间 情况 问题 方式 方面 过程 结果 东西 地方 部分 原因 作用 人们 自己 之一 世纪 年代 公里 小时 目前 现在 主要 重要 可能")

    /// Chinese has no spaces, so a word is a run that comes up again in other company, and where nouns stand.
    private func chineseSubjects(in text: String) -> [String] {
        let runs = Vocabulary.separatingChineseGrammar(in: text).split {
            $0.unicodeScalars.first?.script != .han
        }
        var found: [(phrase: String, merit: Int)] = []
        var tried = Self.vagueChinese
        for run in runs.map(Array.init) {
            for start in run.indices {
                for end in stride(from: start + 2, through: min(start + 7, run.count), by: 1) {
                    let phrase = String(run[start..<end])
                    guard tried.insert(phrase).inserted, let count = occurrences(asNoun: phrase) else {
                        continue
                    }
                    found.append((phrase, min(count, 4) + (end - start) * 2))
                }
            }
        }
        return Self.quoted.matches(in: text).map { $0[0] }
            + found.sorted { $0.merit > $1.merit }.map(\.phrase)
    }

    private func occurrences(asNoun phrase: String) -> Int? {
        let candidates = postings[String(phrase.suffix(2))] ?? []
        guard candidates.count > 1 else { return nil }
        var neighbours: [(before: Character, after: Character)] = []
        let others = candidates.prefix(40).map { statements[$0] }.filter { !$0.isEndless }
        for text in others.map(\.text.inSimplifiedChinese) where text.holds(phrase) {
            let parts = text.split(separator: phrase, omittingEmptySubsequences: false)
            neighbours += zip(parts, parts.dropFirst()).map { ($0.last ?? "、", $1.first ?? "。") }
        }
        let standsAlone = Set(neighbours.map(\.before)).count > 1 && Set(neighbours.map(\.after)).count > 1
        let isNoun = neighbours.contains {
            Self.beforeNoun.contains($0.before) && Self.afterNoun.contains($0.after)
        }
        return standsAlone && isNoun ? neighbours.count : nil
    }
}
