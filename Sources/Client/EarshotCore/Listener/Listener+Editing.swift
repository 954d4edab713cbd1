import EarshotModel

// Edits that can be undone.

extension Listener {
    /// Unfolds the album that is playing, and returns the index of the current row of `outline`.
    public mutating func revealCurrentEntry() -> Int? {
        outline.revealCurrent()
    }

    mutating func perform(_ effect: QueueOutline.Effect) -> [Effect] {
        switch effect {
        case .edit(.remove(let entries), let subject):
            editQueue(.remove(entries), named: EditName(.remove, subject))
        case .edit(let event, let subject):
            editQueue(event, named: EditName(.move, subject))
        }
    }

    mutating func perform(_ effect: Playlists.Effect) -> [Effect] {
        switch effect {
        case .perform(let step): return send(step)
        case .remember(let name, let undo, let redo):
            remember(name, undo: .operations(undo, opposite: [redo]))
        case .reject(let new): trouble = new
        }
        return []
    }

    mutating func mark(_ event: MarkChanges.Event) -> [Effect] {
        guard let edit = marks.handle(event, pending: outbox.pending) else { return [] }
        let change = PlannedChange(change: edit.change)
        let undo = edit.undo.map { PlannedChange(change: $0) }
        remember(edit.name, undo: .operations(undo, opposite: [change]))
        return send(change)
    }

    mutating func clearQueue(_ part: Queue.Part) -> [Effect] {
        let name = EditName(part == .history ? .clearHistory : .clearUpcoming, "")
        // Endless radio would fill it again at once.
        if part == .upcoming { player.radio.stop() }
        return editQueue(.remove(player.queue.ids(of: part)), named: name)
    }

    mutating func editQueue(_ event: Queue.Event, named name: EditName) -> [Effect] {
        let edit = player.edit(event, at: now)
        if let reversal = edit.reversal { remember(name, undo: .queue(reversal)) }
        return finish(edit)
    }

    mutating func finish(_ edit: Player.Edit) -> [Effect] {
        if edit.hasOverflowed { trouble = .queueFull }
        return perform(edit.effects)
    }

    mutating func search(_ event: Search.Event) -> [Effect] {
        let step = UndoHistory.Step.restoreSearches(search.view.history, removedBy: event)
        if case .forget(let text) = event { remember(EditName(.remove, text), undo: step) }
        if case .forgetAll = event { remember(EditName(.clearSearches, ""), undo: step) }
        return search.handle(event).map { .search($0) }
    }

    mutating func remember(_ name: EditName, undo step: UndoHistory.Step) {
        trouble = nil
        history.remember(name, undo: step, at: now)
    }
}
