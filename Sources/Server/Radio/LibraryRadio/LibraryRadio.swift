import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// Chooses music from the library that goes with an artist or a track.
public struct LibraryRadio {
    private static let batchLength = 20

    let library: LibraryReader

    public init(_ library: LibraryReader) {
        self.library = library
    }

    var db: Connection { library.db }

    private var isFresh: SQL {
        "lost IS NULL AND \(library.trackIsShown) AND NOT track.is_audiobook AND track.id NOT IN recent"
    }

    /// Tracks by the seed's artists and by related artists. Nothing comes again until the library has run out.
    public func nextTracks(for request: RadioRequest) throws -> [Item] {
        guard request.recent.count <= RadioSeed.memory else {
            throw APIError(.badRequest, "Specify at most \(RadioSeed.memory) recent tracks.")
        }
        let (tracks, opening): (SQL, [Item])
        switch (request.seed.artist, request.seed.track) {
        case (let id?, nil):
            var selection = Selection.tracks(by: try library.artist(id).id)
            selection.order = "random()"
            selection.condition = "\(selection.condition) AND NOT track.is_audiobook"
            tracks = selection.condition
            opening = try library.items(selection, PageRequest(limit: 1))
        case (nil, let id?):
            let item = try library.track(id).item
            tracks = "track.id = \(item.id)"
            opening = [item]
        default:
            throw APIError(.badRequest, "Specify either an artist or a track.")
        }
        let first = request.recent.isEmpty ? opening : []
        var recent = (request.recent + first.map(\.id))[...]
        while true {
            let found = try relatedItems(
                toTracksWhere: tracks, without: Array(recent), count: Self.batchLength)
            if !found.isEmpty || recent.isEmpty { return first + found }
            if !first.isEmpty { return first }
            recent = recent.suffix(recent.count / 2)
        }
    }

    /// Each further track by one artist costs a little.
    func relatedItems(toTracksWhere isSeed: SQL, without recent: [ItemID], count: Int) throws -> [Item] {
        let chance: SQL = "(random() & 1023) / 1024.0"
        let chosen = try db.all(
            """
            \(scoredAlbums(forTracksWhere: isSeed, without: recent))
            SELECT number, artist FROM (
                SELECT track.number, near.artist, score, row_number() OVER (PARTITION BY near.artist ORDER BY random()) AS turn
                FROM (SELECT * FROM scored WHERE place <= 4 ORDER BY score + 2 * \(chance) DESC LIMIT 100) AS near
                JOIN track_view AS track ON track.album = near.number WHERE \(isFresh))
            ORDER BY score - 0.5 * turn + \(chance) DESC LIMIT \(count)
            """
        ) { try (track: $0.number(), artist: $0["artist"] as Int64) }

        // Each artist's tracks are spread evenly over the batch.
        let placed = Dictionary(grouping: chosen, by: \.artist).values.flatMap { tracks in
            let start = Double.random(in: 0..<1)
            return tracks.enumerated().map {
                (track: $1.track, place: (Double($0) + start) / Double(tracks.count))
            }
        }
        return try library.items(.numbered(placed.sorted { $0.place < $1.place }.map(\.track), in: "track"))
    }

    /// A `WITH` clause for the table `scored`, in which an album earns points for what it shares with the seed.
    func scoredAlbums(forTracksWhere isSeed: SQL, without recent: [ItemID]) -> SQL {
        """
        WITH recent AS MATERIALIZED (SELECT value FROM \(each: recent.map(\.rawValue))),
        seed AS MATERIALIZED (SELECT track.number, track.id, track.album, track.year FROM \(library.everyTrack) AND \(isSeed)),
        seed_artist AS MATERIALIZED (SELECT DISTINCT artist FROM credit_view AS credit WHERE track IN (SELECT number FROM seed)),
        partner AS MATERIALIZED (
            SELECT artist FROM credit_view AS credit WHERE track IN (SELECT track FROM credit_view AS credit WHERE artist IN seed_artist)),
        neighbour AS MATERIALIZED (
            SELECT DISTINCT album.artist FROM playlist_entry_view AS playlist_entry JOIN track_view AS track ON track.id = item
            JOIN album_view AS album ON album.number = track.album WHERE playlist IN (
                SELECT playlist FROM playlist_entry_view AS playlist_entry JOIN playlist_view AS playlist ON playlist.number = playlist
                WHERE item IN (SELECT id FROM seed) AND coalesce(user_id, \(library.viewer.user.id)) = \(library.viewer.user.id))),
        scored AS (
            SELECT album.number, album.artist,
                3 * (album.artist IN partner) + 1.5 * (album.artist IN neighbour AND album.artist NOT IN partner)
                + 3 * (album.number IN (SELECT album FROM genre_view AS genre WHERE name IN (
                    SELECT name FROM genre_view AS genre WHERE album IN (SELECT album FROM seed))))
                + (region IN (
                    SELECT region FROM artist_view AS artist WHERE number IN seed_artist))
                + coalesce(abs(album.year - (SELECT avg(year) FROM seed)) <= 6, 0) AS score,
                row_number() OVER (PARTITION BY album.artist ORDER BY random()) AS place
            FROM album_view AS album JOIN artist_view AS artist ON artist.number = album.artist
            WHERE \(library.albumIsVisible) AND EXISTS (SELECT 1 FROM track_view AS track WHERE track.album = album.number AND \(isFresh)))
        """
    }
}
