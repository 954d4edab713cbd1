import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    public func amendment(merging id: AlbumID, into hostID: AlbumID) throws -> Amendment {
        let (album, host) = try (album(id), album(hostID))
        guard album.id != host.id else {
            throw APIError(.cannotMerge, "These are one album already. Choose another.")
        }
        guard
            try db.exists(
                "album AS one JOIN album AS other USING (root) WHERE one.id = \(album.id) AND other.id = \(host.id)"
            )
        else {
            throw APIError(
                .cannotMerge, "These albums are in different music folders. Move the files of one first.")
        }
        var guest = Retagging()
        guest.set(.pinnedTo, to: host.id.rawValue)
        guest.set(.album, to: host.title)
        let isUnknown = try artist(host.artistID).kind == .unknown
        guest.set(.albumArtist, to: isUnknown ? "" : host.artistName, naming: host.artists.map(\.name))
        guest.set(.tag(Retagging.releaseTag), to: host.musicBrainzID ?? "")

        let guests = try tracks(in: TrackSet(album.id))
        // The host's own tracks are pinned too, so that a retag of their files leaves no guest behind.
        let hosts = try tracks(
            Selection(where: "album.id = \(host.id) AND home IS NULL", orderBy: "track.number"))
        return Amendment(
            .albumMerger, EditSummary(subject: album.title, other: host.title, trackCount: guests.count),
            guests.flatMap { guest.corrections(of: $0.item.id) }
                + hosts.map { Correction(.pinnedTo, of: $0.item.id, is: host.id.rawValue) })
    }

    /// Gives the tracks of the latest merger what they had before it, whatever has been edited since.
    public func amendment(splitting id: AlbumID) throws -> Amendment {
        let album = try album(id)
        let tracks: SQL =
            "SELECT id FROM track WHERE album = (SELECT number FROM album WHERE id = \(album.id))"
        let guests: SQL = "(\(tracks) AND home IS NOT NULL)"
        let merger = try db.first(
            """
            SELECT number, summary FROM edit WHERE kind = \(Edit.Kind.albumMerger) AND number IN (
                SELECT edit FROM correction
                WHERE subject IN \(guests) AND aspect = \(Aspect.pinnedTo) AND value = \(album.id))
            AND NOT is_undone ORDER BY number DESC LIMIT 1
            """
        ) { try (number: $0.number(), summary: $0.json("summary") as EditSummary) }
        guard let merger else { throw APIError(.notMerged, "No album has been merged into this one.") }

        let corrections = try db.all(
            """
            SELECT subject, aspect, (
                SELECT value FROM correction AS earlier JOIN edit ON edit.number = earlier.edit
                WHERE earlier.subject = merged.subject AND earlier.aspect = merged.aspect
                AND earlier.edit < merged.edit AND NOT is_undone ORDER BY earlier.edit DESC LIMIT 1) AS value
            FROM correction AS merged WHERE edit = \(merger.number) AND subject IN (\(tracks))
            """
        ) { try Correction($0["aspect"], of: $0["subject"] as ItemID, is: $0["value"]) }
        let summary = EditSummary(
            subject: merger.summary.subject, other: album.title,
            trackCount: corrections.count { $0.aspect == .tag(TagField.album.tag) })
        return Amendment(.albumSplit, summary, corrections)
    }

    public func amendment(merging id: ArtistID, into heirID: ArtistID) throws -> Amendment {
        let (artist, heir) = try (artist(id), artist(heirID))
        guard artist.id != heir.id else {
            throw APIError(.cannotMerge, "These are one artist already. Choose another.")
        }
        guard artist.kind == .named, heir.kind != .unknown else {
            let name = artist.kind == .named ? heir.name : artist.name
            throw APIError(.cannotMerge, "\(name) is nobody in particular. Edit the tracks' tags instead.")
        }
        return Amendment(
            .artistMerger, EditSummary(subject: artist.name, other: heir.name),
            [Correction(.mergedInto, of: artist.id, is: heir.id.rawValue)])
    }

    public func amendment(splitting id: ArtistID) throws -> Amendment {
        let heir = try artist(id)
        let merged = try db.first(
            """
            SELECT id, name FROM ruling JOIN artist ON artist.id = subject JOIN alias USING (id)
            WHERE aspect = \(Aspect.mergedInto) AND successor = \(heir.id) ORDER BY edit DESC LIMIT 1
            """
        ) { try ArtistLink(id: $0["id"], name: $0["name"]) }
        guard let merged else { throw APIError(.notMerged, "No artist has been merged into this one.") }
        return Amendment(
            .artistSplit, EditSummary(subject: merged.name, other: heir.name),
            [Correction(.mergedInto, of: merged.id, is: nil)])
    }
}
