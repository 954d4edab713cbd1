import EarshotModel

// Undo and redo.

extension Listener {
    /// A step that changed nothing has no opposite.
    typealias StepOutcome = (effects: [Effect], opposite: UndoHistory.Step?)

    mutating func undo() -> [Effect] {
        guard let (name, step) = history.takeLatest() else { return [] }
        let outcome = perform(step)
        if let opposite = outcome.opposite { history.noteUndone(name, redo: opposite) }
        return outcome.effects + [.undone(name)]
    }

    mutating func redo() -> [Effect] {
        guard let (name, step) = history.takeLatestUndone() else { return [] }
        let outcome = perform(step)
        guard let opposite = outcome.opposite else { return outcome.effects }
        history.noteRedone(name, undo: opposite)
        return outcome.effects + [.redone(name)]
    }

    private mutating func perform(_ step: UndoHistory.Step) -> StepOutcome {
        switch step {
        case .queue(let reversal):
            let edit = player.undo(reversal, at: now)
            return (finish(edit), edit.reversal.map { .queue($0) })
        case .operations(let changes, let opposite):
            return (changes.flatMap { send($0) }, .operations(opposite, opposite: changes))
        case .restoreSearches(let queries, let removal):
            return (search(.bringBack(queries)), .removeSearches(removal))
        case .removeSearches(let removal):
            let opposite = UndoHistory.Step.restoreSearches(search.view.history, removedBy: removal)
            return (search.handle(removal).map { .search($0) }, opposite)
        case .restoreDownloads(let removed, let standing, let removal):
            let effects = cache.bringBack(removed, standing: standing, at: now)
            return (effects.map { .cache($0) }, .removeDownloads(removal))
        case .removeDownloads(let removal):
            return removeDownloads(removal)
        case .revert(let token):
            return ([.revert(token)], .reapply(token))
        case .reapply(let token):
            return ([.reapply(token)], .revert(token))
        }
    }
}
