import Documents
import EarshotAPI
import EarshotModel
import SystemSupport
import TestSupport

@testable import Studio

/// One source, read and ready to be written from.
struct SampleSources {
    let evidence: Evidence
    let language: Language
    let title: String

    init(text: String) throws {
        let document = Document(text: text)
        var material = SourceMaterial()
        title = document.title ?? "Notes"
        try material.add(document, as: SourceNote(title: title, address: nil))
        evidence = Evidence(material, topic: nil)
        language = Language(of: text) ?? .en
    }

    init(_ article: FilePath) throws {
        try self.init(text: Places.article(article))
    }

    func check(_ line: String, claiming passages: [PassageID] = []) -> ScriptLine {
        ClaimCheck(against: evidence, hosts: ["Maya", "Theo"], title: title).checked(
            line, by: 0, claimed: passages)
    }

    func text(of passages: [PassageID]) -> String {
        evidence.places(of: passages).map(evidence.text).joined(separator: " ")
    }

    func outline(minutes: Int, format: Recipe.Format = .deepDive) -> Draft {
        var recipe = Recipe()
        recipe.minutes = minutes
        recipe.format = format
        recipe.language = language
        recipe.hosts = [Host(name: "Maya"), Host(name: "Theo")]
        var draft = Draft(
            status: DraftStatus(id: ItemID(rawValue: "e"), title: title, series: nil), recipe: recipe)
        draft.sections = Outline(of: evidence, in: language).sections(forMinutes: minutes)
        return draft
    }

    func script(minutes: Int, format: Recipe.Format = .deepDive) async throws -> Draft {
        var draft = outline(minutes: minutes, format: format)
        for place in draft.sections.indices {
            draft.sections[place].lines = try await write(place, of: draft)
        }
        return draft
    }

    func write(_ place: Int, of draft: Draft) async throws -> [ScriptLine] {
        try await BuiltInWriter().write(
            SectionRequest(evidence: evidence, draft: draft, place: place, isUnattended: false))
    }
}
