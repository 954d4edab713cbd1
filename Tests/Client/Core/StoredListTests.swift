import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

@Suite struct StoredListTests {
    private static func song(_ row: String, rank: Int, _ describe: (inout StoredSong) -> Void) -> StoredSong {
        var song = StoredSong(row: row, nameRank: rank, artistRank: -rank)
        describe(&song)
        return song
    }

    /// "Mixed" has a lossless song of 1989 and a lossy one of 1994.
    private let songs = [
        song("Undated", rank: 2) {
            $0.format = .flac
            $0.isFavourite = true
            $0.addedAt = 30
        },
        song("Mixed", rank: 1) {
            $0.format = .flac
            $0.year = 1989
            $0.playCount = 2
            $0.lastPlayedAt = 100
            $0.addedAt = 10
        },
        song("Jazz", rank: 0) {
            $0.genres = ["Jazz"]
            $0.region = "japan"
            $0.year = 1990
            $0.playCount = 3
            $0.lastPlayedAt = 200
            $0.rating = 4
            $0.addedAt = 20
        },
        song("Mixed", rank: 1) {
            $0.year = 1994
            $0.playCount = 2
        },
    ]

    private func rows(of subject: QuerySubject = .album, _ choose: (inout ListChoice) -> Void) -> [String] {
        var choice = ListChoice()
        choose(&choice)
        return StoredList(of: subject, songs: songs, choice: choice, usualOrder: SortTerm(.title)).rows
    }

    @Test(arguments: [
        (QueryField.title, false, ["Jazz", "Mixed", "Undated"]),
        (.title, true, ["Undated", "Mixed", "Jazz"]),
        (.artist, false, ["Undated", "Mixed", "Jazz"]),
        (.year, false, ["Jazz", "Mixed", "Undated"]),
        (.year, true, ["Mixed", "Jazz", "Undated"]),
        (.dateAdded, true, ["Undated", "Jazz", "Mixed"]),
        (.playCount, true, ["Mixed", "Jazz", "Undated"]),
        (.lastPlayed, false, ["Undated", "Mixed", "Jazz"]),
        (.rating, false, ["Mixed", "Undated", "Jazz"]),
    ])
    func albumsAreSortedByTheirStoredSongs(field: QueryField, isDescending: Bool, expected: [String]) {
        #expect(rows { $0.sort = SortTerm(field, isDescending: isDescending) } == expected)
    }

    @Test func songsInOrderOfAlbumStayAsTheyCame() {
        let list = StoredList(of: .track, songs: songs, choice: ListChoice(), usualOrder: SortTerm(.album))
        #expect(list.rows == ["Undated", "Mixed", "Jazz"])
    }

    @Test func songsSortByAlbumAndByLengthInBothDirections() {
        let songs = [("A1", 0, 300), ("A2", 0, 100), ("B1", 1, 200)].map { row, album, length in
            Self.song(row, rank: 0) {
                $0.albumRank = album
                $0.duration = Milliseconds(length)
            }
        }
        func rows(_ order: SortTerm) -> [String] {
            StoredList(of: .track, songs: songs, choice: ListChoice(), usualOrder: order).rows
        }
        #expect(rows(SortTerm(.album, isDescending: true)) == ["B1", "A1", "A2"])
        #expect(rows(SortTerm(.duration)) == ["A2", "B1", "A1"])
        #expect(rows(SortTerm(.duration, isDescending: true)) == ["A1", "B1", "A2"])
    }

    @Test func filtersAddUp() {
        #expect(rows { $0.flags = [.favourite] } == ["Undated"])
        #expect(rows { $0.flags = [.unplayed, .downloaded] } == ["Undated"])
        #expect(rows { $0.genre = "Jazz" } == ["Jazz"])
        #expect(rows { $0.region = "japan" } == ["Jazz"])
        #expect(rows { $0.decade = 1990 } == ["Jazz", "Mixed"])
        let losslessJazz = rows {
            $0.genre = "Jazz"
            $0.flags = [.lossless]
        }
        #expect(losslessJazz.isEmpty)
    }

    @Test func oneSongIsEnoughForAnArtistButNotForAnAlbum() {
        #expect(rows(of: .album) { $0.flags = [.lossless] } == ["Undated"])
        #expect(rows(of: .artist) { $0.flags = [.lossless] } == ["Mixed", "Undated"])
        #expect(rows(of: .album) { $0.decade = 1980 }.isEmpty)
        #expect(rows(of: .artist) { $0.decade = 1980 } == ["Mixed"])
    }

    @Test func whatItCanBeFilteredByDoesNotShrinkWithAFilter() {
        var choice = ListChoice()
        choice.flags = [.favourite]
        let list = StoredList(of: .album, songs: songs, choice: choice, usualOrder: SortTerm(.title))
        #expect(list.genres == ["Jazz"])
        #expect(list.years == [1994, 1990, 1989])
    }

    @Test(arguments: 1...20)
    func everyOrderHasEachRowOnceAndARandomOneFollowsItsSeed(seed: Int) {
        var random = Seeded(seed)
        let songs = (0..<200).map { _ in
            let rank = random.number(0...60)
            return Self.song("\(rank)", rank: rank) {
                $0.year = random.pick([nil, 1975, 2001])
                $0.playCount = random.pick([nil, 1, 9])
            }
        }
        func order(by field: QueryField, seed: Int) -> [String] {
            var choice = ListChoice()
            choice.sort(by: field, usualOrder: SortTerm(.title), seed: Int64(seed))
            return StoredList(of: .album, songs: songs, choice: choice, usualOrder: SortTerm(.title)).rows
        }
        for field in QueryField.allCases {
            #expect(order(by: field, seed: seed).sorted() == Set(songs.map(\.row)).sorted())
        }
        #expect(order(by: .random, seed: seed) == order(by: .random, seed: seed))
        #expect(order(by: .random, seed: seed) != order(by: .random, seed: seed + 1))
    }
}
