import EarshotAPI
import EarshotModel
import Library
import ServerCore

extension LibraryRadio {
    /// What an album earns for its region and its years alone, which does not make its artist a similar one.
    private static let coincidence = 2

    /// What the radio would play after the track, the album, the artist or the folder that `id` names.
    public func tracks(similarTo id: String, count: Int) throws -> [Track] {
        let found: [Item]
        switch try library.entry(id) {
        case .track(let track):
            found = try relatedItems(
                toTracksWhere: "track.id = \(track.item.id)", without: [track.item.id], count: count)
        case .album(let album):
            found = try relatedItems(toTracksWhere: "album.id = \(album.id)", without: [], count: count)
        default:
            let seed = Selection.tracks(by: try library.artist(behind: id).id)
            found = try relatedItems(toTracksWhere: seed.condition, without: [], count: count)
        }
        return try library.tracks(.tracks(found.map(\.id)))
    }

    /// Those who share a track, a genre or playlists with the artist, the closest first.
    public func artists(similarTo artist: ArtistID, count: Int) throws -> [Artist] {
        let numbers = try db.all(
            """
            \(scoredAlbums(forTracksWhere: Selection.tracks(by: artist).condition, without: []))
            SELECT artist.number FROM scored JOIN artist_view AS artist ON artist.number = scored.artist
            WHERE score > \(Self.coincidence) AND artist.id != \(artist) AND kind = \(Artist.Kind.named)
            GROUP BY artist.number ORDER BY max(score) DESC, sort_key LIMIT \(count)
            """
        ) { try $0.number() }
        return try library.artists(.numbered(numbers, in: "artist"))
    }
}
