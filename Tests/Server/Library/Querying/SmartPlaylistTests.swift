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

@Suite struct SmartPlaylistTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
        try library.add("a/1.mp3", "Mind", by: "Geto Boys", on: "Stopped", ["TDRC": "1991"])
        try library.add("b/1.mp3", "Diary", by: "Scarface", on: "Diary", ["TDRC": "1994"])
        try library.add("c/1.mp3", "Bells", by: "The Cure", on: "Merry Christmas", ["TDRC": "1980"])
        try await library.scanner.scan()
    }

    func playlist(
        _ name: String, as viewer: Viewer? = nil
    ) async throws -> (playlist: Playlist, titles: [String]) {
        try await library.musicLibrary.read(for: viewer ?? library.viewer) { reader in
            let playlist = try #require(reader.playlists(.everything).items.first { $0.name == name })
            let titles = try library.lists(reader).entries(of: playlist.id, .everything).items.map(
                \.item.title)
            #expect(playlist.trackCount == titles.count)
            return (playlist, titles)
        }
    }

    func add(_ files: [FilePath: String]) async throws {
        for (name, text) in files { try library.write(text.utf8, to: name) }
        try await library.scanner.scan()
    }

    @Test(.enabled(if: Places.fixtures != nil)) func everyPublicSampleWorks() async throws {
        let samples = try #require(Places.fixtures) / "smart-playlists"
        let names = try samples.entries().map(\.name).filter { $0.fileExtension == "nsp" }
        for name in names { try library.write((samples / name).contents(limit: 1 << 20), to: name) }
        try await library.scanner.scan()
        let mind = try await library.track(at: "a/1.mp3").item.id
        let now = Timestamp(Date().timeIntervalSince1970 * 1000)
        try await library.apply(
            [.played(mind), .rate([mind.rawValue], rating: 5)].map {
                .init(id: .unique(), madeAt: now, change: $0)
            })

        let playlists = try await library.filePlaylists()
        #expect(playlists.count == names.count && names.count == 15)
        #expect(playlists.flatMap { $0.problems ?? [] }.allSatisfy { $0.kind == .missingPlaylist })
        let expected: [String: Set<String>] = [
            "All The Boys": ["Mind", "Diary"], "Recently Played": ["Mind"], "Public Playlist": ["Mind"],
            "01 - Recently Played": ["Mind"], "01 - Never played": ["Diary", "Bells"],
            "06 - Christmas": ["Bells"],
            "01 - Favorites - Less than 5 plays": ["Mind"],
            "01 - Recently Added Never Played": ["Diary", "Bells"],
            "08 - Unsorted - Genre": ["Mind", "Diary", "Bells"], "09 - Genre - Pop": ["Bells"],
        ]
        for name in playlists.map(\.name) {
            #expect(Set(try await playlist(name).titles) == expected[name] ?? [], "\(name)")
        }
        #expect(try await playlist("All The Boys").titles == ["Mind", "Diary"])
        #expect(try await playlist("Recently Played", as: library.addUser("other")).titles.isEmpty)
    }

    @Test func aFileIsReadHoweverItIsSaved() async throws {
        let text =
            #"{"NAME": "老歌", /* old */ "All": [{"LT": {"Year": "1992"}},], "sort": "-year, title", "limit": "5"}"#
        for encoding in ["UTF-8", "UTF-16", "GB18030"] {
            let mark: [UInt8] = encoding == "UTF-8" ? [0xEF, 0xBB, 0xBF] : []
            try library.write(mark + (try await text.bytes(in: encoding)), to: "中文歌单/Old.NSP")
            try await library.scanner.scan()
            #expect(try await playlist("老歌").titles == ["Mind", "Bells"], "\(encoding)")
        }
    }

    @Test func problemsAreNamed() async throws {
        try await add([
            "Typo.nsp": #"{"all": [{"is": {"yeer": 1991}}]}"#,
            "Not typo.nsp": #"{"all": [{"notInPlaylist": {"path": "Typo.nsp"}}]}"#,
            "Cut.nsp": #"{"all": [{"is": "#,
            "lists/One.nsp": #"{"all": [{"inPlaylist": {"path": "../Two.nsp"}}]}"#,
            "Two.nsp": #"{"any": [{"inPlaylist": {"path": "/music/lists/one.nsp"}}]}"#,
            "Old.m3u": "c/1.mp3",
            "Rest.nsp":
                #"{"all": [{"notInPlaylist": {"path": "Old.m3u"}}, {"notInPlaylist": {"id": "gone"}}]}"#,
        ])
        #expect(try await playlist("Typo").playlist.problems == [QueryProblem(.unknownField, "yeer")])
        let inherited = QueryProblem(.unknownField, "yeer").inPlaylist(named: "Typo")
        #expect(try await playlist("Not typo").playlist.problems == [inherited])
        #expect(inherited.name == "Typo → yeer")
        #expect(try await playlist("Cut").playlist.problems?.map(\.kind) == [.malformed])
        #expect(
            try await playlist("One").playlist.problems == [
                QueryProblem(.circularReference, "One → Two → One")
            ])
        let rest = try await playlist("Rest")
        #expect(
            rest.titles == ["Diary", "Mind"]
                && rest.playlist.problems == [QueryProblem(.missingPlaylist, "gone")])
        #expect(
            try await library.skipped().contains {
                $0.reason == .badSmartPlaylist && $0.detail.contains("yeer")
            })

        try await add(["Typo.nsp": #"{"all": [{"is": {"year": 1991}}]}"#])
        #expect(try await playlist("Typo").titles == ["Mind"])
        #expect(try await playlist("Not typo").titles == ["Bells", "Diary"])
        #expect(try await library.skipped().count == 1)
    }

    @Test func aListenersOwnFollowsTheirMarksAndRefusesEntriesAndCircles() async throws {
        let first = PlaylistID(rawValue: "first")
        let second = PlaylistID(rawValue: "second")
        let diary = try await library.track(at: "b/1.mp3").item.id
        try await library.apply(
            .createSmartPlaylist(
                first, name: "Good", rules: LibraryQuery(where: [QueryRule(.rating, .greaterThan, "3")])),
            .createSmartPlaylist(
                second, name: "Others",
                rules: LibraryQuery(where: [QueryRule(.playlist, .notEquals, "first")])),
            .rate([diary.rawValue], rating: 4))
        #expect(try await playlist("Others").titles == ["Bells", "Mind"])

        let receipt = try await library.apply(
            .setRules(first, rules: LibraryQuery(where: [QueryRule(.playlist, .equals, "second")])),
            .addEntries([Slot(id: .unique(), item: diary)], to: second, before: nil))
        #expect(receipt.refused.map(\.error.code) == [.badRequest, .readOnly])
        #expect(receipt.refused[0].error.message.contains("Good → Others → Good"))
        #expect(try await playlist("Good").titles == ["Diary"])

        let other = try await library.addUser("other")
        let preview = try await library.musicLibrary.read(for: other) {
            try $0.preview(LibraryQuery(where: [QueryRule(.playlist, .equals, "second")]), of: nil)
        }
        #expect(preview.trackCount == 0 && preview.problems == [QueryProblem(.missingPlaylist, "second")])
    }

    @Test func aChainThatIsTooLongIsSoInTheListAndWhenItIsOpened() async throws {
        var files: [FilePath: String] = ["Link 0.nsp": #"{"all": [{"is": {"year": 1991}}]}"#]
        for link in 1...21 {
            files[FilePath("Link \(link).nsp")] =
                #"{"all": [{"inPlaylist": {"path": "Link \#(link - 1).nsp"}}]}"#
        }
        try await add(files)
        #expect(try await playlist("Link 19").titles == ["Mind"])
        for name in ["Link 20", "Link 21"] {
            #expect(try await playlist(name).playlist.problems?.map(\.kind) == [.tooComplex])
        }
    }

    @Test func editsThatWaitedOfflineDoNotReplaceLaterOnesAndHugeRulesAreRefused() async throws {
        let id = PlaylistID(rawValue: "year")
        func rules(_ year: String) -> LibraryQuery { LibraryQuery(where: [QueryRule(.year, .equals, year)]) }
        func edit(_ year: String, at time: Timestamp) async throws {
            let changes: [Change] = [.setRules(id, rules: rules(year)), .describePlaylist(id, comment: year)]
            try await library.apply(changes.map { .init(id: .unique(), madeAt: time, change: $0) })
        }
        try await library.apply(.createSmartPlaylist(id, name: "Year", rules: rules("1980")))
        try await edit("1994", at: 900_000)
        try await edit("1991", at: 100_000)
        let shown = try await playlist("Year")
        #expect(shown.titles == ["Diary"] && shown.playlist.comment == "1994")

        let huge = LibraryQuery(where: [QueryRule(.id, .equals, String(repeating: "x", count: 300_000))])
        #expect(
            try await library.apply(.setRules(id, rules: huge)).refused.first?.error.message.contains(
                "256 KB") == true)
    }

    @Test func rulesOnATagWithNoIndexAreAlternativesOrAllHold() async throws {
        for number in ["A1", "B2", "C3"] {
            try library.add("\(number)/1.mp3", number, by: "Ann", on: number, ["TSRC": number])
        }
        try await add([
            "Either.nsp": #"{"any": [{"is": {"isrc": "a1"}}, {"startsWith": {"isrc": "C"}}]}"#,
            "Neither.nsp":
                #"{"all": [{"isNot": {"isrc": "a1"}}, {"isNot": {"isrc": "c3"}}, {"isPresent": {"isrc": true}}]}"#,
        ])
        #expect(try await playlist("Either").titles == ["A1", "C3"])
        #expect(try await playlist("Neither").titles == ["B2"])
    }

    @Test func damagedFilesGiveAProblemOrRulesThatPassTheCheck() {
        let samples = [
            #"{"name": "a", "any": [{"all": [{"inTheRange": {"year": [1990, 1999]}}, {"isMissing": {"bpm": false}}]}], "limit": 5}"#,
            #"{"all": [{"before": {"albumLastPlayed": "2020-01-31"}}, {"inPlaylist": {"path": "../a.m3u"}}], "sort": "-rating"}"#,
            String(repeating: #"{"all":["#, count: 300) + String(repeating: "]}", count: 300),
        ]
        fuzz(samples) { bytes in
            let file = NSPFile(String(decoding: bytes, as: UTF8.self), in: "lists")
            try file.query.check(now: 0)
            try #require((file.problem == nil) == !file.query.groups.isEmpty)
            return "\(file.problem?.kind.rawValue ?? "") \(file.query.rules.count)"
        }
    }
}
