import EarshotAPI
import Text

/// Finds the passages that a line rests on, and says if they do not bear it out.
///
/// It compares words, not meanings: it catches what is made up, and what is turned round by a "not" or an opposite,
/// but not a false statement that is built from one true sentence's own words.
struct ClaimCheck: Sendable {
    /// A sentence is doubted when its passages lack this share of its words, and at least `missingWeight` of them.
    private static let missingShare = 0.34
    private static let missingWeight = 2.0
    private static let patterWeight = 4.0
    private static let shownTermLimit = 6

    private let evidence: Evidence
    /// Words that need no source: the hosts' names and the titles.
    private let given: Set<String>
    private let titles: [String]

    init(against evidence: Evidence, hosts: [String], title: String) {
        self.evidence = evidence
        titles = [title] + evidence.material.sources.map(\.title)
        given = Term.all(in: (hosts + titles + ["Earshot"]).joined(separator: "，")).keys
    }

    /// `claimed` are the passages that its writer named. They count only where words cannot be compared.
    func checked(_ text: String, by speaker: Int, claimed: [PassageID] = []) -> ScriptLine {
        var line = ScriptLine(speaker: speaker, text: text)
        let places = evidence.places(of: claimed)
        let language = Language(of: text)
        let isTranslated =
            language != nil && !places.isEmpty
            && !places.contains { evidence.material.language(ofPassage: $0) == language }

        for sentence in text.sentences {
            let (passages, doubt) =
                isTranslated ? checkTranslated(sentence, against: places) : check(sentence)
            line.passages += passages.filter { !line.passages.contains($0) }
            if line.doubt == nil || line.doubt?.kind == .translated { line.doubt = doubt ?? line.doubt }
        }
        return line
    }

    private func check(_ said: String) -> (passages: [PassageID], doubt: Doubt?) {
        // "Did you know that…?" is a statement in all but its mark.
        let sentence = Self.rhetoricalQuestion.firstMatch(in: said).map { $0[1] + "." } ?? said
        let terms = substance(of: sentence)
        // A question, or a few words about the episode itself, claims nothing, but must not bring in an unknown name.
        let isPatter =
            Self.aboutTheEpisode.occurs(in: sentence) && terms.missing(from: given).weight < Self.patterWeight
        guard !sentence.isQuestion, !isPatter else {
            let known = terms.keys.filter { evidence.postings[$0] != nil }
            let nearest = evidence.matches(for: terms, limit: 12).flatMap(surroundings)
            let doubt = numberDoubt(sentence, among: nearest) ?? nameDoubt(sentence, known: known)
            return ([], doubt ?? wordingDoubt(terms, known: known, leeway: 2))
        }

        let support = support(for: terms, in: sentence)
        let near = support.flatMap(surroundings)
        let passages = support.map { evidence.statements[$0].passage }
        let headings = Term.all(
            in: passages.compactMap { evidence.material.passages[$0].heading }.joined(separator: "，"))
        let context = keys(of: near + passages.flatMap { evidence.spans[$0] }).union(headings.keys)
        // The source's chief names are often "she" or "it" in the passage itself.
        let everywhere = terms.keys.filter {
            (evidence.postings[$0]?.count ?? 0) * 10 > evidence.statements.count
        }

        let doubt =
            numberDoubt(sentence, among: near) ?? nameDoubt(sentence, known: context.union(everywhere))
            ?? wordingDoubt(terms, known: keys(of: near).union(headings.keys))
            ?? support.first.flatMap { reversalDoubt(sentence, terms, of: evidence.statements[$0]) }
        let isClaim = terms.weight >= Self.missingWeight || !Quantity.all(in: sentence).isEmpty
        return (isClaim ? support.map(evidence.id) : [], doubt)
    }

    private func checkTranslated(
        _ sentence: String, against places: [Int]
    ) -> (passages: [PassageID], doubt: Doubt?) {
        let doubt = numberDoubt(sentence, among: places.flatMap { evidence.spans[$0] })
        guard !sentence.isQuestion, substance(of: sentence).weight >= Self.missingWeight else {
            return ([], doubt)
        }
        return (places.prefix(3).map { evidence.material.passages[$0].id }, doubt ?? Doubt(.translated))
    }

    private func substance(of sentence: String) -> [Term] {
        Term.all(in: sentence.inSimplifiedChinese.replacing(Vocabulary.chineseSmallTalk, with: " "))
            .missing(from: Vocabulary.smallTalk)
    }

    /// The statement that fits best, and a second if that one accounts for much of the rest.
    private func support(for terms: [Term], in sentence: String) -> [Int] {
        let numbers = Quantity.all(in: sentence)
        func fit(_ statement: Int, to terms: [Term]) -> Double {
            let given = numbers.isEmpty ? [] : Quantity.all(in: evidence.statements[statement].text)
            let shared = numbers.count { number in given.contains(where: number.isBorneOut) }
            return terms.weight - terms.missing(from: evidence.statements[statement].keys).weight
                + Double(shared)
        }
        func best(for terms: [Term]) -> Int? {
            evidence.matches(for: terms, limit: 12).map { (place: $0, fit: fit($0, to: terms)) }
                .max { $0.fit < $1.fit }?.place
        }
        guard let first = best(for: terms) ?? best(for: Term.all(in: sentence)) else { return [] }
        let rest = terms.missing(from: keys(of: surroundings(of: first)))
        guard let second = best(for: rest), fit(second, to: rest) >= 3 else { return [first] }
        return [first, second]
    }

