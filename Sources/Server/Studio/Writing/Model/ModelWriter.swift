import EarshotAPI
import EarshotModel
import SystemSupport
import Text
import WebServices

/// Has a language model write each section from that section's passages, and believes none of it unchecked.
struct ModelWriter: Writer {
    /// For one answer that can be used.
    private static let attemptLimit = 3
    /// Small models lose the thread of anything longer, so a long section is written in rounds.
    private static let roundLength: Milliseconds = 90_000
    private static let spareRounds = 3

    private let chat: ChatService
    /// For choosing passages and checking lines, which takes a while with a long source.
    private let threads = BlockingPool(name: "checking", threads: 1)

    var model: String? { chat.model }

    init(chat: ChatService) {
        self.chat = chat
    }

    /// A title that cannot be had stays as it is: the listener can change it, and it is never spoken.
    func translate(titles: [String], into language: Language) async throws -> [String] {
        let answer = try await chat.complete(ModelPrompt.translating(titles, into: language))
        guard let translated = ModelReply.titles(in: answer.text), translated.count == titles.count else {
            return titles
        }
        return zip(titles, translated).map {
            Language(of: $1) == language ? $1.flattened.shortened(to: 100) : $0
        }
    }

    func write(_ assignment: SectionRequest) async throws -> [ScriptLine] {
        var section = try await threads.run { SectionInProgress(assignment) }
        let isBody = assignment.section.role == .body
        let rounds = isBody ? Int(assignment.length / Self.roundLength) + 1 + Self.spareRounds : 1

        for _ in 0..<rounds where !section.isLongEnough {
            let prompt = try await threads.run { [section] in
                ModelPrompt(
                    for: assignment, after: section.lines, lasting: min(section.timeLeft, Self.roundLength),
                    contextTokens: chat.contextTokens)
            }
            guard !prompt.passages.isEmpty else { break }
            do {
                section.add(
                    try await revised(newLines(for: prompt, in: section), prompt: prompt, in: section))
            } catch let trouble as Trouble where trouble.kind == .emptyOutput && !section.lines.isEmpty {
                break  // It has no more to say, and later sections make up the time.
            }
        }
        return section.finished()
    }

    /// Has the model write a few lines, with the chances that a section gives it. Throws the `Trouble` if it cannot.
    func tryOut() async throws {
        let hosts = ["Ann", "Ben"]
        var fault = Trouble.Kind.emptyOutput
        for attempt in 0..<Self.attemptLimit {
            let answer = try await chat.complete(ModelPrompt.trial(by: hosts, attempt: attempt))
            let lines = ModelReply.lines(in: answer.text, hosts: hosts)
            if !answer.isCutOff, lines?.isEmpty == false { return }
            fault = answer.isCutOff ? .cutOffOutput : lines == nil ? .malformedOutput : .emptyOutput
        }
        throw Trouble(fault, chat.model)
    }

    private func newLines(for prompt: ModelPrompt, in section: SectionInProgress) async throws -> [ScriptLine]
    {
        var fault: Trouble.Kind?
        for attempt in 0..<Self.attemptLimit {
            let answer = try await chat.complete(prompt.request(attempt: attempt, after: fault))
            let lines = ModelReply.lines(in: answer.text, hosts: prompt.hosts)
            let fresh = try await threads.run { section.withoutRepeats(lines ?? []) }
            if answer.isCutOff {
                fault = .cutOffOutput
            } else if lines == nil, !answer.text.flattened.isEmpty {
                fault = .malformedOutput
            } else if fresh.isEmpty {
                fault = .emptyOutput
            } else if case let kept = fresh.filter({ Language(of: $0.text) == prompt.language }),
                kept.count * 2 > fresh.count,
                Language(of: kept.map(\.text).joined(separator: " ")) == prompt.language
            {
                return try await threads.run { kept.map { section.checked($0, from: prompt) } }
            } else {
                fault = .offLanguageOutput
            }
        }
        throw Trouble(fault ?? .emptyOutput, chat.model)
    }

    /// Has each unsupported line written once more. One that is no better stays as it was, with its doubt.
    private func revised(
        _ lines: [ScriptLine], prompt: ModelPrompt, in section: SectionInProgress
    ) async throws -> [ScriptLine] {
        var lines = lines
        for place in lines.indices where lines[place].isUnsupported {
            let answer = try await chat.complete(prompt.request(toCorrect: lines[place]))
            guard !answer.isCutOff, let text = ModelReply.correction(in: answer.text, hosts: prompt.hosts),
                Language(of: text) == prompt.language
            else { continue }
            let attempt = ModelReply.Line(speaker: lines[place].speaker, text: text, passages: [])
            var others = lines
            others.remove(at: place)
            let line = try await threads.run { [others] in
                section.withoutRepeats([attempt], orOf: others).first.map {
                    section.checked($0, from: prompt)
                }
            }
            if let line, !line.isUnsupported, text.isQuestion == lines[place].text.isQuestion {
                lines[place] = line
            }
        }
        return lines
    }
}

extension ScriptLine {
    /// A translation is doubted only because it cannot be checked.
    var isUnsupported: Bool { doubt != nil && doubt?.kind != .translated }
}
