import EarshotAPI
import SystemSupport

/// Writes with no language model: the hosts say the source's key sentences word for word, and ask each other
/// for them. So it cannot translate, and it cannot make anything up.
struct BuiltInWriter: Writer {
    let model: String? = nil
    private let threads = BlockingPool(name: "writing", threads: 1)

    init() {}

    func translate(titles: [String], into language: Language) -> [String] {
        titles
    }

    func write(_ assignment: SectionRequest) async throws -> [ScriptLine] {
        let material = assignment.evidence.material
        let passages = assignment.evidence.places(of: assignment.section.passages)
        if let foreign = passages.first(where: { material.language(ofPassage: $0) != assignment.language }) {
            throw Trouble(.otherLanguage, material.sources[material.passages[foreign].source].title)
        }
        return try await threads.run {
            var conversation = SectionDialogue(assignment)
            switch assignment.section.role {
            case .opening: conversation.open()
            case .body: conversation.discuss(KeySentences(for: assignment).turns())
            case .recap: conversation.recap()
            }
            return conversation.lines
        }
    }
}
