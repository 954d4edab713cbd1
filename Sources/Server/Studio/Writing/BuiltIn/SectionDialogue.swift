import EarshotAPI
import EarshotModel
import Text

/// The lines of one section, as the built-in writer builds them up.
struct SectionDialogue {
    private(set) var lines: [ScriptLine] = []

    private let assignment: SectionRequest
    private var phrases: StockPhrases
    /// Nothing is asked after twice.
    private var asked: String

    private var evidence: Evidence { assignment.evidence }
    private var recipe: Recipe { assignment.draft.recipe }

    init(_ assignment: SectionRequest) {
        self.assignment = assignment
        let draft = assignment.draft
        phrases = StockPhrases(
            in: assignment.language, seed: draft.status.title, avoiding: assignment.otherLines,
            preferringNoneOf: assignment.section.lines)
        let questions = assignment.otherLines.filter(\.passages.isEmpty).map(\.text)
        asked = (questions + [draft.status.title, assignment.section.title]).joined(separator: "\n")
            .lowercased()
    }

    mutating func open() {
        let names = ["a": assignment.hosts[0], "b": assignment.hosts[1], "x": assignment.draft.status.title]
        say(phrases.take(.greeting(recipe.tone), names), as: 0)
        say(phrases.take(.introduction(recipe.format), names), as: 1)
        let titles = assignment.body.dropFirst().map(\.title).filter { $0.count < 50 }.prefix(3).map(spoken)
        if titles.count > 1, recipe.minutes > 2 {
            say(phrases.take(.agenda, ["x": phrases.list(titles)]), as: 0)
        }
    }

    mutating func discuss(_ turns: [[Int]]) {
        guard !turns.isEmpty else { return }
        let number = assignment.body.firstIndex { $0.id == assignment.section.id } ?? 0
        var explainer = recipe.format == .interview || number.isMultiple(of: 2) ? 1 : 0
        let title = assignment.section.title
        let lead =
            title.isQuestion ? title : phrases.take(number == 0 ? .start : .transition, ["x": spoken(title)])
        say(lead, as: 1 - explainer)

        // A long episode spreads its questions out, and between them the hosts take turns to tell.
        let sectionsLeft = max(assignment.body.count(where: \.lines.isEmpty), 1)
        let ration = min(
            phrases.questionsLeft / sectionsLeft, recipe.format == .brief ? turns.count / 2 : .max)
        var questions = 0
        for (place, turn) in turns.enumerated() {
            let cue = SentenceKind(of: evidence.statements[turn[0]])
            if place > 0 {
                let isObjection = recipe.format == .debate && cue == .contrast
                let isDue = questions * turns.count <= ration * place && questions < ration
                if !isObjection, isDue, let question = question(for: turn[0], cue: cue) {
                    say(question, as: 1 - explainer)
                    questions += 1
                } else if recipe.format != .interview {
                    explainer = 1 - explainer
                }
            }
            tell(turn, as: explainer)
        }
    }

    mutating func recap() {
        let points = mainPoints()
        let leads: [StockPhrases.Purpose] = [.recap, .secondPoint, .lastPoint]
        for (place, (point, lead)) in zip(points, leads).enumerated() {
            tell([point], as: place % 2, after: phrases.take(lead))
        }
        say(phrases.take(.closing(recipe.tone), ["x": assignment.draft.status.title]), as: points.count % 2)
        say(phrases.take(.goodbye), as: 1 - points.count % 2)
    }

    /// The best short sentence of each of a few sections, among those that were said.
    private func mainPoints() -> [Int] {
        let earlier = assignment.section.lines.map(\.text).joined()
        func merit(_ place: Int) -> Double {
            let statement = evidence.statements[place]
            return statement.importance * statement.ease / Double(statement.time + 8000)
                * (earlier.holds(statement.text) ? 0.2 : 1)
        }
        let best = assignment.body.compactMap { section in
            let said = section.lines.map(\.text).joined()
            return evidence.places(of: section.lines.flatMap(\.passages)).flatMap { evidence.spans[$0] }
                .filter { !evidence.statements[$0].isDependent && said.holds(evidence.statements[$0].text) }
                .max { merit($0) < merit($1) }
        }
        var points: [Int] = []
        var left = assignment.length - 6000
        for place in best.sorted(by: { merit($0) > merit($1) }).prefix(3) {
            left -= evidence.statements[place].time + 1500
            if left > 0 || points.isEmpty { points.append(place) }
        }
        return points.sorted()
    }

