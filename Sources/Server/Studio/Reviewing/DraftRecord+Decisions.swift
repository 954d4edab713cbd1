import EarshotAPI

/// What the listener can decide about an episode in the making. Each throws an `APIError` if now is not the time.
extension DraftRecord {
    /// Each costs a model's time, and no credit.
    static let rewriteLimit = 50

    /// Refuses a request that was made with an earlier version in sight.
    func expect(revision: Int) throws(APIError) {
        guard draft.revision == revision, !state.isBusy else { throw Self.changed }
    }

    mutating func approve() throws(APIError) {
        guard [.reviewingOutline, .reviewingScript, .askingAboutVoices].contains(state) else {
            throw Self.changed
        }
        enqueue()
    }

    mutating func rewrite(_ section: SectionID) throws(APIError) {
        guard let found = draft.sections.first(where: { $0.id == section }), !draft.isOwnScript,
            found.role != .body || !found.passages.isEmpty
        else { throw APIError(.sectionNotRewritable) }
        guard hasScript, !state.isBusy else { throw Self.changed }
        guard rewriteCount < Self.rewriteLimit else {
            throw APIError(.tooManyRewrites(limit: Self.rewriteLimit))
        }
        rewriteCount += 1
        stage = .writing
        unwritten = [section]
        isUnattended = false
        enqueue()
    }

    /// Giving up on a rewrite leaves the script as it was.
    mutating func cancel() {
        guard state.isBusy || state == .failed || state == .askingAboutVoices else { return }
        if stage == .writing, hasScript {
            returnToScriptReview()
        } else {
            state = .cancelled
        }
        draft.status.trouble = nil
        draft.revision += 1
    }

    /// Gives up all changes since it was published.
    mutating func revert() throws(APIError) {
        guard let edition, !state.isBusy else { throw Self.changed }
        let revision = draft.revision + 1
        draft = edition.draft
        draft.revision = revision
        unwritten = []
    }

    mutating func returnToScriptReview() {
        unwritten = []
        isUnattended = false
        draft.status.trouble = nil
        finishScript()
    }

    mutating func resume(_ resumption: Resumption) {
        guard [.failed, .cancelled, .askingAboutVoices].contains(state) else { return }
        usesBuiltInWriter = resumption.usesBuiltInWriter ?? false
        enqueue()
    }

    private mutating func enqueue() {
        state = .waiting
        draft.status.trouble = nil
        draft.revision += 1
    }

    private static let changed = APIError(.draftChanged)
}
