import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct EditableDraftTests {
    private let saved = ModelStudio().content

    private func edited(_ changes: EditableDraft.Change...) -> EditableDraft {
        var draft = saved
        for change in changes { draft.apply(change) }
        return draft
    }

    @Test func aLineMovesWithinItsSectionAndThenIntoTheNext() {
        #expect(edited(.moveLine("a", direction: 1)).outline == "b a|c|d")
        #expect(edited(.moveLine("b", direction: 1)).outline == "a|b c|d")
        #expect(edited(.moveLine("c", direction: -1)).outline == "a b c||d")
        #expect(edited(.moveLine("a", direction: -1), .moveLine("d", direction: 1)) == saved)
    }

    @Test func aNewLineGoesToTheHostWhoseTurnItIs() {
        let speakers = (0...2).map { place in
            edited(.addLine(key: "new", section: "opening", place: place)).sections[0].lines[place].speaker
        }
        #expect(speakers == [0, 1, 0])
        #expect(
            edited(.changeSpeaker("a"), .changeSpeaker("b")).lines.map(\.speaker) == [1, 0, 0, 0])
    }

    @Test func aNewSectionGoesBeforeTheRecap() {
        let added = EditableDraft.Change.addSection(key: "new", title: "Moons")
        #expect(edited(added).sections.map(\.key) == ["opening", "body", "new", "recap"])
        #expect(edited(.removeSection("recap"), added).sections.map(\.key) == ["opening", "body", "new"])
    }

    @Test func whatWasRemovedComesBackOnce() {
        let section = EditableDraft.Change.insertSection(saved.sections[1], place: 1)
        #expect(edited(.removeSection("body"), section, section) == saved)
        let line = EditableDraft.Change.insertLine(saved.lines[0], section: "opening", place: 0)
        #expect(edited(.removeLine("a"), line, line) == saved)
    }

    @Test func aSubmissionIsSingleSpacedAndHasNoEmptyLines() {
        let draft = edited(.setText("a", text: " two\n\u{3000}words "), .setText("b", text: " \t"))
        #expect(draft.submission(replacing: saved).outline == "two words|c|d")
    }

    @Test func aBlankTitleStaysAsItWas() {
        let draft = edited(.setTitle(" "), .renameSection("body", title: ""))
        #expect(draft.submission(replacing: saved).title == "Tides")
        #expect(draft.agrees(with: saved))
    }

    @Test func onlyWordsSpeakersAndOrderMakeADifference() {
        #expect(
            edited(.setText("a", text: "a "), .addLine(key: "new", section: "body", place: 0)).agrees(
                with: saved))
        #expect(!edited(.setText("a", text: "A")).agrees(with: saved))
        #expect(!edited(.changeSpeaker("a")).agrees(with: saved))
        #expect(!edited(.moveSection("body", place: 0)).agrees(with: saved))
        #expect(!edited(.setHosts([.init(name: "Ann", voice: "v"), .init(name: "Bo")])).agrees(with: saved))
    }

    @Test func mergingTakesTheServersWordsOnlyWhereNothingWasTypedSince() {
        let sent = edited(.setText("a", text: "one "))
        var now = sent
        now.apply(.setText("b", text: "typed since"))
        var reply = sent.submission(replacing: saved)
        reply.apply(.setText("b", text: "mended"))
        reply.apply(.setText("c", text: "mended"))
        now.merge(reply, inReplyTo: sent)
        #expect(now.lines.map(\.text) == ["one ", "typed since", "mended", "d"])
    }

    @Test func mergingMatchesNoLinesIfTheServerHasAnotherNumberOfThem() {
        var now = saved
        now.merge(edited(.removeLine("a")), inReplyTo: saved)
        #expect(now == saved)
    }
}
