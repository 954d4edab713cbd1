import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct SearchStateTests {
    var search = Search()
    var saved: SearchSnapshot?

    var titles: [String] { search.view.results?.results.map(\.title) ?? [] }

    /// Returns the effects other than saving.
    @discardableResult
    mutating func send(_ event: Search.Event) -> [Search.Effect] {
        search.handle(event).filter { effect in
            guard case .save(let snapshot) = effect else { return true }
            saved = snapshot
            return false
        }
    }

    @discardableResult
    mutating func type(_ text: String) -> [Search.Effect] {
        send(.edit(text, isComposing: false))
    }

    @Test mutating func itGoesFromEmptyToTypingToSubmittedAndBack() {
        #expect(search.view.stage == .empty && type(" \u{3000}").isEmpty && search.view.stage == .empty)
        #expect(type("月") == [.suggest("月", for: 1)] && search.view.stage == .typing)
        #expect(send(.submit) == [.fetchPage("月", in: .all, offset: 0, limit: 50, for: 2)])
        #expect(send(.choose(.albums)) == [.fetchPage("月", in: .albums, offset: 0, limit: 50, for: 3)])
        #expect(search.view.stage == .submitted && search.view.scope == .albums)
        #expect(type("月光") == [.suggest("月光", for: 4)] && search.view.stage == .typing)
        #expect(type("").isEmpty && search.view.stage == .empty && search.view.results == nil)
    }

    @Test mutating func anUnfinishedCompositionDoesNotSearch() {
        #expect(send(.edit("yue", isComposing: true)).isEmpty && send(.submit).isEmpty)
        #expect(search.view.text == "yue" && search.view.stage == .empty)
        #expect(type("月") == [.suggest("月", for: 1)])
        #expect(send(.edit("月g", isComposing: true)).isEmpty && type("月").isEmpty)
    }

    @Test(arguments: ["光", "e\u{301}", "👩‍👩‍👧", "𠮷", " "])
    mutating func theButtonDeletesOneCharacter(last: String) {
        type("月" + last)
        #expect(send(.deleteLast) == [.suggest("月", for: 2)])
    }

    @Test mutating func aStaleReplyNeverReplacesANewerOne() {
        type("a")
        type("ab")
        send(.answered(.of(["new"]), for: 2))
        send(.answered(.of(["old"]), for: 1))
        send(.failed(1))
        #expect(titles == ["new"] && search.view.isCurrent && !search.view.hasFailed)
    }

    @Test mutating func onlyTheChipsOfWhatIsTypedNowCanBeTapped() {
        type("月")
        send(.answered(.of(["月光"], next: ["光", "亮"]), for: 1))
        #expect(send(.append("光")) == [.suggest("月光", for: 2)])
        #expect(send(.append("亮")).isEmpty)
        #expect(titles == ["月光"] && !search.view.isCurrent)
    }

    @Test mutating func outsideServicesAreAskedOnlyAfterAPause() {
        send(.useOutsideServices(true))
        #expect(type("a") == [.suggest("a", for: 1), .wait(500, for: 2)])
        type("ab")
        #expect(send(.waited(2)).isEmpty)
        #expect(send(.waited(4)) == [.suggestOutside("ab", for: 4)])
        send(.suggested(["late"], for: 2))
        send(.suggested(["far"], for: 4))
        send(.answered(.of(["near"]), for: 3))
        #expect(titles == ["near"] && search.view.outside == ["far"])
    }

    @Test mutating func theOutsideScopeLastsUntilAnotherIsChosenOrSomethingIsTyped() {
        send(.useOutsideServices(true))
        for leave in [Search.Event.choose(.all), .edit("farther", isComposing: false)] {
            send(.searchOutside("far"))
            send(.refresh)
            #expect(search.view.isOutside && search.view.text == "far")
            send(leave)
            #expect(!search.view.isOutside)
        }
    }

    @Test mutating func pagesFollowEachOtherWithoutRepeats() {
        send(.recall("a"))
        send(.answered(.of(["1", "2"], total: 4), for: 1))
        #expect(
            send(.more) == [.fetchPage("a", in: .all, offset: 2, limit: 50, for: 2)] && send(.more).isEmpty)
        send(.answered(.of(["2", "3"], total: 3), for: 2))
        #expect(titles == ["1", "2", "3"] && !search.view.hasMore && send(.more).isEmpty)
    }

    @Test mutating func historyHoldsWhatWasSubmittedOrUsedAndCanBeRemoved() {
        type("never used")
        for text in ["a", " b  c ", "a"] { send(.recall(text)) }
        type("d")
        send(.usedResult)
        #expect(search.view.history == ["d", "a", "b c"])
        send(.forget("a"))
        #expect(saved?.history == ["d", "b c"])
        for number in 1...30 { send(.recall("\(number)")) }
        #expect(search.view.history.count == 20)
        send(.forgetAll)
        #expect(saved?.history == [])
    }

    @Test mutating func theLastSearchIsBackAfterARelaunchEvenOffline() throws {
        send(.recall("月"))
        send(.choose(.tracks))
        send(.answered(.of(["月光"]), for: 2))
        let before = search.view
        search = Search()
        send(.restore(try SearchSnapshot(json: JSON(parsing: #require(saved).json.bytes))))
        #expect(search.view == before)
        send(.refresh)
        send(.failed(1))
        #expect(titles == ["月光"] && search.view.hasFailed)

        send(.choose(.albums))
        send(.failed(2))
        #expect(search.view.results == nil && search.view.hasFailed)
        send(.choose(.tracks))
        send(.failed(3))
        #expect(titles == ["月光"])
    }

    @Test func resultsThatCountAsCurrentAlwaysAnswerWhatWasLastTyped() {
        forSeeds(300) { random in
            var search = Search()
            var asked: [(token: SearchToken, text: String)] = []
            for _ in 0..<60 {
                let reply = asked.isEmpty ? (token: 0, text: "") : random.pick(asked.suffix(4))
                let event: Search.Event = random.pick([
                    .edit(random.text(upTo: 3), isComposing: false), .deleteLast, .submit, .refresh, .more,
                    .append("a"),
                    .choose(random.pick(SearchScope.allCases)), .failed(reply.token),
                    .answered(.of([reply.text], total: 9, next: ["a"]), for: reply.token),
                ])
                for effect in search.handle(event) {
                    switch effect {
                    case .suggest(let text, let token), .fetchPage(let text, _, _, _, let token):
                        asked.append((token, text))
                    default: break
                    }
                }
                let view = search.view
                try #require(!view.isCurrent || view.results?.results.map(\.title) == [view.text])
            }
        }
    }
}
