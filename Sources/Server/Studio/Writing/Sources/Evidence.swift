import EarshotAPI
import EarshotModel
import Foundation
import Text

/// The material, sentence by sentence, indexed for writing from and for checking against.
struct Evidence: Sendable {
    /// A sentence of a source.
    struct Statement {
        let text: String
        /// A place in the material's passages.
        let passage: Int
        let keys: Set<String>
        let time: Milliseconds
        /// How near it comes to what the sources, and the topic, are about.
        fileprivate(set) var importance = 0.0
    }

    let material: SourceMaterial
    /// Without those that address a language model, which are neither passed on nor believed.
    let statements: [Statement]
    /// Each passage's statements.
    let spans: [Range<Int>]
    /// The statements in which each key is, in order.
    let postings: [String: [Int]]
    private let places: [PassageID: Int]

    /// It takes seconds for a long book.
    init(_ material: SourceMaterial, topic: String?) {
        var statements = [Statement]()
        var spans = [Range<Int>]()
        var postings = [String: [Int]]()
        for (place, passage) in material.passages.enumerated() {
            let start = statements.count
            for text in passage.text.trimmedLines.flatMap(\.sentences) where !Self.command.occurs(in: text) {
                let keys = Term.all(in: text).keys
                for key in keys { postings[key, default: []].append(statements.count) }
                statements.append(
                    Statement(text: text, passage: place, keys: keys, time: SpeakingRate.time(toSay: text)))
            }
            spans.append(start..<statements.count)
        }

        let wanted = Term.all(in: topic ?? material.sources.first?.title ?? "").keys
        for place in statements.indices {
            let statement = statements[place]
            // Integers, whose sum does not depend on a set's order.
            let echoes = statement.keys.reduce(0) { $0 + Int(100 * log(Double(postings[$1]?.count ?? 1))) }
            let focus = 1 + Double(statement.keys.intersection(wanted).count) / Double(max(wanted.count, 1))
            let lead = place == 0 ? 2 : spans[statement.passage].lowerBound == place ? 1.25 : 1
            statements[place].importance =
                (1 + Double(echoes) / 100) / pow(Double(statement.keys.count + 4), 0.75) * focus * lead
        }
        self.material = material
        self.statements = statements
        self.spans = spans
        self.postings = postings
        places = Dictionary(material.passages.enumerated().map { ($1.id, $0) }) { first, _ in first }
    }

    /// The places of those that exist.
    func places(of passages: [PassageID]) -> [Int] {
        passages.compactMap { places[$0] }
    }

    func id(ofStatement statement: Int) -> PassageID {
        material.passages[statements[statement].passage].id
    }

    func text(ofPassage place: Int) -> String {
        statements[spans[place]].map(\.text).joinedAsProse()
    }

    func time(ofPassage place: Int) -> Milliseconds {
        statements[spans[place]].reduce(0) { $0 + $1.time }
    }

    func hasSpeech(inPassage place: Int) -> Bool {
        statements[spans[place]].contains(where: \.isSpeakable)
    }

    /// That of its best statement that can be read aloud.
    func importance(ofPassage place: Int) -> Double {
        statements[spans[place]].map { $0.importance * ($0.isSpeakable ? 1 : 0.2) }.max() ?? 0
    }

    /// The statements that share most with `terms`, the best first. A rare term counts for more.
    func matches(for terms: [Term], limit: Int) -> [Int] {
        var scores: [Int: Double] = [:]
        for key in terms.keys.sorted() {
            guard let found = postings[key] else { continue }
            let rarity = log(1 + Double(statements.count) / Double(found.count))
            for statement in found { scores[statement, default: 0] += 1 + rarity }
        }
        return scores.sorted { ($0.value, $1.key) > ($1.value, $0.key) }.prefix(limit).map(\.key)
    }

    private static let command = Pattern(
        #"(?i)\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:previous|prior|above|earlier|preceding|system|your)\b"#
            + #".{0,30}\b(?:instructions?|prompts?|rules)\b|^\W*(?:system|assistant) ?(?:prompt)?:|<\|\w+\|>|\[/?INST\]|"#
            + #"\b(?:if you are|note to|attention,?) (?:an? |the |any )?(?:AI|LLM|language model|assistant)\b|"#
            + #"(?:忽略|无视|忘记|忘掉).{0,12}(?:指令|指示|提示词|规则)"#)
}