    /// A statement with its neighbours, which a pronoun may point to.
    private func surroundings(of statement: Int) -> [Int] {
        Array(max(statement - 1, 0)...min(statement + 1, evidence.statements.count - 1))
    }

    private func keys(of statements: [Int]) -> Set<String> {
        statements.reduce(into: []) { $0.formUnion(evidence.statements[$1].keys) }
    }

    // MARK: The doubts

    private func numberDoubt(_ sentence: String, among statements: [Int]) -> Doubt? {
        let claimed = Quantity.all(in: sentence).filter { !$0.isTrivial }
        guard !claimed.isEmpty else { return nil }
        let headings = statements.compactMap {
            evidence.material.passages[evidence.statements[$0].passage].heading
        }
        let known = (statements.map { evidence.statements[$0].text } + headings + titles).flatMap(
            Quantity.all)
        let unknown = claimed.filter { !known.contains(where: $0.isBorneOut) }
        return unknown.isEmpty ? nil : Doubt(.number, terms: unknown.map(\.text))
    }

    private func nameDoubt(_ sentence: String, known: Set<String>) -> Doubt? {
        let pattern = sentence.contains(.han) ? Self.nameInChinese : Self.nameInEnglish
        let unknown = pattern.matches(in: sentence.inSimplifiedChinese).map { $0[0] }.filter { name in
            let terms = substance(of: name)
            return terms.missing(from: known.union(given)).count * 2 > terms.count
        }
        return unknown.isEmpty ? nil : Doubt(.name, terms: unknown)
    }

    private func wordingDoubt(_ terms: [Term], known: Set<String>, leeway: Double = 1) -> Doubt? {
        let missing = terms.missing(from: known.union(given))
        guard missing.weight >= Self.missingWeight * leeway, missing.weight > terms.weight * Self.missingShare
        else {
            return nil
        }
        return Doubt(.content, terms: Array(missing.words.prefix(Self.shownTermLimit)))
    }

    private func reversalDoubt(_ sentence: String, _ terms: [Term], of source: Evidence.Statement) -> Doubt? {
        guard terms.weight >= Self.missingWeight, terms.missing(from: source.keys).weight * 2 <= terms.weight
        else {
            return nil
        }
        let claim = Term.all(in: sentence)
        let original = Term.all(in: source.text)
        for (one, other) in [(claim, original), (original, claim)] where !other.contains(where: \.isNegated) {
            let negated = one.filter(\.isNegated)
            let shared = negated.filter { $0.keys.contains(where: other.keys.contains) }
            if !shared.isEmpty, shared.count * 2 >= negated.count {
                return Doubt(.content, terms: shared.words)
            }
        }

        func has(_ text: String, _ word: String) -> Bool {
            guard word.isASCII else { return text.inSimplifiedChinese.holds(word) }
            return text.lowercased().split { !$0.isLetter }.contains {
                Term.stem(of: String($0)) == Term.stem(of: word)
            }
        }
        let swapped = (Vocabulary.opposites + Vocabulary.opposites.map { ($1, $0) }).first { said, meant in
            has(sentence, said) && has(source.text, meant) && !has(source.text, said) && !has(sentence, meant)
        }
        return swapped.map { Doubt(.content, terms: [$0.0]) }
    }

    private static let aboutTheEpisode = Pattern(
        #"(?i)\b(?:welcome|thanks?(?! to\b)|let['’]s|we['’](?:ll|re)|(?:this|today['’]s) (?:episode|show|podcast)|next time|"#
            + #"tell (?:me|us)|I['’]m)\b|(?<!受)欢迎|大家好|我是|我们来|(?<!无)聊|本期|下期|收听"#)

    private static let rhetoricalQuestion = Pattern(
        #"(?i)^.{0,20}?(?:d(?:id|o) you (?:know|reali[sz]e)(?! (?:wh|how|if))(?: that)?|isn['’]t it \w+ that|"#
            + #"你(?:们)?知道吗?(?!.*(?:什么|怎么|多少|哪)))[ ,，]*(.{6,}?)吗?[?？]$"#)

    /// A word with a capital that no sentence's start explains, or the first of two such words.
    private static let nameInEnglish = Pattern(
        #"(?<=[\p{L}\d,;)] |\()\p{Lu}[\p{L}\d]+|\b\p{Lu}\p{L}+(?= \p{Lu}\p{Ll})|\b\p{Lu}{2,}\b"#)

    /// Latin letters, a title, a common surname before a rank or "says", or a place or an institution.
    private static let nameInChinese = Pattern(
        #"[A-Za-z][A-Za-z\d]+|(?<=《)[^》]{1,30}(?=》)|"#
            + #"[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁宋唐韩冯邓曹彭肖袁董潘蒋蔡杜魏苏吕丁沈姚卢姜崔谭陆范汪廖贾夏韦邹孟熊秦邱尹薛]"#
            + #"\p{Han}{1,2}(?=教授|先生|女士|博士|院士|团队|表示|认为|指出|发明|主持|提出)|"#
            + #"\p{Han}{2}(?=大学|公司|研究所|研究院|集团|博物馆)"#)
}
