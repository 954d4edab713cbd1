import Accounts
import EarshotAPI
import EarshotModel
import ServerCore
import Text

extension MusicLibrary {
    /// Carries a preview out of its transaction, which is thereby rolled back.
    private struct Rehearsal: Error {
        let outcome: EditOutcome
    }

    /// Makes an edit of what `plan` returns. A preview makes it too and takes it back, so it cannot be wrong.
    @discardableResult
    public func applyEdit(
        for viewer: Viewer, isPreview: Bool = false,
        _ plan: @escaping @Sendable (LibraryReader) throws -> PlannedEdit
    ) async throws -> EditOutcome {
        do {
            let outcome = try await write(for: viewer) { editor in
                let outcome = try editor.make(plan(editor.library))
                if isPreview { throw Rehearsal(outcome: EditOutcome(edit: nil, summary: outcome.summary)) }
                return outcome
            }
            if outcome.edit != nil { announceEdit() }
            return outcome
        } catch let rehearsal as Rehearsal {
            return rehearsal.outcome
        }
    }

    /// Any edit can be undone or redone by itself, in any order.
    @discardableResult
    public func mark(_ id: EditID, isUndone: Bool, for viewer: Viewer) async throws -> Edit {
        let edit = try await write(for: viewer) { editor in
            let (number, edit) = try EditTable(db: editor.db).mark(id, isUndone: isUndone, by: viewer.user)
            _ = try EditApplier(db: editor.db, edit: number).run()
            return edit
        }
        announceEdit()
        return edit
    }

    /// Replaces the owner's corrections to where an artist is filed.
    public func file(_ id: ArtistID, as filing: Filing, for viewer: Viewer) async throws -> Artist {
        let sortName = filing.sortName?.tidied ?? ""
        guard sortName.unicodeScalars.count <= TrackDraft.nameLengthLimit else {
            throw APIError(.sortNameTooLong(limit: TrackDraft.nameLengthLimit))
        }
        try await applyEdit(for: viewer) { library in
            let artist = try library.artist(id)
            return PlannedEdit(
                .filing, EditSummary(subject: artist.name),
                [
                    Correction(.region, of: artist.id, is: filing.region?.rawValue),
                    Correction(.sortName, of: artist.id, is: sortName.nonEmpty),
                ])
        }
        return try await read(for: viewer) { try $0.artist(id) }
    }

    private func announceEdit() {
        events.publish(.libraryChanged, to: .everyone)
        events.publish(ServerEvent(.itemsCorrected), to: .everyone)
    }
}

extension LibraryEditor {
    fileprivate func make(_ plan: PlannedEdit) throws -> EditOutcome {
        let edits = EditTable(db: db)
        var summary = plan.summary
        guard let (number, id) = try edits.add(plan, by: library.viewer.user.id) else {
            return EditOutcome(edit: nil, summary: summary)
        }
        let differences = try EditApplier(db: db, edit: number).run()
        summary.differences = Array(differences.prefix(EditSummary.differenceLimit))
        summary.differenceCount = differences.count
        try edits.describe(number, as: summary)
        return EditOutcome(edit: id, summary: summary)
    }
}
