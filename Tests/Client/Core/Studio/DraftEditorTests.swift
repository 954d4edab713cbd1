import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

/// An editor and its server, with the request between them held until the test delivers it.
private struct EditingSession {
    var studio = ModelStudio()
    private(set) var editor: DraftEditor
    private(set) var request: (content: EditableDraft, revision: Int)?
    private(set) var outcomes: [DraftEditor.Failure?] = []
    /// What a launch would find.
    private(set) var stored: (base: DraftVersion, content: EditableDraft)?
    private(set) var saveCount = 0

    init(state: String = "reviewingScript", hasScript: Bool = true) {
        studio.state = state
        studio.hasScript = hasScript
        editor = DraftEditor(base: studio.version())
    }

    mutating func send(_ event: DraftEditor.Event) {
        for effect in editor.handle(event) {
            switch effect {
            case .send(let content, let revision):
                #expect(request == nil, "two edits are on their way at once")
                request = (content, revision)
            case .finishSave(let token, let failure):
                #expect(token == RequestToken(outcomes.count), "saves finish in order, and once")
                outcomes.append(failure)
            case .storeChanges: stored = (editor.base, editor.content)
            case .forgetChanges: stored = nil
            }
        }
    }

    mutating func type(_ text: String, in line: String) {
        send(.change(.setText(line, text: text)))
    }

    mutating func save() {
        saveCount += 1
        send(.save(RequestToken(saveCount - 1)))
    }

    /// The shell reads the draft again if the server refuses the edit.
    mutating func deliver(losingReply: Bool = false) {
        guard let request = request.take() else { return }
        let reply = studio.save(request.content, revision: request.revision)
        if !losingReply { hear() }
        send(reply.flatMap { losingReply ? nil : .sent($0) } ?? .notSent(isGone: false))
    }

    mutating func fail(isGone: Bool = false) {
        if request.take() != nil { send(.notSent(isGone: isGone)) }
    }

    mutating func hear() {
        let version = studio.version()
        send(.received(version))
    }

    mutating func editElsewhere(_ change: EditableDraft.Change) {
        _ = studio.edit(change)
        hear()
    }

    mutating func relaunch() {
        while request != nil { fail() }
        editor = DraftEditor(base: stored?.base ?? studio.version(), unsaved: stored?.content)
    }
}

@Suite struct DraftEditorTests {
    @Test func aChangeIsStoredUntilTheServerHasIt() {
        var session = EditingSession()
        session.type("in 1969", in: "a")
        session.save()
        #expect(session.stored?.content.outline == "in 1969 b|c|d")
        session.deliver()
        #expect(session.studio.content.outline == "in 1969 b|c|d")
        #expect(session.stored == nil)
        #expect(session.outcomes == [nil])
    }

    @Test func theServersChecksArriveWithoutChangingKeys() {
        var session = EditingSession()
        session.type("in 1969", in: "c")
        session.send(.change(.addLine(key: "empty", section: "body", place: 0)))
        session.send(.change(.addSection(key: "new", title: "Moons")))
        session.save()
        session.deliver()
        let content = session.editor.content
        #expect(content.lines.map(\.key) == ["a", "b", "empty", "c", "d"])
        #expect(content.lines.filter { $0.doubt != nil }.map(\.key) == ["c"])
        #expect(content.sections[2].key == "new")
        #expect(content.sections[2].id == session.studio.content.sections[2].id)
    }

    @Test func whatIsTypedDuringASaveIsKeptAndSentNext() {
        var session = EditingSession()
        session.type("one", in: "a")
        session.save()
        session.type("one two", in: "a")
        session.save()
        session.deliver()
        #expect(session.editor.content.outline == "one two b|c|d")
        #expect(session.request?.revision == 1)
        session.deliver()
        #expect(session.studio.content.outline == "one two b|c|d")
        #expect(session.outcomes == [nil, nil])
    }

    @Test func aChangeOfNoConsequenceIsNotSent() {
        var session = EditingSession()
        session.type("a ", in: "a")
        session.save()
        #expect(session.request == nil)
        #expect(!session.editor.isEdited)
        #expect(session.editor.content.lines[0].text == "a ")
    }

    @Test func aFailureShowsUntilASaveSucceeds() {
        var session = EditingSession()
        session.type("mine", in: "a")
        session.save()
        session.fail()
        #expect(session.editor.failure == .request)
        session.relaunch()
        session.save()
        session.deliver()
        #expect(session.studio.content.outline == "mine b|c|d")
        #expect(session.outcomes == [.request, nil])
        #expect(session.editor.failure == nil)
    }

