import EarshotAPI
import EarshotModel

/// Turns an outline into dialogue, one section at a time.
protocol Writer: Sendable {
    /// The language model's name, if it is one.
    var model: String? { get }

    /// Titles in the episode's language, for sections whose own are in another.
    func translate(titles: [String], into language: Language) async throws -> [String]

    func write(_ assignment: SectionRequest) async throws -> [ScriptLine]
}

/// One section to write, and all that surrounds it.
struct SectionRequest: Sendable {
    let evidence: Evidence
    let draft: Draft
    /// A place in the draft's sections. If that one has lines already, they are to be replaced by others.
    let place: Int
    /// With no review to flag them in, lines that the sources do not support are left out.
    let isUnattended: Bool

    init(evidence: Evidence, draft: Draft, place: Int, isUnattended: Bool) {
        self.evidence = evidence
        self.draft = draft
        self.place = place
        self.isUnattended = isUnattended
    }

    var section: ScriptSection { draft.sections[place] }
    var language: Language { draft.recipe.language ?? .en }
    var hosts: [String] { draft.recipe.hosts.map(\.name) }
    var body: [ScriptSection] { draft.sections.filter { $0.role == .body } }

    /// What the other sections say.
    var otherLines: [ScriptLine] {
        draft.sections.filter { $0.id != section.id }.flatMap(\.lines)
    }

    /// How long it should be. What earlier sections fell short by, or ran over, is shared among the later ones.
    var length: Milliseconds {
        let lengths = draft.plannedLengths(from: evidence)
        return section.lines.isEmpty ? lengths[place] : max(lengths[place], 15_000)
    }
}

extension Draft {
    /// Each section's length: as it is written, or else its share of the time that is left.
    ///
    /// No section is planned longer than its passages can fill, so a short source gives a short episode.
    func plannedLengths(from evidence: Evidence) -> [Milliseconds] {
        let total = Milliseconds(recipe.minutes) * 60_000
        var lengths = sections.map { section in
            guard section.lines.isEmpty else { return SpeakingRate.time(toSay: section.lines) }
            return switch section.role {
            case .opening: min(total / 6, 18_000)
            case .recap: min(total / 3, max(total / 8, 20_000), 30_000)
            case .body: 0
            }
        }
        let open = sections.indices.filter { lengths[$0] == 0 }.map { place in
            let passages = evidence.places(of: sections[place].passages)
            return (place: place, room: passages.reduce(0) { $0 + evidence.time(ofPassage: $1) } * 11 / 10)
        }
        var left = total - lengths.reduce(0, +)
        for (count, section) in open.sorted(by: { $0.room < $1.room }).enumerated() {
            lengths[section.place] = min(max(left / Milliseconds(open.count - count), 15_000), section.room)
            left -= lengths[section.place]
        }
        return lengths
    }
}
