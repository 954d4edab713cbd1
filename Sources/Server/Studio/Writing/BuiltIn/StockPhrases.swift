import EarshotAPI
import Text

/// The built-in writer's stock phrases, each of which an episode may use once.
struct StockPhrases {
    enum Purpose: Hashable {
        case greeting(Recipe.Tone)
        case introduction(Recipe.Format)
        case agenda
        case start
        case transition
        /// These four ask after a subject.
        case definition
        case about
        case aboutWith(SentenceKind)
        case challenge
        /// Leads to the next sentence without naming anything in it.
        case prompt(SentenceKind)
        case recap
        case secondPoint
        case lastPoint
        case closing(Recipe.Tone)
        case goodbye
    }

    /// Phrases with `|` or a line break between them. `{x}` and the like are filled in.
    typealias Stock = [Purpose: String]

    private static let blank = Pattern(#"\{(\w+)\}"#)

    private let language: Language
    private var unused: [Purpose: [String]]

    /// What the lines have used is found from their words, so it also holds after an edit or a restart.
    /// The seed keeps two episodes from having the same phrases in the same order.
    init(
        in language: Language, seed: String, avoiding used: [ScriptLine],
        preferringNoneOf replaced: [ScriptLine]
    ) {
        self.language = language
        let turn = seed.utf8.reduce(0) { ($0 &* 31 &+ Int($1)) % 9973 }
        unused = Self.phrases(in: language).mapValues { all in
            let rotated = all[(turn % all.count)...] + all[..<(turn % all.count)]
            let free = rotated.filter { phrase in !used.contains { Self.isUsed(phrase, in: $0.text) } }
            let isStale = { (phrase: String) in replaced.contains { Self.isUsed(phrase, in: $0.text) } }
            return free.filter { !isStale($0) } + free.filter(isStale)
        }
    }

    static func phrases(in language: Language) -> [Purpose: [String]] {
        (language == .zh ? chinese : english).mapValues { text in
            text.split { $0 == "|" || $0.isNewline }.map { String($0).flattened }
        }
    }

    /// Whether a line starts with the phrase's own words, and has the rest of them in order.
    static func isUsed(_ phrase: String, in line: String) -> Bool {
        let pieces = phrase.replacing(blank, with: "\n").split(
            separator: "\n", omittingEmptySubsequences: false)
        guard line.hasPrefix(pieces[0]) else { return false }
        var rest = line.dropFirst(pieces[0].count)
        for piece in pieces.dropFirst() where !piece.isEmpty {
            guard let found = rest.firstRange(of: piece) else { return false }
            rest = rest[found.upperBound...]
        }
        return true
    }

    var questionsLeft: Int {
        [.about, .definition, .prompt(.plain)].reduce(0) { $0 + (unused[$1]?.count ?? 0) }
    }

    /// `nil` once they have all been used.
    mutating func take(_ purpose: Purpose, _ values: [String: String] = [:]) -> String? {
        guard unused[purpose]?.isEmpty == false else { return nil }
        return unused[purpose]?.removeFirst().replacing(Self.blank) { values[$0[1]] ?? "" }
    }

    func list(_ items: [String]) -> String {
        let (comma, and) = language == .zh ? ("、", "，还有") : (", ", " and ")
        return items.dropLast().joined(separator: comma) + and + (items.last ?? "")
    }
}
