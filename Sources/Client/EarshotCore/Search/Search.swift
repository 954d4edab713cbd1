import EarshotModel

/// Tells one request from all others, so that a late reply to an earlier one can be ignored.
public typealias SearchToken = Int64

/// The search field, what stands below it, and when to ask the server.
public struct Search: Sendable {
    public enum Event: Sendable {
        case restore(_ snapshot: SearchSnapshot)
        /// Whether the owner has switched on any service that can be searched.
        case useOutsideServices(_ isOn: Bool)
        /// The field's whole text. While an input method is composing, that is not yet what the listener means.
        case edit(_ text: String, isComposing: Bool)
        /// A tap on a next-character chip.
        case append(_ text: String)
        /// A tap on a word's chip.
        case complete(_ word: String)
        case deleteLast
        case submit
        case choose(_ scope: SearchScope)
        /// Submits this text to the outside service, whose results the shell fetches itself.
        case searchOutside(_ text: String)
        /// The end of the results has come into view.
        case more
        /// A result has been opened or played, so the search was worth remembering.
        case usedResult
        /// A tap on an earlier search.
        case recall(_ text: String)
        case forget(_ text: String)
        case forgetAll
        /// Undoes forgetting.
        // codec: ignore
        case bringBack([String])
        /// Asks again: the screen has opened, the library has changed, or the last try failed.
        case refresh
        case answered(_ results: SearchResults, for: SearchToken)
        /// Answers `suggestOutside`. A failure needs no answer.
        case suggested(_ texts: [String], for: SearchToken)
        case failed(_ token: SearchToken)
        case waited(_ token: SearchToken)
    }

    /// Each request is answered with `answered` or `failed`.
    public enum Effect: Equatable, Sendable {
        case suggest(_ text: String, for: SearchToken)
        case suggestOutside(_ text: String, for: SearchToken)
        // codec: in as scope
        case fetchPage(_ text: String, in: SearchScope, offset: Int, limit: Int, for: SearchToken)
        /// Answer with `waited`.
        case wait(_ milliseconds: Milliseconds, for: SearchToken)
        /// Keep this for `restore` at the next launch.
        case save(_ snapshot: SearchSnapshot)
    }

    public enum Stage: String, NamedCases {
        public static let typeName = "SearchStage"

        case empty
        case typing
        case submitted
    }

    /// What the results are the answer to.
    struct Question: Equatable, Sendable {
        var text = ""
        /// `nil` while typing.
        var scope: SearchScope?

        var stage: Stage { text.singleSpaced.isEmpty ? .empty : scope == nil ? .typing : .submitted }
    }

    private enum Request: Equatable {
        case none
        case waiting(SearchToken, offset: Int)
        case failed
    }

    static let pageSize = 50
    /// The most that one request may ask for.
    static let pageLimit = 1000
    /// How long typing must pause before services outside this server are asked.
    static let pause: Milliseconds = 500

    private var question = Question()
    /// The field's text while an input method is composing.
    private var composition: String?
    /// The last results stay in view until the next arrive, so that the list does not flicker.
    private var answer: (question: Question, results: SearchResults)?
    private var request = Request.none
    private var outside: (token: SearchToken, texts: [String])?
    /// Whether what has been submitted is shown as the outside service answers it.
    private var isOutside = false
    private var usesOutsideServices = false
    private var history = SearchHistory()
    private var lastToken: SearchToken = 0

    public init() {}

    public var view: SearchView {
        let results = request == .failed ? current : answer?.results
        return SearchView(
            text: composition ?? question.text, stage: question.stage, scope: question.scope ?? .all,
            results: results, isCurrent: current != nil,
            hasMore: (results?.results.count ?? 0) < (results?.total ?? 0),
            hasFailed: request == .failed, offersOutside: usesOutsideServices,
            isOutside: isOutside && usesOutsideServices, outside: outside?.texts ?? [],
            history: history.queries,
            chips: question.stage == .typing ? results?.chips ?? [] : [],
            overview: (question.scope ?? .all) == .all ? results.map(SearchOverview.init) : nil)
    }

    public mutating func handle(_ event: Event) -> [Effect] {
        let before = snapshot
        let effects = decide(event)
        if case .restore = event { return effects }
        return snapshot == before ? effects : effects + [.save(snapshot)]
    }

    /// The answer, if it is to the question that stands now.
    private var current: SearchResults? { answer?.question == question ? answer?.results : nil }

    private var snapshot: SearchSnapshot {
        SearchSnapshot(
            text: question.text, scope: question.scope, results: current?.firstPages, history: history.queries
        )
    }

