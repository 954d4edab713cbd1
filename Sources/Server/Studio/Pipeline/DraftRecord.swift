import EarshotAPI
import EarshotModel

/// An episode in the making: the draft that the listener sees, and what the studio must know to go on with it.
public struct DraftRecord: Codable, Equatable, Sendable {
    /// The version that can be heard.
    struct Edition: Codable, Equatable {
        let number: Int
        let draft: Draft
        /// For this one and all before it.
        let spoken: Milliseconds
    }

    public var draft: Draft
    var edition: Edition?
    /// Whether it goes through without a review.
    var isUnattended: Bool
    var usesBuiltInWriter = false
    /// The sections that are still to be written, or written again, in that order.
    var unwritten: [SectionID] = []
    var rewriteCount = 0
    /// How many times in a row the process has ended in the middle of a step.
    var interruptions = 0

    /// Throws an `APIError` if no episode could come of it.
    public init(
        _ id: ItemID, of input: EpisodeInput, recipe: Recipe, series: SeriesID? = nil, isUnattended: Bool
    ) throws {
        try input.check(for: recipe)
        draft = Draft(
            status: DraftStatus(id: id, title: input.workingTitle, series: series),
            recipe: try recipe.checked())
        self.isUnattended = isUnattended
        if let script = input.script { try adopt(TypedScript(script), titled: input.topic) }
    }

    var state: DraftStatus.State {
        get { draft.status.state }
        set { draft.status.state = newValue }
    }

    var stage: DraftStatus.Stage {
        get { draft.status.stage }
        set { draft.status.stage = newValue }
    }

    var language: Language { draft.recipe.language ?? .en }
    var lines: [ScriptLine] { draft.sections.flatMap(\.lines) }

    /// Whether some section still waits to be written for the first time.
    var hasBlankSections: Bool {
        draft.sections.contains { $0.lines.isEmpty && unwritten.contains($0.id) }
    }

    var hasScript: Bool { !lines.isEmpty && !hasBlankSections }

    /// A recap can only be written after what it recaps.
    mutating func planWriting() {
        let empty = draft.sections.filter(\.lines.isEmpty)
        unwritten = (empty.filter { $0.role != .recap } + empty.filter { $0.role == .recap }).map(\.id)
    }

    /// Brings up to date what follows from the sections, and marks a new revision.
    mutating func revise(with evidence: Evidence) {
        draft.revision += 1
        draft.passages = evidence.material.passages(citedBy: lines)
        draft.length =
            hasScript ? SpeakingRate.time(toSay: lines) : draft.plannedLengths(from: evidence).reduce(0, +)
    }

    private mutating func adopt(_ script: TypedScript, titled title: String?) throws {
        let text = script.sections.flatMap(\.lines).map(\.text).joined(separator: " ")
        guard let language = draft.recipe.language ?? Language(of: text) else {
            throw APIError(.scriptLanguageUnknown)
        }
        let voices = draft.recipe.hosts.map(\.voice)
        draft.status.title = (title ?? script.title ?? script.sections[0].lines[0].text).shortened(to: 80)
        draft.isOwnScript = true
        draft.recipe.language = language
        draft.recipe.hosts = script.speakers.enumerated().map {
            Host(name: $1, voice: voices.dropFirst($0).first ?? nil)
        }
        draft.sections = script.sections
        if draft.sections[0].title.isEmpty { draft.sections[0].title = draft.status.title }
        draft.length = SpeakingRate.time(toSay: lines)
        draft.recipe.minutes = Int(draft.length / 60_000) + 1
        finishScript()
    }
}
