import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// What the copies in a `DuplicateGroup` share: their sound from start to end, and the version that their names say.
private struct GroupKey: Hashable, Codable {
    let sound: Int64
    let version: String

    init(row: Row) throws {
        sound = try row["copy_group"]
        version = try row["version"]
    }
}

/// Lists the copies of each recording, and plans the edits that hide them or show them again.
public struct DuplicateFinder {
    let library: LibraryReader

    public init(_ library: LibraryReader) {
        self.library = library
    }

    var db: Connection { library.db }

    public func duplicates(_ page: PageRequest) throws -> Page<DuplicateGroup> {
        let keys = try db.page(
            page, select: "copy_group, version", from: duplicateGroups,
            orderBy: "shown < 2, sort_key, copy_group, version", decode: GroupKey.init)
        let copies = try copies(in: keys.items)
        return Page(
            items: keys.items.map { DuplicateGroup(copies: copies[$0] ?? []) }, offset: page.offset,
            total: keys.total)
    }

    public func plan(hidingAllBut choice: CopyChoice) throws -> PlannedEdit {
        try plan(.hiding, for: choice) { copy, kept in copy == kept ? nil : kept }
    }

    public func plan(showingCopiesOf choice: CopyChoice) throws -> PlannedEdit {
        try plan(.showing, for: choice) { _, _ in nil }
    }

    func countOfUnsettled() throws -> Int {
        try db.one("SELECT count(*) AS count FROM \(duplicateGroups) WHERE shown > 1") { try $0["count"] }
    }

    private func plan(
        _ kind: Edit.Kind, for choice: CopyChoice, standIn: (_ copy: ItemID, _ chosen: ItemID) -> ItemID?
    ) throws -> PlannedEdit {
        let chosen = try library.tracks(in: TrackSet(choice.items))
        let groups = try db.all(
            """
            SELECT id, title, copy_group, version, is_incomplete FROM track_view JOIN track_sound ON track = number
            WHERE id IN (SELECT value FROM \(each: chosen.map(\.item.id.rawValue))) AND copy_group IS NOT NULL
            """
        ) { row in
            if kind == .hiding, try row["is_incomplete"] {
                let title: String = try row["title"]
                throw APIError(.copyIncomplete(title: title))
            }
            return try (track: row["id"] as ItemID, key: GroupKey(row: row))
        }
        .uniqued(by: \.key)

        let copies = try copies(in: groups.map(\.key))
        var summary = EditSummary(subject: chosen[0].item.title)
        var corrections: [Correction] = []
        for (track, key) in groups {
            for copy in copies[key] ?? [] {
                let standIn = standIn(copy.track.item.id, track)
                corrections.append(Correction(.hiddenFor, of: copy.track.item.id, is: standIn?.rawValue))
                if kind == .hiding ? standIn != nil : copy.isHidden { summary.trackCount += 1 }
            }
        }
        return PlannedEdit(kind, summary, corrections)
    }

    /// For `FROM`. Copies that are all incomplete make no group, since none of them is worth keeping.
    private var duplicateGroups: SQL {
        """
        (SELECT copy_group, version, sum(\(library.trackIsShown)) AS shown, min(album.sort_key) AS sort_key
        FROM track_sound CROSS JOIN \(library.everyTrack)
        AND track.number = track_sound.track AND copy_group IS NOT NULL AND lost IS NULL
        GROUP BY copy_group, version HAVING count(*) > 1 AND NOT min(is_incomplete))
        """
    }

    private func copies(in groups: [GroupKey]) throws -> [GroupKey: [DuplicateGroup.DuplicateCopy]] {
        let rows = try db.all(
            """
            SELECT id, copy_group, version, NOT \(library.trackIsShown) AS is_hidden, is_incomplete, sound_duration
            FROM track_sound JOIN track_view ON number = track
            WHERE copy_group IN (SELECT value FROM \(each: groups.map(\.sound)))
            """
        ) { row in
            try (
                id: row["id"] as ItemID, key: GroupKey(row: row), isHidden: row["is_hidden"] as Bool,
                isIncomplete: row["is_incomplete"] as Bool,
                soundDuration: row["sound_duration"] as Milliseconds
            )
        }
        let facts = Dictionary(uniqueKeysWithValues: rows.map { ($0.id, $0) })

        var candidates: [GroupKey: [CopyRanking.Candidate]] = [:]
        for track in try library.tracks(.tracks(rows.map(\.id))) {
            guard let fact = facts[track.item.id] else { continue }
            let copy = DuplicateGroup.DuplicateCopy(
                track: track, isHidden: fact.isHidden, isIncomplete: fact.isIncomplete)
            candidates[fact.key, default: []].append(.init(copy: copy, soundDuration: fact.soundDuration))
        }
        return candidates.mapValues(CopyRanking.bestFirst)
    }
}