    private mutating func decide(_ event: Event) -> [Effect] {
        switch event {
        case .restore(let saved):
            guard lastToken == 0 else { break }
            question = Question(text: saved.text, scope: saved.scope)
            answer = saved.results.map { (question, $0) }
            history = SearchHistory(saved.history)
        case .useOutsideServices(let isOn):
            usesOutsideServices = isOn
        case .edit(let text, isComposing: true):
            composition = text
        case .edit(let text, isComposing: false):
            return type(text)
        case .append(let character):
            // The chips of an earlier question could lead to nothing.
            guard current?.next.contains(where: { $0.text == character }) == true else { break }
            return type(question.text + character)
        case .complete(let word):
            return current?.words?.first { $0.text == word }.map { type($0.query) } ?? []
        case .deleteLast:
            return type(String((composition ?? question.text).dropLast()))
        case .submit where composition == nil:
            return submit(question.text, in: question.scope ?? .all)
        case .searchOutside(let text):
            defer { isOutside = question.stage == .submitted }
            return submit(text, in: question.scope ?? .all)
        case .suggested(let texts, let token):
            if token == outside?.token { outside?.texts = texts }
        case .choose(let scope) where question.stage == .submitted:
            isOutside = false
            return ask(Question(text: question.text, scope: scope))
        case .more:
            return fetchMore()
        case .usedResult:
            history.remember(question.text)
        case .recall(let text):
            return submit(text, in: .all)
        case .forget(let text):
            history.forget(text)
        case .forgetAll:
            history = SearchHistory()
        case .bringBack(let queries):
            history = SearchHistory(history.queries.filter { !queries.contains($0) } + queries)
        case .refresh:
            return ask(question)
        case .answered(let results, let token):
            receive(results, for: token)
        case .failed(let token):
            guard case .waiting(token, _) = request else { break }
            request = .failed
        case .waited(let token) where token == outside?.token:
            return [.suggestOutside(question.text, for: token)]
        case .submit, .choose, .waited:
            break
        }
        return []
    }

    private mutating func type(_ text: String) -> [Effect] {
        composition = nil
        let kept = String(text.unicodeScalars.prefix(SearchResults.queryLengthLimit))
        return kept == question.text ? [] : ask(Question(text: kept))
    }

    private mutating func submit(_ text: String, in scope: SearchScope) -> [Effect] {
        composition = nil
        history.remember(text)
        return ask(Question(text: text, scope: scope))
    }

    private mutating func ask(_ new: Question) -> [Effect] {
        if new != question { isOutside = false }
        question = new
        outside = nil
        guard new.stage != .empty else {
            question.scope = nil
            answer = nil
            request = .none
            return []
        }
        let token = makeToken()
        request = .waiting(token, offset: 0)
        if let scope = new.scope {
            // Asking the same again brings back as many as are shown.
            let limit = min(max(current?.results.count ?? 0, Self.pageSize), Self.pageLimit)
            return [.fetchPage(new.text, in: scope, offset: 0, limit: limit, for: token)]
        }
        guard usesOutsideServices else { return [.suggest(new.text, for: token)] }
        let pause = makeToken()
        outside = (pause, [])
        return [.suggest(new.text, for: token), .wait(Self.pause, for: pause)]
    }

    private mutating func fetchMore() -> [Effect] {
        guard request == .none, let scope = question.scope, let current, current.results.count < current.total
        else { return [] }
        let token = makeToken()
        let offset = current.results.count
        request = .waiting(token, offset: offset)
        return [.fetchPage(question.text, in: scope, offset: offset, limit: Self.pageSize, for: token)]
    }

    private mutating func receive(_ results: SearchResults, for token: SearchToken) {
        guard case .waiting(token, let offset) = request else { return }
        request = .none
        answer = (question, offset == 0 ? results : current?.followed(by: results) ?? results)
    }

    private mutating func makeToken() -> SearchToken {
        lastToken += 1
        return lastToken
    }
}

extension SearchResults {
    /// As much as is worth keeping for the next launch.
    fileprivate var firstPages: SearchResults {
        var kept = self
        kept.results = Array(results.prefix(2 * Search.pageSize))
        return kept
    }

    /// A scan between two pages may repeat a result, or end the list early.
    fileprivate func followed(by page: SearchResults) -> SearchResults {
        let known = Set(results.map { $0.id })
        let new = page.results.filter { !known.contains($0.id) }
        var both = self
        both.total = new.isEmpty ? results.count : page.total
        both.results += new
        return both
    }
}
