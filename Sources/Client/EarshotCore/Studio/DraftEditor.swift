import EarshotModel

/// Keeps each change to one draft on the device until the server has it, and merges what the server sends back.
///
/// Saves take turns, since each needs the revision that the last one made. A version from elsewhere never undoes
/// unsaved changes by itself: the listener chooses.
public struct DraftEditor: Sendable {
    public enum Event: Sendable {
        case change(_ change: EditableDraft.Change)
        /// Is answered with `finishSave`.
        case save(_ token: RequestToken)
        /// These two answer `send`. If it `isGone`, the draft has been deleted.
        case sent(_ version: DraftVersion)
        case notSent(isGone: Bool)
        /// What the server has now.
        case received(_ version: DraftVersion)
        /// The listener has gone back to this version, and gives up their changes.
        case reverted(_ version: DraftVersion)
        /// These two settle a conflict.
        case keepMine
        case takeTheirs
    }

    public enum Effect: Equatable, Sendable {
        /// Ask the server to replace that revision. Answer with `sent` or `notSent`.
        case send(_ content: EditableDraft, revision: Int)
        case finishSave(_ token: RequestToken, failure: Failure?)
        /// Store the content and its base for the next launch.
        case storeChanges
        case forgetChanges
    }

    /// Why a save did not happen.
    public enum Failure: String, NamedCases {
        public static let typeName = "DraftSaveFailure"

        case request
        case conflict
    }

    /// The server's version that `content` was made from.
    public private(set) var base: DraftVersion
    public private(set) var content: EditableDraft
    /// Whether `content` has changes that the server has not.
    public private(set) var isEdited: Bool
    /// A version from elsewhere, which would undo those changes.
    public private(set) var conflict: DraftVersion?
    /// Of the last save.
    public private(set) var failure: Failure?

    private var sending: (content: EditableDraft, revision: Int)?
    /// While an edit is on its way, a newer version may be that very edit, and so has to wait for the reply.
    private var postponed: DraftVersion?
    /// The first is the one that is being worked on.
    private var saves: [RequestToken] = []

    /// `unsaved` is what an earlier launch stored.
    public init(base: DraftVersion, unsaved: EditableDraft? = nil) {
        self.base = base
        content = unsaved ?? base.content
        isEdited = unsaved != nil
    }

    public var isSending: Bool { sending != nil }

    public mutating func handle(_ event: Event) -> [Effect] {
        let before = self
        let effects = decide(event) + continueSaving()
        guard isEdited else { return before.isEdited ? [.forgetChanges] + effects : effects }
        let isStored = before.isEdited && before.content == content && before.base.token == base.token
        return isStored ? effects : [.storeChanges] + effects
    }

    private mutating func decide(_ event: Event) -> [Effect] {
        switch event {
        case .change(let change):
            content.apply(change)
            isEdited = true
        case .save(let token):
            saves.append(token)
        case .sent(let saved):
            guard let request = sending else { break }
            settle(request.content, as: saved)
            finishSending()
            return finishSave(nil)
        case .notSent(let isGone):
            guard let request = sending else { break }
            finishSending()
            if isGone { isEdited = false }
            // If catching up has led to a newer revision, the same save is tried on that.
            return base.revision > request.revision ? [] : finishSave(.request)
        case .received(let version):
            if isSending { postponed = version } else { catchUp(with: version) }
        case .reverted(let version):
            adopt(version)
        case .keepMine:
            base = conflict ?? base
            conflict = nil
        case .takeTheirs:
            adopt(conflict ?? base)
        }
        return []
    }

    /// Finishes the saves that need no request, up to the first that does.
    private mutating func continueSaving() -> [Effect] {
        var effects: [Effect] = []
        while !saves.isEmpty, !isSending {
            if !isEdited {
                effects += finishSave(nil)
            } else if conflict != nil {
                effects += finishSave(.conflict)
            } else if content.agrees(with: base.content) {
                settle(content, as: base)
                effects += finishSave(nil)
            } else {
                sending = (content, base.revision)
                effects.append(.send(content.submission(replacing: base.content), revision: base.revision))
            }
        }
        return effects
    }

    private mutating func finishSave(_ newFailure: Failure?) -> [Effect] {
        failure = newFailure ?? failure
        return [.finishSave(saves.removeFirst(), failure: newFailure)]
    }

    private mutating func finishSending() {
        sending = nil
        if let version = postponed { catchUp(with: version) }
        postponed = nil
    }

    private mutating func settle(_ sent: EditableDraft, as saved: DraftVersion) {
        isEdited = content != sent
        content.merge(saved.content, inReplyTo: sent)
        base = saved
        failure = nil
    }

    private mutating func catchUp(with latest: DraftVersion) {
        guard latest.revision > base.revision else {
            if latest.revision == base.revision, latest.state != base.state { base = latest }
            return
        }
        // An outline that has been approved elsewhere is past editing.
        let isTooLate = !base.hasScript && !latest.isReviewingOutline
        if !isEdited || isTooLate || content.agrees(with: latest.content) {
            adopt(latest)
        } else if base.content.agrees(with: latest.content) {
            base = latest
            conflict = nil
        } else {
            conflict = latest
        }
    }

    private mutating func adopt(_ version: DraftVersion) {
        base = version
        content = version.content
        isEdited = false
        conflict = nil
        failure = nil
    }
}
