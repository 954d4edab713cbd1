import EarshotAPI
import EarshotModel
import Library
import Testing
import Tidy

extension TestLibrary {
    @discardableResult
    func applyEdit(
        _ plan: @escaping @Sendable (LibraryReader) throws -> PlannedEdit
    ) async throws -> EditOutcome {
        try await musicLibrary.applyEdit(for: viewer, plan)
    }

    @discardableResult
    func edit(_ tracks: TrackSet, _ values: KeyValuePairs<TagField, String?>) async throws -> EditOutcome {
        let edit = TagEdit(tracks, values)
        return try await applyEdit { try TagEditPlanner($0).plan(making: edit) }
    }

    func undo(_ outcome: EditOutcome) async throws {
        try await musicLibrary.mark(#require(outcome.edit), isUndone: true, for: viewer)
    }

    func redo(_ outcome: EditOutcome) async throws {
        try await musicLibrary.mark(#require(outcome.edit), isUndone: false, for: viewer)
    }

    func track(_ title: String) async throws -> Track {
        try await #require(tracks().first { $0.item.title == title })
    }

    func only(_ title: String) async throws -> TrackSet {
        TrackSet([try await track(title).item.id])
    }

    func artist(_ name: String) async throws -> Artist {
        try await #require(artists().first { $0.name == name })
    }

    func isStarred(_ id: String) async throws -> Bool {
        try await read { try $0.marks(of: [id])[id]?.starredAt != nil }
    }

    func star(_ id: String) async throws {
        try await musicLibrary.write(for: viewer) { try $0.setStars(true, on: [id]) }
    }
}
