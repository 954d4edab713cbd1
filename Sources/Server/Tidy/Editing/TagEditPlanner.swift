import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// Reads the tags that some tracks share, and plans the edit that changes them.
public struct TagEditPlanner {
    let library: LibraryReader

    public init(_ library: LibraryReader) {
        self.library = library
    }

    var db: Connection { library.db }

    public func tagSheet(of set: TrackSet) throws -> TagSheet {
        let tracks = try library.tracks(in: set)
        let ids: SQL = "(SELECT value FROM \(each: tracks.map(\.item.id.rawValue)))"
        let rows = try library.tagValues(of: tracks.map(\.item.id))
        let edited = try db.all("SELECT DISTINCT aspect FROM ruling WHERE subject IN \(ids)") {
            try $0["aspect"] as Aspect
        }
        let tags = TagField.allCases.enumerated().map { place, field in
            let values = Set(rows.map { $0[place] })
            return TagSheet.SharedTag(
                field: field, value: values.count == 1 ? rows[0][place] : nil, isMixed: values.count > 1,
                isEdited: edited.contains(.tag(field.tag)))
        }
        return TagSheet(trackCount: tracks.count, tags: tags)
    }

    public func plan(making edit: TagEdit) throws -> PlannedEdit {
        var retagging = Retagging()
        for change in edit.changes {
            retagging.set(change.field, to: try change.value.map(change.field.checked))
        }

        let tracks = try library.tracks(in: edit.tracks)
        let album = try wholeAlbum(tracks)
        if let album {
            // The parts of an album are joined by their names, years and numbers, any of which may now change.
            let mayRegroup = edit.changes.contains {
                [.artist, .album, .albumArtist, .year, .disc, .number].contains($0.field)
            }
            if mayRegroup, try spansFolders(album) { retagging.set(.pinnedTo, to: album.id.rawValue) }
        } else if retagging.changesAlbum {
            let isReverting = edit.changes.contains { $0.field == .album && $0.value == nil }
            retagging.set(.pinnedTo, to: nil)
            retagging.set(.tag(Retagging.releaseTag), to: isReverting ? nil : "")
        }
        let subject = tracks.count > 1 ? album?.title : nil
        return PlannedEdit(
            .tags, EditSummary(subject: subject ?? tracks[0].item.title, trackCount: tracks.count),
            tracks.flatMap { retagging.corrections(of: $0.item.id) })
    }

    /// The album of which these are all the tracks, if there is one.
    private func wholeAlbum(_ tracks: [Track]) throws -> Album? {
        guard tracks.allSatisfy({ $0.albumID == tracks[0].albumID }),
            let album = try library.albums(Selection(where: "album.id = \(tracks[0].albumID)", orderBy: "1"))
                .first
        else { return nil }
        return tracks.count >= album.trackCount ? album : nil
    }

    private func spansFolders(_ album: Album) throws -> Bool {
        try album.isMerged || Set(library.tracks(in: TrackSet(album.id)).map(\.file.folderID)).count > 1
    }
}
