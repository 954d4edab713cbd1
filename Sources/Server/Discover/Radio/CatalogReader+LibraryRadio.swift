import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    private static let batchLength = 20

    private var isFresh: SQL { "lost IS NULL AND \(trackIsShown) AND track.id NOT IN recent" }

    /// Tracks by the seed's artists and by their kin. Nothing comes again until the library has run out.
    public func radio(_ request: RadioRequest) throws -> [Item] {
        guard request.recent.count <= RadioSeed.memory else {
            throw APIError(.badRequest, "Name at most \(RadioSeed.memory) recent tracks.")
        }
        let (tracks, opening): (SQL, [Item])
        switch (request.seed.artist, request.seed.track) {
        case (let id?, nil):
            var selection = Selection.tracks(by: try artist(id).id)
            selection.order = "random()"
            (tracks, opening) = (selection.condition, try items(selection, PageRequest(limit: 1)))
        case (nil, let id?):
            let item = try track(id).item
            (tracks, opening) = ("track.id = \(item.id)", [item])
        default:
            throw APIError(.badRequest, "Start from either an artist or a track.")
        }
        let first = request.recent.isEmpty ? opening : []
        var recent = (request.recent + first.map(\.id))[...]
        while true {
            let found = try kin(ofTracksWhere: tracks, without: Array(recent), count: Self.batchLength)
            if !found.isEmpty || recent.isEmpty { return first + found }
            if !first.isEmpty { return first }
            recent = recent.suffix(recent.count / 2)
        }
    }

    /// Each further track by one artist costs a little.
    func kin(ofTracksWhere isSeed: SQL, without recent: [ItemID], count: Int) throws -> [Item] {
        let chance: SQL = "(random() & 1023) / 1024.0"
        let chosen = try db.all(
            """
            \(scoredAlbums(forTracksWhere: isSeed, without: recent))
            SELECT number, artist FROM (
                SELECT track.number, near.artist, score, row_number() OVER (PARTITION BY near.artist ORDER BY random()) AS turn
                FROM (SELECT * FROM scored WHERE place <= 4 ORDER BY score + 2 * \(chance) DESC LIMIT 100) AS near
                JOIN track ON track.album = near.number WHERE \(isFresh))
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
        return try items(.numbered(placed.sorted { $0.place < $1.place }.map(\.track), in: "track"))
    }

    /// A `WITH` clause for the table `scored`, in which an album earns points for what it shares with the seed.
    func scoredAlbums(forTracksWhere isSeed: SQL, without recent: [ItemID]) -> SQL {
        """
        WITH recent AS MATERIALIZED (SELECT value FROM \(each: recent.map(\.rawValue))),
        seed AS MATERIALIZED (SELECT track.number, track.id, track.album, track.year FROM \(everyTrack) AND \(isSeed)),
        seed_artist AS MATERIALIZED (SELECT DISTINCT artist FROM credit WHERE track IN (SELECT number FROM seed)),
        partner AS MATERIALIZED (
            SELECT artist FROM credit WHERE track IN (SELECT track FROM credit WHERE artist IN seed_artist)),
        neighbour AS MATERIALIZED (
            SELECT DISTINCT album.artist FROM playlist_entry JOIN track ON track.id = item
            JOIN album ON album.number = track.album WHERE playlist IN (
                SELECT playlist FROM playlist_entry JOIN playlist ON playlist.number = playlist
                WHERE item IN (SELECT id FROM seed) AND coalesce(user_id, \(viewer.user.id)) = \(viewer.user.id))),
        scored AS (
            SELECT album.number, album.artist,
                3 * (album.artist IN partner) + 1.5 * (album.artist IN neighbour AND album.artist NOT IN partner)
                + 3 * (album.number IN (SELECT album FROM genre WHERE name IN (
                    SELECT name FROM genre WHERE album IN (SELECT album FROM seed))))
                + (coalesce(chosen_region, region) IN (
                    SELECT coalesce(chosen_region, region) FROM artist WHERE number IN seed_artist))
                + coalesce(abs(album.year - (SELECT avg(year) FROM seed)) <= 6, 0) AS score,
                row_number() OVER (PARTITION BY album.artist ORDER BY random()) AS place
            FROM album JOIN artist ON artist.number = album.artist
            WHERE \(albumIsVisible) AND EXISTS (SELECT 1 FROM track WHERE track.album = album.number AND \(isFresh)))
        """
    }
}
