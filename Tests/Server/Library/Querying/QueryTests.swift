import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Listening
import ServerCore
import SystemSupport
import TestSupport
import Testing
import Text

@testable import Library

@Suite struct QueryTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
        try library.add(
            "Ann/Red/1.mp3", "Apple", by: "Ann", on: "Red", ["TDRC": "1999-05-02", "TSRC": "GBAAA01"])
        try library.add("Ann/Red/2.mp3", "The Bee", by: "Ann feat. Bob", on: "Red", ["TPE2": "Ann"])
        try library.add("王菲/唱遊/1.mp3", "紅豆", by: "王菲", on: "唱遊", ["TDRC": "1998"])
        try library.add("王菲/唱遊/2.mp3", "1984", by: "王菲", on: "唱遊", ["TDRC": "1998"])
        try library.add("Book/1.mp3", "Chapter", by: "Cy", on: "Book", ["TCON": "有聲書"])
        try await library.scanner.scan()
    }

    func titles(_ rules: QueryRule..., orderBy order: [SortTerm] = []) async throws -> [String] {
        try await library.read { try $0.tracks(matching: LibraryQuery(where: rules, orderBy: order)) }.map(
            \.item.title)
    }

    @Test func theOutlineSaysWhereEachLetterStarts() async throws {
        #expect(try await titles() == ["1984", "Apple", "The Bee", "Chapter", "紅豆"])
        let outline = try await library.read { try $0.outline(of: .track, matching: LibraryQuery()) }
        #expect(outline.sections.map { "\($0.label)\($0.offset)" } == ["#0", "A1", "B2", "C3", "H4"])
    }

    @Test func tracksInOrderOfAlbumKeepTheirPlayingOrderInEitherDirection() async throws {
        #expect(
            try await titles(orderBy: [SortTerm(.album)]) == ["Chapter", "紅豆", "1984", "Apple", "The Bee"])
        let reversed = try await titles(orderBy: [SortTerm(.album, isDescending: true)])
        #expect(reversed == ["Apple", "The Bee", "紅豆", "1984", "Chapter"])
    }

    @Test(arguments: [QueryField.artist, .albumArtist])
    func anArtistsTracksAreInOrderOfAlbumWhicheverWasScannedFirst(field: QueryField) async throws {
        try library.add("Ann/Blue/1.mp3", "Sky", by: "Ann", on: "Blue")
        try await library.scanner.scan()
        #expect(
            try await titles(orderBy: [SortTerm(field)]) == [
                "Sky", "Apple", "The Bee", "Chapter", "紅豆", "1984",
            ])
        let reversed = try await titles(orderBy: [SortTerm(field, isDescending: true)])
        #expect(reversed == ["紅豆", "1984", "Chapter", "Sky", "Apple", "The Bee"])
    }

    @Test func aFolderHoldsTheTracksOfThoseBelowIt() async throws {
        let top = try await library.read { try $0.contents(ofFolder: nil) }
        let ann = try #require(top.folders.first { $0.name == "Ann" }).id.rawValue
        #expect(try await titles(QueryRule(.folder, .equals, ann)) == ["Apple", "The Bee"])
        #expect(try await titles(QueryRule(.folder, .notEquals, ann)) == ["1984", "Chapter", "紅豆"])
        #expect(try await titles(QueryRule(.folder, .equals, "nowhere")).isEmpty)
    }

    @Test func filesDatesRegionsAndRawTagsCanBeAskedAbout() async throws {
        #expect(try await titles(QueryRule(.path, .startsWith, "ann/red/2")) == ["The Bee"])
        #expect(try await titles(QueryRule(.fileType, .notEquals, "MP3")).isEmpty)
        #expect(try await titles(QueryRule(.releaseDate, .equals, "1999/5/2")) == ["Apple"])
        #expect(try await titles(QueryRule(.releaseDate, .lessThan, "1999-01-01")) == ["1984", "紅豆"])
        #expect(try await titles(QueryRule(.region, .equals, "china")) == ["1984", "紅豆"])
        #expect(try await titles(QueryRule(.artist, .equals, "bob")) == ["The Bee"])
        #expect(try await titles(QueryRule(.artist, .contains, "feat.")) == ["The Bee"])
        var rule = QueryRule(.tag, .startsWith, "gb")
        rule.tag = "ISRC"
        #expect(try await titles(rule) == ["Apple"])
    }

    @Test func aShuffleLeavesAudiobooksOutUnlessItAsksForThem() async throws {
        #expect(
            try await titles(orderBy: [SortTerm(.random)]).sorted() == ["1984", "Apple", "The Bee", "紅豆"])
        #expect(
            try await titles(QueryRule(.audiobook, .equals, "true"), orderBy: [SortTerm(.random)]) == [
                "Chapter"
            ])
        for subject in QuerySubject.allCases {
            let query = LibraryQuery(orderBy: [SortTerm(.random)])
            let items = try await library.read { try $0.items(of: subject, matching: query, .everything) }
            #expect(items.count == 4 && !items.contains(where: \.isAudiobook))
        }
    }

    @Test(arguments: [
        (QueryRule(.year, .equals, "soon"), "year: soon"),
        (QueryRule(.year, .contains, "19"), "year: contains"),
        (QueryRule(.dateAdded, .lessThan, "2023-02-30"), "2023-02-30"),
        (QueryRule(.year, .between, "1"), "year: 1"),
        (QueryRule(.composer, of: .artist, .equals, "x"), "artist composer"),
        (QueryRule(.region, .equals, "mars"), "mars"),
    ])
    func aBadRuleIsRefusedByName(rule: QueryRule, name: String) async throws {
        let error = await #expect(throws: APIError.self) { try await titles(rule) }
        #expect(error?.code == .badRequest && error?.message.contains(name) == true)
    }

    @Test(arguments: QuerySubject.allCases)
    func theLargestQueryRunsAndALargerOneIsRefused(subject: QuerySubject) async throws {
        let rules = (0..<(LibraryQuery.ruleLimit / LibraryQuery.depthLimit - 1)).map { number in
            QueryRule(
                [.composer, .artist, .path, .favourite][number % 4], number % 8 < 4 ? .equals : .notEquals,
                "1")
        }
        let groups = (0..<LibraryQuery.depthLimit).map {
            RuleGroup($0 % 2 == 0 ? .any : .all, rules: rules, parent: $0 == 0 ? nil : $0 - 1)
        }
        #expect(
            try await library.read { try $0.count(of: subject, matching: LibraryQuery(groups: groups)) } > 0)
        for more in [
            RuleGroup(.all, rules: [], parent: groups.count - 1), RuleGroup(.all, rules: rules, parent: 0),
        ] {
            await expectRefusal(.badRequest) {
                try await library.read {
                    try $0.count(of: subject, matching: LibraryQuery(groups: groups + [more]))
                }
            }
        }
    }

    @Test func playTotalsFollowATrackThatMovesToAnotherAlbum() async throws {
        let track = try await library.track(at: "Ann/Red/1.mp3")
        try await library.apply(.played(track.item.id), .played(track.item.id))
        try library.add("Ann/Red/1.mp3", "Apple", by: "Ann", on: "Blue")
        try await library.scanner.scan()
        try await library.move("Ann/Red/1.mp3", to: "Ann/Blue/1.mp3")
        try await library.scanner.scan()
        let played = try await library.read { try $0.albums(matching: .ranked(by: .playCount)) }
        #expect(played.map { "\($0.title) \($0.playCount ?? 0)" } == ["Blue 2"])
        #expect(try await titles(QueryRule(.playCount, .equals, "2")) == ["Apple"])
    }

    @Test func twoSpellingsOfAGenreAreListedAsOne() async throws {
        try library.add("x/1.mp3", "一", by: "崔健", on: "甲", ["TCON": "搖滾"])
        try library.add("y/1.mp3", "二", by: "崔健", on: "乙", ["TCON": "摇滚"])
        try await library.scanner.scan()
        let rock = try await library.read { try $0.genres() }.filter {
            $0.name.hasPrefix("摇") || $0.name.hasPrefix("搖")
        }
        #expect(rock.map(\.albumCount) == [2])
    }

    @Test func finishedBooksDoNotHideOneThatIsBegun() async throws {
        try library.add("Other/1.mp3", "End", by: "Cy", on: "Other", ["TCON": "Audiobook"])
        try await library.scanner.scan()
        let begun = try await library.track(at: "Book/1.mp3").item.id
        let finished = try await library.track(at: "Other/1.mp3").item.id
        let changes: [(Change, Timestamp)] = [
            (.reached(begun, position: 10, isHeard: false), 5),
            (.reached(finished, position: 0, isHeard: true), 9),
        ]
        try await library.apply(changes.map { .init(id: .unique(), madeAt: $1, change: $0) })
        #expect(
            try await library.read { try $0.audiobooksInProgress(PageRequest(limit: 1)) }.map(\.id) == [begun]
        )
    }

    @Test func aRatingThatHasWaitedDoesNotReplaceALaterOne() async throws {
        let id = try await library.track(at: "Ann/Red/1.mp3").albumID.rawValue
        let changes: [(Change, Timestamp)] = [
            (.rate([id, "unknown"], rating: 4), 900_000), (.rate([id], rating: 1), 100_000),
            (.setFavourite([id], isFavourite: true), 100_000), (.rate([id], rating: 9), 900_000),
        ]
        let receipt = try await library.apply(changes.map { .init(id: .unique(), madeAt: $1, change: $0) })
        #expect(receipt.refused.count == 1)
        #expect(try await library.read { try $0.marks() } == [Mark(id: id, rating: 4, isFavourite: true)])
    }

    @Test(arguments: [(behind: 0, stars: 5), (behind: 3_600_000, stars: 1)])
    func secondsDecideAndASlowClockIsAllowedFor(behind: Milliseconds, stars: Int) async throws {
        let id = try await library.track(at: "Ann/Red/1.mp3").item.id.rawValue
        let marks = try await library.musicLibrary.write(for: library.viewer) { editor in
            let now = try editor.db.now()
            try editor.setRating(5, on: [id], at: ChangeTime(now - 10_000))
            // On a clock that is right, it was made 20 seconds ago. On the slow one, it was made just now.
            let madeAt = now - max(behind, 20_000)
            let operation = ListenerOperation(id: .unique(), madeAt: madeAt, change: .rate([id], rating: 1))
            _ = try OperationApplier(editor).apply([operation], sentAt: now - behind)
            return try editor.library.marks()
        }
        #expect(marks.map(\.rating) == [stars])
    }
}