    @Test func anEditWhoseReplyWasLostIsRecognised() {
        var session = EditingSession()
        session.type("mine", in: "a")
        session.save()
        session.deliver(losingReply: true)
        session.hear()
        #expect(session.editor.conflict == nil)
        #expect(session.stored == nil)
    }

    @Test func withNoChangesAVersionFromElsewhereIsTaken() {
        var session = EditingSession()
        session.editElsewhere(.setText("b", text: "theirs"))
        #expect(session.editor.content.outline == "a theirs|c|d")
    }

    @Test func aNewRevisionWithTheSameWordsIsNoConflict() {
        var session = EditingSession()
        session.type("mine", in: "a")
        session.save()
        _ = session.studio.touch()
        session.deliver()
        session.deliver()
        #expect(session.studio.content.outline == "mine b|c|d")
        #expect(session.outcomes == [nil])
    }

    @Test(arguments: [(true, "mine b|c|d"), (false, "a theirs|c|d")])
    func theListenerSettlesAConflict(keepsMine: Bool, outline: String) {
        var session = EditingSession()
        session.type("mine", in: "a")
        session.editElsewhere(.setText("b", text: "theirs"))
        session.save()
        #expect(session.outcomes == [.conflict])
        #expect(session.editor.content.outline == "mine b|c|d")

        session.send(keepsMine ? .keepMine : .takeTheirs)
        session.save()
        session.deliver()
        #expect(session.editor.content.outline == outline)
        #expect(session.studio.content.outline == outline)
    }

    @Test func anOutlineThatWasApprovedElsewhereIsPastEditing() {
        var session = EditingSession(state: "reviewingOutline", hasScript: false)
        session.send(.change(.setTitle("Mine")))
        session.studio.state = "working"
        session.editElsewhere(.setTitle("Theirs"))
        #expect(session.editor.content.title == "Theirs")
        #expect(session.stored == nil)
    }

    @Test func changesToADeletedDraftAreForgotten() {
        var session = EditingSession()
        session.type("mine", in: "a")
        session.save()
        session.fail(isGone: true)
        #expect(session.stored == nil)
        #expect(session.outcomes == [.request])
    }

    /// Only the listener's own choice may undo what they have typed, and both sides end with the same words.
    @Test func noHistoryLosesAChange() {
        forSeeds(300) { random in
            var session = EditingSession()
            for step in 0..<60 {
                let before = session.editor
                let event = random.number(0...11)
                switch event {
                case 0...3: session.send(.change(Self.change(to: before.content, key: "\(step)", &random)))
                case 4, 5: session.save()
                case 6, 7: session.deliver(losingReply: random.chance(20))
                case 8: session.fail()
                case 9: session.editElsewhere(Self.change(to: session.studio.content, key: "new", &random))
                case 10: session.hear()
                default: session.relaunch()
                }
                let after = session.editor
                if event > 3, before.isEdited {
                    try #require(after.content.words == before.content.words, "a change was undone")
                }
                try #require(session.stored?.content == (after.isEdited ? after.content : nil))
                try #require(Set(after.content.lines.map(\.key)).count == after.content.lines.count)
            }

            while session.request != nil { session.deliver() }
            session.hear()
            if session.editor.conflict != nil { session.send(random.chance(50) ? .keepMine : .takeTheirs) }
            session.save()
            session.deliver()
            try #require(!session.editor.isEdited)
            try #require(session.editor.content.agrees(with: session.studio.content))
            try #require(session.outcomes.count == session.saveCount)
        }
    }

    private static func change(
        to draft: EditableDraft, key: String, _ random: inout Seeded
    ) -> EditableDraft.Change {
        let line = random.pick(draft.lines.map(\.key) + ["gone"])
        let section = random.pick(draft.sections.map(\.key) + ["gone"])
        let place = random.number(-1...4)
        let words = random.pick(["one", "one ", " two  words", "1969", "月光"])
        return random.pick([
            .setTitle(words), .setHosts([.init(name: words), .init(name: "Bo")]),
            .addSection(key: key, title: words), .renameSection(section, title: words),
            .moveSection(section, place: place), .removeSection(section),
            .addLine(key: key, section: section, place: place), .setText(line, text: words),
            .setText(line, text: " "), .changeSpeaker(line), .moveLine(line, direction: place),
            .removeLine(line),
        ])
    }
}
