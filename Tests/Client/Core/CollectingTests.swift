import EarshotModel
import Testing

@testable import EarshotCore

/// Ratings, requested songs, audiobooks and what search shows.
@Suite struct CollectingTests {
    var device = TestDevice()

    static let book = (1...3).map { number in
        var part = Item.track("k\(number)")
        part.capabilities.append(.spoken)
        return part
    }

    var upcoming: String { device.queue.upcoming.map(\.item.title).joined(separator: " ") }

    @Test mutating func songsToPlayNextFollowWhateverIsTapped() throws {
        device.play(.album("a"))
        device.send(.playNext([.track("x"), .track("y")], subject: ""))
        device.play(.album("a"), at: 2)
        #expect(upcoming == "x y")
        device.send(.leaving)
        device = try device.relaunched()
        device.play(.album("b"), at: 1)
        #expect(upcoming == "x y b3")
        device.tap(.jump(to: device.entry("y")))
        #expect(upcoming == "x b3")
        device.tap(.next)
        device.play(.album("c", 2))
        #expect(upcoming == "c2")
    }

    @Test mutating func eitherSideOfTheQueueCanBeClearedAndBroughtBack() {
        device.play(.album("a"))
        device.play(.album("b"), at: 1)
        device.send(.clearQueue(.history))
        #expect(device.titles == "b2 b3")
        #expect(device.send(.clearQueue(.upcoming)).commands.allSatisfy { $0 == .setNext(nil) })
        #expect(device.titles == "b2" && device.view.status == .playing)
        device.send(.undo)
        device.send(.undo)
        #expect(device.titles == "a1 a2 a3 b1 b2 b3" && device.view.item?.title == "b2")
    }

    @Test mutating func aRatingShowsUntilAReadingThatBeganAfterItsDelivery() throws {
        let marks = [Mark(id: "a", rating: 2), Mark(id: "b")]
        device.send(.marks(.reading(1)))
        #expect(
            device.send(.marks(.rate(marks, rating: 5, subject: ""))).changes == [
                .rate(["a", "b"], rating: 5)
            ])
        #expect(try device.relaunched().listener.marks.changes.map(\.rating) == [5, 5])
        device.send(.outbox(.delivered(refused: [], for: 1)))
        device.send(.marks(.read(1)))
        #expect(device.listener.marks.changes.count == 2)
        device.send(.marks(.reading(2)))
        device.send(.marks(.read(2)))
        #expect(device.listener.marks.changes.isEmpty)
        #expect(device.send(.undo).changes == [.rate(["b"], rating: 0), .rate(["a"], rating: 2)])
    }

    @Test mutating func anAudiobookGoesOnFromItsPlaceAndThroughItsFiles() {
        let points = [
            ResumePoint(item: Self.book[1].id, position: 60_000, isHeard: false, changedAt: 9),
            ResumePoint(item: Self.book[2].id, position: 30_000, isHeard: false, changedAt: 5),
        ]
        device.send(.speech(.readPoints(points)))
        device.tap(.playInOrder(Self.book))
        device.report(.playing)
        #expect(device.titles == "k2 k3" && device.position == 60_000)
        device.report(.finished)
        #expect(device.view.item?.title == "k3" && device.position == 0)
    }

    @Test mutating func anAudiobookIsNeverShuffled() {
        device.tap(.shuffleList(Self.book + .album("a")))
        #expect(!device.titles.contains("k"))
        device.tap(.shuffleList(Self.book))
        device.tap(.toggleShuffle)
        device.tap(.toggleShuffle)
        #expect(device.view.item?.title == "k1" && upcoming.hasPrefix("k2 k3"))
    }

    @Test mutating func shufflingAListFromTheServerTurnsShuffleOn() {
        device.tap(.awaitList(7))
        device.tap(.playAwaitedList(.album("a"), isShuffled: true, for: 6))
        #expect(device.titles.isEmpty)
        device.tap(.playAwaitedList(.album("a"), isShuffled: true, for: 7))
        #expect(device.view.isShuffled && device.view.item != nil)
    }

    @Test func chipsAreWordsAndEastAsianCharactersAndOnlyForManyMatches() {
        var results = SearchResults.of(["a"], total: 9, next: [" ", "e", "光", "é"])
        results.words = [NextWord(text: "golden", query: "golden ")]
        #expect(results.chips.map(\.text) == ["golden", "光"])
        results.total = 8
        #expect(results.chips.isEmpty)
    }

    @Test mutating func removingSeveralEntriesIsUndoneInTheirPlaces() {
        let id = PlaylistID(rawValue: "p")
        let entries = [Item].album("a", 5).map { Entry(id: EntryID(rawValue: $0.title), item: $0) }
        device.send(.read(.list([Playlist(id: id, kind: .own, name: "P", createdAt: 0, changedAt: 0)])))
        device.send(.read(.page(id, entries: entries)))
        device.send(.playlists(.removeEntries([0, 2, 4].map { entries[$0].id }, subject: "")))
        #expect(device.listener.playlists.page.entries == [entries[1], entries[3]])
        device.send(.undo)
        #expect(device.listener.playlists.page.entries == entries)
    }
}
