import EarshotAPI
import EarshotModel
import SystemSupport
import TestSupport
import Testing

@testable import Studio

@Suite struct BuiltInWriterTests {
    /// Many chapters of sentences that are all different.
    static func book(seed: Int, chapters: Int) -> String {
        var random = Seeded(seed)
        func word() -> String {
            (0..<3).map { _ in random.pick(["ka", "lo", "mi", "ru", "ten", "vo", "zu"]) }.joined()
        }
        func sentence() -> String {
            "The \(word()) \(word()) is a \(word()) that was made for the \(word()) of \(word())."
        }
        return (0..<chapters).map { _ in
            "## On \(word()) \(word())\n\n"
                + (0..<random.number(5...60)).map { _ in sentence() }.joined(separator: " ")
        }.joined(separator: "\n\n")
    }

    func expectNothingTwice(in draft: Draft, by desk: SampleSources) {
        let lines = draft.sections.flatMap(\.lines).map(\.text)
        for phrase in StockPhrases.phrases(in: desk.language).values.joined() {
            #expect(lines.count { StockPhrases.isUsed(phrase, in: $0) } <= 1, "\(phrase)")
        }
        let told = draft.sections.filter { $0.role == .body }.flatMap(\.lines).flatMap(\.text.sentences)
        #expect(Set(told).count == told.count)
    }

    @Test(arguments: ["tides.md", "dujiangyan.md"] as [FilePath], Recipe.Format.allCases)
    func itIsADialogueInWhichEveryFactIsTheSourcesOwn(article: FilePath, format: Recipe.Format) async throws {
        let desk = try SampleSources(article)
        let draft = try await desk.script(minutes: 3, format: format)
        let lines = draft.sections.flatMap(\.lines)
        #expect(draft.sections.first?.lines.contains { $0.text.contains(desk.title) } == true)
        #expect(draft.sections.last?.lines.contains { !$0.passages.isEmpty } == true)
        #expect(zip(lines, lines.dropFirst()).count { $0.speaker != $1.speaker } * 10 >= lines.count * 7)
        #expect((144_000...216_000).contains(SpeakingRate.time(toSay: lines)))
        for line in draft.sections.filter({ $0.role == .body }).flatMap(\.lines) where !line.passages.isEmpty
        {
            #expect(line.text.sentences.allSatisfy(desk.text(of: line.passages).contains))
        }
        expectNothingTwice(in: draft, by: desk)
    }

    @Test(arguments: [("tides.md", "a storm surge"), ("dujiangyan.md", "飞沙堰")] as [(FilePath, String)])
    func itAsksAboutThisSource(article: FilePath, subject: String) async throws {
        let lines = try await SampleSources(article).script(minutes: 5).sections.flatMap(\.lines)
        let question = try #require(lines.firstIndex { $0.passages.isEmpty && $0.text.contains(subject) })
        #expect(lines[question + 1].text.lowercased().hasPrefix(subject))
        #expect(lines[question + 1].speaker != lines[question].speaker)
    }

    @Test func aQuestionNeverTakesAClauseForAThing() throws {
        let desk = try SampleSources("tides.md")
        let subjects = desk.evidence.statements.indices.flatMap(desk.evidence.subjects)
        #expect(subjects.contains("the Bay of Fundy") && subjects.contains("William Thomson"))
        #expect(
            !subjects.contains { subject in
                ["pulls", "turns", "loses", "grows"].contains(where: subject.contains)
            })
    }

    @Test(arguments: [1, 8, 30, 60])
    func aLongSourceGivesTheLengthAskedForAndNoStockPhraseTwice(minutes: Int) async throws {
        let desk = try SampleSources(text: Self.book(seed: minutes, chapters: minutes + 5))
        let draft = try await desk.script(minutes: minutes)
        let length = Double(SpeakingRate.time(toSay: draft.sections.flatMap(\.lines))) / 60_000
        #expect(abs(length / Double(minutes) - 1) < 0.2)
        expectNothingTwice(in: draft, by: desk)
    }

    @Test func aShortSourceIsNotPaddedOut() async throws {
        let desk = try SampleSources("tides.md")
        let draft = try await desk.script(minutes: 30)
        #expect(SpeakingRate.time(toSay: draft.sections.flatMap(\.lines)) < 7 * 60_000)
        expectNothingTwice(in: draft, by: desk)
    }

    @Test func writingASectionAgainGivesAnother() async throws {
        let desk = try SampleSources("tides.md")
        var draft = try await desk.script(minutes: 2)
        let before = draft.sections[1].lines
        draft.sections[1].lines = try await desk.write(1, of: draft)
        #expect(
            draft.sections[1].lines.filter { !$0.passages.isEmpty } != before.filter { !$0.passages.isEmpty })
        expectNothingTwice(in: draft, by: desk)
    }

    @Test func textWithNoPunctuationIsNotSearchedForSubjects() throws {
        let desk = try SampleSources(text: try Places.article("dujiangyan.md").filter(\.isLetter))
        #expect(desk.evidence.subjects(of: 0).isEmpty)
        #expect(desk.outline(minutes: 3).sections.contains { $0.role == .body })
    }

    @Test func aTitlePageIsPassedOver() throws {
        let front = "# Tides\n\n## Legal\n\nCopyright 2020 by ann@example.com. All rights reserved.\n\n"
        let body = try Places.article("tides.md").replacing("# How Tides Work", with: "## Causes")
        let titles = try SampleSources(text: front + body).outline(minutes: 5).sections.map(\.title)
        #expect(Array(titles.prefix(3)) == ["Opening", "Causes", "Coasts and bays"])
    }
}
