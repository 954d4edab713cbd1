import EarshotAPI
import EarshotModel
import Text

/// The lines that a model has written for one section so far: checked, never repeated, and held to its length.
struct SectionInProgress: Sendable {
    private(set) var lines: [ScriptLine] = []

    private let assignment: SectionRequest
    private let length: Milliseconds
    private let check: ClaimCheck
    private let saidElsewhere: [Set<String>]

    init(_ assignment: SectionRequest) {
        self.assignment = assignment
        length = assignment.length
        saidElsewhere = assignment.otherLines.flatMap(\.text.sentences).map(Self.gist)
        check = ClaimCheck(
            against: assignment.evidence, hosts: assignment.hosts, title: assignment.draft.status.title)
    }

    var timeLeft: Milliseconds { length - SpeakingRate.time(toSay: lines) }
    var isLongEnough: Bool { timeLeft * 8 <= length }

    func checked(_ line: ModelReply.Line, from prompt: ModelPrompt) -> ScriptLine {
        let named = line.passages.compactMap {
            prompt.passages.indices.contains($0 - 1) ? prompt.passages[$0 - 1] : nil
        }
        return check.checked(line.text, by: line.speaker, claimed: named.isEmpty ? prompt.passages : named)
    }

    /// Takes out each sentence that has been said already. A recap may say a thing again, but in other words.
    func withoutRepeats(_ new: [ModelReply.Line], orOf more: [ScriptLine] = []) -> [ModelReply.Line] {
        let threshold = assignment.section.role == .recap ? 0.95 : 0.75
        var said = saidElsewhere + (lines + more).flatMap(\.text.sentences).map(Self.gist)
        return new.compactMap { line in
            let kept = line.text.sentences.filter { sentence in
                let gist = Self.gist(of: sentence)
                defer { said.append(gist) }
                return !said.contains { $0.likeness(to: gist) >= threshold }
            }
            return kept.isEmpty
                ? nil
                : ModelReply.Line(speaker: line.speaker, text: kept.joinedAsProse(), passages: line.passages)
        }
    }

    mutating func add(_ new: [ScriptLine]) {
        for line in new {
            if line.isUnsupported, assignment.isUnattended {
                // Its question goes with it.
                if lines.last?.text.isQuestion == true { lines.removeLast() }
            } else {
                lines.append(line)
            }
        }
    }

    /// An episode ends with a goodbye, even where the model forgot it or it was cut.
    func finished() -> [ScriptLine] {
        let kept = trimmed()
        guard assignment.section.role == .recap, let last = kept.last, !Self.farewell.occurs(in: last.text)
        else { return kept }
        var phrases = StockPhrases(
            in: assignment.language, seed: assignment.draft.status.title, avoiding: assignment.otherLines,
            preferringNoneOf: [])
        return kept
            + [phrases.take(.goodbye)].compactMap {
                $0.map { ScriptLine(speaker: 1 - last.speaker, text: $0) }
            }
    }

    private static let farewell = Pattern(
        #"(?i)\b(?:(?:good)?bye|thanks? (?:you )?for|next time)\b|再见|收听|下期"#)

    /// Cut at the line that comes nearest to its length, and not on a question that nobody answers.
    private func trimmed() -> [ScriptLine] {
        func miss(_ count: Int) -> Milliseconds {
            abs(length - SpeakingRate.time(toSay: Array(lines.prefix(count))))
        }
        guard lines.count > 2 else { return lines }
        var kept = Array(lines.prefix((2...lines.count).min { miss($0) < miss($1) } ?? lines.count))

        while kept.count > 1, assignment.section.role == .body, kept.last?.text.isQuestion == true {
            kept.removeLast()
        }
        return kept
    }

    /// Its terms and numbers, or its very words if it has too few of those to go by.
    private static func gist(of sentence: String) -> Set<String> {
        let keys = Term.all(in: sentence).keys
        guard keys.count >= 3 else { return [sentence.lowercased().filter { $0.isLetter || $0.isNumber }] }
        return keys.union(
            Quantity.all(in: sentence).map(\.text) + (sentence.isQuestion ? ["?", "??", "???"] : []))
    }
}
