import Database
import EarshotAPI
import EarshotModel
import Items
import Library
import Text

/// Turns added-up plays into lists with names. What is missing keeps its name and its place.
struct TopLists {
    let library: LibraryReader
    let registry: ItemRegistry

    private var db: Connection { library.db }

    /// Without "Various Artists" and "Unknown Artist", who are nobody's favourite.
    func artistRanking(of lists: Ranking<String>) throws -> Ranking<Int64> {
        let unnamed = try db.all("SELECT number FROM artist_view WHERE kind != \(Artist.Kind.named)") {
            try $0.number()
        }
        let successors = try successors(in: "artist_view")
        return lists.regrouped { list in
            let credited = list.split(separator: "\n").compactMap { Int64($0) }
            return credited.map { successors[$0] ?? $0 }.filter { !unnamed.contains($0) }
        }
    }

    func albumRanking(of albums: Ranking<Int64>) throws -> Ranking<Int64> {
        let successors = try successors(in: "album_view")
        return albums.regrouped { [successors[$0] ?? $0] }
    }

    func artists(_ ranking: Ranking<Int64>) throws -> [TopArtist] {
        let top = ranking.top()
        let chosen = Selection.numbered(top.map(\.key), in: "artist")
        let present = try library.artists(chosen)
        return try db.all(
            "SELECT key, id, name FROM artist_view AS artist \(chosen.joins) ORDER BY \(chosen.order)"
        ) { row in
            let id: ArtistID = try row["id"]
            let plays = top[try row["key"] as Int].value.plays
            return TopArtist(name: try row["name"], plays: plays, artist: present.first { $0.id == id })
        }
    }

    func albums(_ ranking: Ranking<Int64>) throws -> [TopAlbum] {
        let top = ranking.top()
        let chosen = Selection.numbered(top.map(\.key), in: "album")
        let present = try library.albums(chosen)
        return try db.all(
            """
            SELECT key, album.id, title, name FROM album_view AS album \(chosen.joins)
            JOIN artist_view AS artist ON artist.number = album.artist ORDER BY \(chosen.order)
            """
        ) { row in
            let id: AlbumID = try row["id"]
            let album = present.first { $0.id == id }
            let filedUnder: String = try row["name"]
            let plays = top[try row["key"] as Int].value.plays
            return TopAlbum(
                title: try row["title"], artistName: album?.artistName ?? filedUnder, plays: plays,
                album: album)
        }
    }

    func songs(_ ranking: Ranking<String>) throws -> [TopSong] {
        let top = ranking.top()
        let rows: SQL = "SELECT key AS place, value AS item FROM \(each: top.map(\.key))"
        let playable = try registry.page(
            PageRequest(limit: Statistics.listLength), of: rows, orderBy: "place", for: library.viewer,
            in: db,
            detail: { _ in () }, element: { item, _ in item })
        return try db.all(
            """
            SELECT place, item, coalesce(track.title, song.title) AS title, coalesce(artist_name, song.artist) AS artist
            FROM (\(rows)) LEFT JOIN track_view AS track ON track.id = item
            LEFT JOIN outside_item_view AS song ON song.id = item ORDER BY place
            """
        ) { row in
            let id: ItemID = try row["item"]
            let plays = top[try row["place"] as Int].value.plays
            return TopSong(
                title: try row["title"], artistName: try row["artist"], plays: plays,
                item: playable.items.first { $0.id == id })
        }
    }

    /// Spellings that the library lists as one genre count as one.
    func genres(of lists: Ranking<String>) -> [TopGenre] {
        let written = Set(lists.tallies.keys.flatMap { $0.split(separator: "\n") }).map { String($0) }
        let keys = Dictionary(uniqueKeysWithValues: written.map { ($0, $0.nameKey) })
        let names = Dictionary(keys.map { ($0.value, $0.key) }, uniquingKeysWith: { min($0, $1) })
        let ranking = lists.regrouped { list in list.split(separator: "\n").compactMap { keys[String($0)] } }
        return ranking.top().map { TopGenre(name: names[$0.key] ?? $0.key, plays: $0.value.plays) }
    }

    /// What each merged album or artist has become, by number. A missing track may still name the old one.
    private func successors(in table: SQL) throws -> [Int64: Int64] {
        let pairs = try db.all(
            """
            SELECT old.number AS old, new.number AS new FROM \(table) AS old
            CROSS JOIN alias_view AS alias ON alias.id = old.id CROSS JOIN \(table) AS new ON new.id = successor
            """
        ) { row -> (Int64, Int64) in try (row["old"], row["new"]) }
        let next = Dictionary(pairs, uniquingKeysWith: { first, _ in first })
        // Mergers form chains.
        return next.mapValues { successor in
            let chain = sequence(first: successor) { next[$0] }
            return Array(chain.prefix(next.count)).last ?? successor
        }
    }
}
