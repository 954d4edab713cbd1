import EarshotAPI
import EarshotModel
import Library

/// Plans the edits that merge two albums or two artists, and that split them again.
public struct MergePlanner {
    let library: LibraryReader

    public init(_ library: LibraryReader) {
        self.library = library
    }

    public func plan(merging id: AlbumID, into hostID: AlbumID) throws -> PlannedEdit {
        let album = try library.album(id)
        let host = try library.album(hostID)
        guard album.id != host.id else {
            throw APIError(.sameAlbum)
        }
        guard try library.areInSameFolder(album, host) else {
            throw APIError(.albumsInDifferentFolders)
        }
        var guest = Retagging()
        guest.set(.pinnedTo, to: host.id.rawValue)
        guest.set(.album, to: host.title)
        let isUnknown = try library.artist(host.artistID).kind == .unknown
        guest.set(.albumArtist, to: isUnknown ? "" : host.artistName, naming: host.artists.map(\.name))
        guest.set(.tag(Retagging.releaseTag), to: host.musicBrainzID ?? "")

        let guests = try library.tracks(in: TrackSet(album.id))
        // The host's own tracks are pinned too, so that a retag of their files leaves no guest behind.
        let hosts = try library.originalTracks(of: host)
        return PlannedEdit(
            .albumMerger, EditSummary(subject: album.title, other: host.title, trackCount: guests.count),
            guests.flatMap { guest.corrections(of: $0.item.id) }
                + hosts.map { Correction(.pinnedTo, of: $0.item.id, is: host.id.rawValue) })
    }

    /// Gives the tracks of the latest merger what they had before it, whatever has been edited since.
    public func plan(splitting id: AlbumID) throws -> PlannedEdit {
        let album = try library.album(id)
        guard let (merger, corrections) = try library.reversalOfLatestMerger(into: album) else {
            throw APIError(.noMergedAlbum)
        }
        let summary = EditSummary(
            subject: merger.subject, other: album.title,
            trackCount: corrections.count { $0.aspect == .tag(TagField.album.tag) })
        return PlannedEdit(.albumSplit, summary, corrections)
    }

    public func plan(merging id: ArtistID, into heirID: ArtistID) throws -> PlannedEdit {
        let artist = try library.artist(id)
        let heir = try library.artist(heirID)
        guard artist.id != heir.id else {
            throw APIError(.sameArtist)
        }
        guard artist.kind == .named, heir.kind != .unknown else {
            let name = artist.kind == .named ? heir.name : artist.name
            throw APIError(.placeholderArtist(name: name))
        }
        return PlannedEdit(
            .artistMerger, EditSummary(subject: artist.name, other: heir.name),
            [Correction(.mergedInto, of: artist.id, is: heir.id.rawValue)])
    }

    public func plan(splitting id: ArtistID) throws -> PlannedEdit {
        let heir = try library.artist(id)
        guard let merged = try library.latestArtist(mergedInto: heir) else {
            throw APIError(.noMergedArtist)
        }
        return PlannedEdit(
            .artistSplit, EditSummary(subject: merged.name, other: heir.name),
            [Correction(.mergedInto, of: merged.id, is: nil)])
    }
}
