import EarshotModel
import Text

extension AlbumGrouping {
    /// What a track that the owner has moved is looking for.
    private enum Destination: Hashable {
        case pinned(AlbumID)
        /// With no owner, any album of that title will do.
        case named(title: String?, owner: String?)
    }

    /// Lays the owner's corrections over albums that were grouped without them.
    ///
    /// Only a track whose album the owner has changed moves. Grouping afresh would let a corrected year or number
    /// tear an album apart, or move tracks that nobody touched.
    static func correcting(
        _ albums: [[TrackDraft]], with corrections: [TrackTable.Place: TrackCorrections]
    ) -> [[TrackDraft]] {
        var settled: [[TrackDraft]] = []
        var moving: [TrackDraft] = []
        for album in albums {
            let isLooseSongs = album.allSatisfy(\.isAlbumGuessed) && !album.isNumberedOnce
            let decisive = ["ALBUM", "ALBUMARTIST"] + (isLooseSongs ? ["ARTIST"] : [])
            var staying: [TrackDraft] = []
            for var draft in album {
                let own = corrections[TrackTable.Place(of: draft)] ?? TrackCorrections()
                draft.apply(own)
                let moves = own.album != nil || decisive.contains { own.tags[$0] != nil }
                if moves { moving.append(draft) } else { staying.append(draft) }
            }
            if !staying.isEmpty { settled.append(staying) }
        }

        let hosts = Dictionary(grouping: settled.indices) { settled[$0][0].album?.nameKey }
        let owners = settled.map { AlbumCredits($0).owners[0].key }
        for group in moving.grouped(by: destination) {
            if case .named(let title, let owner) = destination(of: group[0]),
                let host = hosts[title]?.first(where: { owner == nil || owners[$0] == owner })
            {
                settled[host] += group
            } else {
                settled.append(group)
            }
        }
        return settled
    }

    private static func destination(of draft: TrackDraft) -> Destination {
        if let album = draft.pinnedAlbum { return .pinned(album) }
        let namesOwner = draft["ALBUMARTIST"] != nil || draft.isAlbumGuessed
        return .named(title: draft.album?.nameKey, owner: namesOwner ? draft.owner : nil)
    }
}