    private mutating func question(for place: Int, cue: SentenceKind) -> String? {
        let statement = evidence.statements[place]
        let subject = evidence.subjects(of: place).first { subject in
            !asked.holds(subject.lowercased().replacing(Self.article, with: ""))
        }
        if let subject, !statement.isDependent || cue == .year {
            let definition = statement.definition
            let defines = definition?.term.lowercased() == subject.lowercased()
            let general: StockPhrases.Purpose = recipe.format == .debate ? .challenge : .about
            let purposes: [StockPhrases.Purpose] =
                (defines ? [.definition] : []) + [.aboutWith(cue), general, .about]
            for purpose in purposes {
                guard let question = phrases.take(purpose, ["x": subject, "be": definition?.verb ?? ""])
                else {
                    continue
                }
                asked += "\n" + subject.lowercased()
                return question
            }
        }
        // With nothing to ask, the other host goes on instead, except where only a guest may.
        let mustAsk = recipe.format == .interview || lines.suffix(2).allSatisfy { !$0.passages.isEmpty }
        return cue != .plain || mustAsk ? phrases.take(.prompt(cue)) : nil
    }

    private mutating func say(_ text: String?, as speaker: Int) {
        if let text { lines.append(ScriptLine(speaker: speaker, text: text)) }
    }

    private mutating func tell(_ turn: [Int], as speaker: Int, after lead: String? = nil) {
        let sentences = [lead].compactMap(\.self) + turn.map { evidence.statements[$0].text }
        var passages: [PassageID] = []
        for passage in turn.map(evidence.id) where passages.last != passage { passages.append(passage) }
        lines.append(ScriptLine(speaker: speaker, text: sentences.joinedAsProse(), passages: passages))
    }

    /// A title as it stands inside a sentence. One that is a phrase of its own is quoted.
    private func spoken(_ title: String) -> String {
        let isPlain = Self.plainTitle.occurs(in: title)
        return isPlain ? title.prefix(1).lowercased() + title.dropFirst() : "“\(title.trimmingSuffixMarks)”"
    }

    private static let article = Pattern(#"^(?:the|an?) "#)
    private static let plainTitle = Pattern(#"^The \p{L}[\p{L} ]{2,30}$|^\p{Han}{2,8}$"#)
}

extension String {
    fileprivate var trimmingSuffixMarks: String {
        String(reversed().drop(while: ".:?!。：？！".contains).reversed())
    }
}

/// What kind of thing a sentence says, as far as its wording shows.
enum SentenceKind: CaseIterable {
    case contrast
    case example
    case cause
    case year
    case number
    case plain

    init(of statement: Evidence.Statement) {
        self = Self.signs.first { $0.pattern.occurs(in: statement.text) }?.cue ?? .plain
    }

    private static let signs: [(cue: SentenceKind, pattern: Pattern)] = [
        (
            .contrast,
            Pattern(#"^(?:However|But|Yet|Unfortunately|Nevertheless|Critics)\b|, however,|^(?:但|然而|不过|可是)"#)
        ),
        (.example, Pattern(#"^For (?:example|instance)\b|^(?:例如|比如|以.{1,10}为例)"#)),
        (.cause, Pattern(#"^(?:(?:This|That) is because|The reason)\b|^(?:这是因为|这是由于|原因)"#)),
        (.year, Pattern(#"\b(?:[Ii]n|[Bb]y|[Ss]ince|[Ff]rom) (?:\p{L}+ )?(?:1\d|20)\d\d\b|\d{3,4} ?年"#)),
        (
            .number,
            Pattern(#"\d ?(?:%|percent|million|billion|k?m\b|kg\b|tons?\b|[万亿米吨元人倍]|公里)|\d,\d{3}|百分之"#)
        ),
    ]
}
