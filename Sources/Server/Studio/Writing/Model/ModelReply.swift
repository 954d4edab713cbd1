import Documents
import EarshotAPI
import Foundation
import Text

/// Reads what a model wrote, forgiving the usual liberties: reasoning, code fences and words around the JSON.
enum ModelReply {
    struct Line: Equatable {
        let speaker: Int
        let text: String
        /// As the prompt numbered them.
        let passages: [Int]
    }

    /// `nil` if it is not a script. Lines with nothing to say are left out.
    static func lines(in answer: String, hosts: [String]) -> [Line]? {
        let written = decode(Script.self, in: answer)?.lines ?? decode([WrittenLine].self, in: answer)
        guard let written = written ?? typedLines(in: answer, hosts: hosts) else { return nil }
        let named = written.map { line in hosts.firstIndex { $0.nameKey == line.speaker?.nameKey } }
        // A model that gives every line to one host has still written a dialogue.
        let trustsNames = Set(named.compactMap(\.self)).count > 1
        var speaker = 1
        return zip(written, named).compactMap { line, name in
            guard let text = speakable(line.text, hosts: hosts) else { return nil }
            speaker = (trustsNames ? name : nil) ?? 1 - speaker
            return Line(speaker: speaker, text: text, passages: line.passages)
        }
    }

    static func correction(in answer: String, hosts: [String]) -> String? {
        let line = decode(WrittenLine.self, in: answer) ?? decode(Script.self, in: answer)?.lines.first
        return line.flatMap { speakable($0.text, hosts: hosts) }
    }

    static func titles(in answer: String) -> [String]? {
        struct Titles: Decodable { let titles: [String] }
        return decode(Titles.self, in: answer)?.titles
    }

    private struct Script: Decodable {
        let lines: [WrittenLine]
    }

    private struct WrittenLine: Decodable {
        let speaker: String?
        let text: String
        var passages: [Int] = []

        private enum CodingKeys: CodingKey { case speaker, text, passages }

        init(speaker: String, text: String) {
            self.speaker = speaker
            self.text = text
        }

        /// Only the words are needed: the speaker can be inferred, and the passages are found by the check.
        init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: CodingKeys.self)
            text = try fields.decode(String.self, forKey: .text)
            speaker = try? fields.decode(String.self, forKey: .speaker)
            passages = ((try? fields.decode([Int].self, forKey: .passages)) ?? []).filter { $0 > 0 }
        }
    }

    private static let reasoning = Pattern(#"(?s)^.*</think>"#)
    private static let direction = Pattern(
        #"(?i) ?[(\[（【*](?:laugh\w*|chuckl\w*|pause\w*|sigh\w*|music|intro|outro|笑|笑声|停顿|音乐|(?:passages? )?\d{1,2})[)\]）】*]"#
    )

    /// From after the reasoning or, failing that, from within it.
    private static func decode<Value: Decodable>(_ type: Value.Type, in answer: String) -> Value? {
        for text in [answer.replacing(reasoning, with: ""), answer] {
            for (opening, closing) in [("{", "}"), ("[", "]")] as [(Character, Character)] {
                guard let start = text.firstIndex(of: opening), let end = text.lastIndex(of: closing),
                    start < end,
                    let value = try? JSONDecoder().decode(type, from: Data(text[start...end].utf8))
                else { continue }
                return value
            }
        }
        return nil
    }

    /// A model that ignores the format mostly writes `Name: words`.
    private static func typedLines(in answer: String, hosts: [String]) -> [WrittenLine]? {
        let lines = answer.replacing(reasoning, with: "").trimmedLines.compactMap(TypedScript.turn)
            .filter { turn in hosts.contains { $0.nameKey == turn.name.nameKey } }
        return lines.count < 2 ? nil : lines.map { WrittenLine(speaker: $0.name, text: $0.words) }
    }

    private static func speakable(_ written: String, hosts: [String]) -> String? {
        var text = written.flattened.replacing(direction, with: "").withoutMarkdown.flattened
        if let turn = TypedScript.turn(in: text), hosts.contains(where: { $0.nameKey == turn.name.nameKey }) {
            text = turn.words
        }
        let words = hosts.reduce(text) { $0.replacing($1, with: "") }
        let isSpeech = words.count(where: \.isLetter) >= 2 && !text.contains(where: "{}".contains)
        // Without a full stop, a voice runs on as if there were more.
        if text.last?.isLetter == true || text.last?.isNumber == true {
            text += text.contains(.han) ? "。" : "."
        }
        return isSpeech && text.count <= ScriptLine.lengthLimit ? text : nil
    }
}
