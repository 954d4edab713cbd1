import EarshotModel

@testable import EarshotCore

/// The server's side of one draft. Like the real one, it knows no keys and refuses an edit of an old revision.
struct ModelStudio {
    private(set) var revision = 0
    var state = "reviewingScript"
    var hasScript = true
    private(set) var content: EditableDraft
    private var lastNumber: RequestToken = 0

    /// An opening with the lines "a" and "b", a body with "c", and a recap with "d". Each text is its line's key.
    init() {
        func section(_ role: SectionRole, _ texts: [String]) -> EditableDraft.Section {
            var section = EditableDraft.Section(key: role.rawValue, role: role, title: role.rawValue)
            section.id = role.rawValue
            section.lines = texts.enumerated().map { EditableDraft.Line(key: $1, speaker: $0 % 2, text: $1) }
            return section
        }
        content = EditableDraft(
            title: "Tides", hosts: [.init(name: "Ann"), .init(name: "Bo")],
            sections: [section(.opening, ["a", "b"]), section(.body, ["c"]), section(.recap, ["d"])])
    }

    mutating func version() -> DraftVersion {
        DraftVersion(
            token: nextNumber(), revision: revision, state: state,
            isReviewingOutline: state == "reviewingOutline", hasScript: hasScript, content: content)
    }

    /// `nil` if the draft has changed since that revision. It doubts each line with a digit in it.
    mutating func save(_ edit: EditableDraft, revision: Int) -> DraftVersion? {
        guard revision == self.revision else { return nil }
        self.revision += 1
        var saved = edit
        for index in saved.sections.indices {
            let id = saved.sections[index].id ?? "section\(nextNumber())"
            saved.sections[index].id = id
            saved.sections[index].key = id
            saved.sections[index].lines = saved.sections[index].lines.map { checked($0) }
        }
        content = saved
        return version()
    }

    /// As another device would.
    mutating func edit(_ change: EditableDraft.Change) -> DraftVersion {
        var edited = content
        edited.apply(change)
        return save(edited.submission(replacing: content), revision: revision) ?? version()
    }

    /// A new revision with the same words, as when a voice has been chosen for it.
    mutating func touch() -> DraftVersion {
        revision += 1
        return version()
    }

    private mutating func checked(_ line: EditableDraft.Line) -> EditableDraft.Line {
        var checked = EditableDraft.Line(key: "line\(nextNumber())", speaker: line.speaker, text: line.text)
        checked.passages = ["passage"]
        if line.text.contains(where: \.isNumber) { checked.doubt = .init(kind: .number, terms: [line.text]) }
        return checked
    }

    private mutating func nextNumber() -> RequestToken {
        lastNumber += 1
        return lastNumber
    }
}

extension EditableDraft {
    var lines: [Line] { sections.flatMap(\.lines) }

    /// All that the listener has written, without keys, ids, checks or spacing.
    var words: [String] {
        let clean = submission(replacing: self)
        let parts = clean.sections.flatMap { [$0.title] + $0.lines.map { "\($0.speaker): \($0.text)" } }
        return [clean.title] + clean.hosts.map(\.name) + parts
    }

    /// The texts of the lines, by section, as in "a b|c|d".
    var outline: String {
        sections.map { $0.lines.map(\.text).joined(separator: " ") }.joined(separator: "|")
    }
}
