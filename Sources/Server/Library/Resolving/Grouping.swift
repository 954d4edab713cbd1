import Text

/// Decides which of a folder's tracks form one album.
enum Grouping {
    static func albums(of readings: [Reading], names: PathNames) -> [[Reading]] {
        var albums = readings.filter { $0.album != nil }.grouped(by: \.album)
            .map(withoutDiscInTitle)
            .grouped { $0[0].album?.nameKey }
            .map { Array($0.joined()) }

        var strays: [Reading] = []
        var places = Set(albums.first?.compactMap(\.place) ?? [])
        let mayJoin = albums.count == 1 && 2 * albums[0].count >= readings.count
        for var reading in readings where reading.album == nil {
            // A track that lost its tags still has the number of the gap that it left.
            if mayJoin, let place = reading.place, places.insert(place).inserted {
                reading.album = albums[0][0].album
                albums[0].append(reading)
            } else {
                names.guessAlbum(of: &reading)
                if reading.artist == nil { names.guessArtist(of: &reading) }
                strays.append(reading)
            }
        }

        let isAlone = albums.count == 1
        let tagged = albums.flatMap { split($0) { $0.musicBrainzIDs("MUSICBRAINZ_ALBUMID").first } }
            .flatMap { isAlone && $0.isMistaggedCompilation ? [$0] : splitByAlbumArtist($0) }
            .flatMap { splitIfClashing($0, by: \.owner) }
            .flatMap { splitIfClashing($0, by: \.year) }
        // Loose songs are found under their artists, unless their numbers say that they belong together.
        return tagged + (strays.isNumberedOnce ? [strays] : strays.grouped(by: \.owner))
    }

    private static func withoutDiscInTitle(_ readings: [Reading]) -> [Reading] {
        guard let name = readings[0].album.flatMap(DiscName.init), !name.title.isEmpty else {
            return readings
        }
        return readings.map { reading in
            var reading = reading
            reading.album = name.title
            if reading.disc ?? 1 == 1 { reading.disc = name.number }
            return reading
        }
    }

    private static func splitByAlbumArtist(_ readings: [Reading]) -> [[Reading]] {
        let owners = Set(
            readings.filter { $0["ALBUMARTIST"] != nil }.uniqued { $0["ALBUMARTIST"] }.map(\.owner))
        return owners.count > 1 ? split(readings) { owners.contains($0.owner) ? $0.owner : nil } : [readings]
    }

    /// Tracks with no key stay with the largest group.
    private static func split(_ readings: [Reading], by key: (Reading) -> String?) -> [[Reading]] {
        let commonest = readings.compactMap(key).commonest
        return readings.grouped { key($0) ?? commonest }
    }

    /// Two different songs in one place are on two albums, if `key` tells them apart into about that many.
    private static func splitIfClashing(
        _ readings: [Reading], by key: (Reading) -> some Hashable
    ) -> [[Reading]] {
        let depth = readings.mostSongsInOnePlace
        guard depth > 1 else { return [readings] }
        let groups = readings.grouped(by: key)
        return groups.count <= depth && groups.allSatisfy { $0.mostSongsInOnePlace < depth }
            ? groups : [readings]
    }
}

extension Reading {
    struct Place: Hashable {
        let disc: Int
        let number: Int
    }

    var place: Place? { number.map { Place(disc: disc ?? 1, number: $0) } }

    /// The key of the artist whose album this track says that it is on.
    fileprivate var owner: String? {
        Credit(tags["ALBUMARTIST"] ?? tags["ARTIST"] ?? artist.map { [$0] } ?? []).leads.first?.key
    }
}

extension [Reading] {
    fileprivate var mostSongsInOnePlace: Int {
        let places = filter { $0.place != nil }.grouped(by: \.place)
        return places.map { $0.count == 1 ? 1 : Set($0.map(\.title.nameKey)).count }.max() ?? 0
    }

    fileprivate var isNumberedOnce: Bool {
        !isEmpty && allSatisfy { $0.place != nil } && mostSongsInOnePlace == 1
    }

    /// Some rippers copy each track's artist into its album artist.
    fileprivate var isMistaggedCompilation: Bool {
        allSatisfy { $0.tags["ALBUMARTIST"] == $0.tags["ARTIST"] } && Set(map(\.artist)).count > 2
            && isNumberedOnce
    }
}
