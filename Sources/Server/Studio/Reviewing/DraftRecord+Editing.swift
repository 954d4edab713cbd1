import EarshotAPI
import ServerCore
import Text

extension DraftRecord {
    /// Takes the listener's version. Lines that are as they were keep their sources, and the rest are checked.
    mutating func apply(_ edit: DraftEdit, with evidence: Evidence) throws {
        guard edit.hosts.count == draft.recipe.hosts.count else {
            throw APIError(.badRequest, "An edit must have the same number of hosts as the draft.")
        }
        let hosts = draft.recipe.hosts
        let wasOutline = hasBlankSections
        draft.status.title = try Self.title(edit.title)
        draft.recipe.hosts = try edit.hosts.checked().named(in: language)
        draft.sections = try sections(of: edit, with: evidence)
        if !draft.isOwnScript { renameHosts(from: hosts) }

        switch stage {
        case .reading, .outlining:
            break
        case .writing where wasOutline:
            guard draft.sections.contains(where: { $0.role == .body }) else {
                throw APIError(.sectionNeeded)
            }
            planWriting()
        default:
            guard !lines.isEmpty else {
                throw APIError(.lineNeeded)
            }
            returnToScriptReview()
        }
        revise(with: evidence)
    }

    private func sections(of edit: DraftEdit, with evidence: Evidence) throws -> [ScriptSection] {
        var known = Dictionary(draft.sections.map { ($0.id, $0) }) { first, _ in first }
        try TypedScript.checkSize(
            of: edit.sections.map { typed in
                var section = ScriptSection(id: SectionID(rawValue: ""), role: .body, title: "")
                section.lines = typed.lines.map { ScriptLine(speaker: $0.speaker, text: $0.text) }
                return section
            })
        let earlier = Dictionary(lines.map { ($0.text, $0) }) { first, _ in first }
        let check = ClaimCheck(
            against: evidence, hosts: draft.recipe.hosts.map(\.name), title: draft.status.title)

        return try edit.sections.map { typed in
            let title = try Self.title(typed.title)
            var section =
                typed.id.flatMap { known.removeValue(forKey: $0) }
                ?? Outline(of: evidence, in: language).section(.unique(), about: title)
            guard typed.id != nil || !section.passages.isEmpty || !typed.lines.isEmpty else {
                throw APIError(.titleNotInSources(title: title))
            }
            section.title = title
            section.lines = try typed.lines.compactMap { line in
                guard let text = line.text.flattened.nonEmpty else { return nil }
                guard draft.recipe.hosts.indices.contains(line.speaker), text.count <= ScriptLine.lengthLimit
                else {
                    throw APIError(.invalidLine(limit: ScriptLine.lengthLimit))
                }
                if let same = earlier[text] {
                    return ScriptLine(
                        speaker: line.speaker, text: text, passages: same.passages, doubt: same.doubt)
                }
                return draft.isOwnScript
                    ? ScriptLine(speaker: line.speaker, text: text)
                    : check.checked(text, by: line.speaker, claimed: section.passages)
            }
            return section
        }
    }

    /// A host who gets a new name also gives that one. Lines that cite a source are about other people.
    private mutating func renameHosts(from earlier: [Host]) {
        let changes = zip(earlier, draft.recipe.hosts).filter { $0.name != $1.name && $0.name.count > 1 }
        let names = Dictionary(changes.map { ($0.name, $1.name) }) { first, _ in first }
        guard !names.isEmpty else { return }
        let anyName = Pattern(#"(?<![A-Za-z])(?:\#(Pattern.anyOf(names.keys)))(?![A-Za-z])"#)
        for section in draft.sections.indices {
            for (place, line) in draft.sections[section].lines.enumerated() where line.passages.isEmpty {
                draft.sections[section].lines[place].text = line.text.replacing(anyName) {
                    names[$0[0]] ?? $0[0]
                }
            }
        }
    }

    static func title(_ typed: String) throws(APIError) -> String {
        guard let title = typed.flattened.nonEmpty, title.count <= NewEpisode.topicLengthLimit else {
            throw APIError(.titleLength(limit: NewEpisode.topicLengthLimit))
        }
        return title
    }
}
