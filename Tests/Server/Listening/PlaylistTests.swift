import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import Search
import TestSupport
import Testing

@Suite struct PlaylistTests {
    let library: TestLibrary
    let items: [Item]
    let mix = PlaylistID(rawValue: "mix")

    init() async throws {
        library = try await TestLibrary()
        for title in ["A", "B", "C"] {
            try library.add("Ann/\(title).mp3", title, by: "Ann", on: "First")
        }
        try library.write("Ann/A.mp3".utf8, to: "File.m3u")
        try await library.scanner.scan()
        items = try await library.tracks().map(\.item)
        try await library.apply(.createPlaylist(mix, name: "Road Trip"))
    }

    func slots(_ names: String) -> [Slot] {
        names.split(separator: " ").map { name in
            Slot(
                id: EntryID(rawValue: String(name)),
                item: items.first { name.hasPrefix($0.title) }?.id ?? .example)
        }
    }

    func contents(of id: PlaylistID? = nil) async throws -> [Entry] {
        try await library.read { [mix] in
            try library.lists($0).entries(of: id ?? mix, PageRequest(limit: 1000)).items
        }
    }

    func names(for viewer: Viewer? = nil) async throws -> [String] {
        try await library.musicLibrary.read(for: viewer ?? library.viewer) {
            try $0.playlists(PageRequest()).items.map(\.name)
        }
    }

    @Test func aNameThatWaitedInATunnelDoesNotReplaceALaterOne() async throws {
        func rename(to name: String, at time: Timestamp) async throws -> String {
            try await library.apply([
                .init(id: .unique(), madeAt: time, change: .renamePlaylist(mix, name: name))
            ])
            return try await library.read { [mix] in try $0.playlist(mix).name }
        }
        #expect(try await rename(to: "Later", at: 9_000_000) == "Later")
        #expect(try await rename(to: "Earlier", at: 1_000_000) == "Later")
        #expect(try await rename(to: "Clock ahead", at: .max) == "Clock ahead")
        #expect(try await rename(to: "Now", at: Timestamp(Date.now.timeIntervalSince1970 * 1000)) == "Now")
    }

    @Test func anyHistoryOfEditsEndsAsItWouldInAnArray() async throws {
        var random = Seeded(1)
        var expected: [EntryID] = []
        for number in 1...300 {
            let next = random.pick(expected + [.example])
            let some = random.pick(expected + [.example])
            let place = { (ids: [EntryID]) in ids.firstIndex(of: next) ?? ids.count }
            switch random.number(0...3) {
            case 0, 1:
                let new = slots("A\(number) B\(number)")
                try await library.apply(.addEntries(new, to: mix, before: next))
                expected.insert(contentsOf: new.map(\.id), at: place(expected))
            case 2:
                try await library.apply(.moveEntry(some, in: mix, before: next))
                guard some != next, let index = expected.firstIndex(of: some) else { break }
                expected.remove(at: index)
                expected.insert(some, at: place(expected))
            default:
                try await library.apply(.removeEntries([some], from: mix))
                expected.removeAll { $0 == some }
            }
            try #require(try await contents().map(\.id) == expected, "after step \(number)")
        }
    }

    @Test func thereIsAlwaysRoomBetweenTwoEntries() async throws {
        let between = (1...200).map { "B\($0)" }
        try await library.apply(.addEntries(slots("A0 C0"), to: mix, before: nil))
        for name in between {
            try await library.apply(.addEntries(slots(name), to: mix, before: EntryID(rawValue: "C0")))
        }
        #expect(try await contents().map(\.id.rawValue) == ["A0"] + between + ["C0"])
    }

    @Test func anOperationThatIsSentAgainChangesNothing() async throws {
        let add = ListenerOperation(
            id: .unique(), madeAt: 0, change: .addEntries(slots("A1"), to: mix, before: nil))
        try await library.apply([add])
        try await library.apply(.removeEntries(slots("A1").map(\.id), from: mix))
        #expect(try await library.apply([add]).refused.isEmpty)
        #expect(try await contents().isEmpty)
    }

    @Test func aRefusalNamesItsCauseAndHoldsUpNothing() async throws {
        let file = try await library.read { try $0.playlists(PageRequest()).items[2].id }
        try await library.apply(.addEntries(slots("A1"), to: mix, before: nil))
        let tooMany = (1...Entry.countLimit).map { Slot(id: EntryID(rawValue: "\($0)"), item: items[0].id) }
        let receipt = try await library.apply(
            .renamePlaylist(.favourites, name: "x"), .deletePlaylist(.favourites), .deletePlaylist(file),
            .renamePlaylist(mix, name: " "), .createPlaylist(file, name: "x"), .deletePlaylist(.example),
            .addEntries(tooMany, to: mix, before: nil), .renamePlaylist(mix, name: "夜"))
        #expect(
            receipt.refused.map(\.error.code) == [
                .readOnly, .readOnly, .readOnly, .badRequest, .badRequest, .notFound, .limitReached,
            ])
        #expect(try await names() == ["Favourites", "夜", "File"])
    }

    @Test func playlistsAreReorderedDeletedAndRestoredWhole() async throws {
        let other = PlaylistID(rawValue: "other")
        try await library.apply(
            .addEntries(slots("A1 A2"), to: mix, before: nil), .createPlaylist(other, name: "New"))
        #expect(try await names() == ["Favourites", "New", "Road Trip", "File"])
        try await library.apply(.movePlaylist(other, before: nil), .deletePlaylist(mix))
        #expect(try await names() == ["Favourites", "New", "File"])
        try await library.apply(.restorePlaylist(mix))
        #expect(try await names() == ["Favourites", "Road Trip", "New", "File"])
        #expect(try await contents().count == 2)
    }

    @Test func nobodyElseSeesFindsOrChangesAPlaylist() async throws {
        let guest = try await library.addUser("guest")
        let search = LibrarySearch(musicLibrary: library.musicLibrary)
        try await library.apply(.addEntries(slots("A1"), to: .favourites, before: nil))
        let theft = ListenerOperation(id: .unique(), madeAt: 0, change: .deletePlaylist(mix))
        #expect(try await library.apply([theft], as: guest).refused.map(\.error.code) == [.notFound])
        #expect(try await names(for: guest) == ["Favourites", "File"])
        #expect(try await library.musicLibrary.read(for: guest) { try $0.favourites() }.isEmpty)
        #expect(try await search.suggest("road", for: guest).total == 0)
        #expect(try await search.suggest("road", for: library.viewer).results.map(\.id) == ["mix"])
    }

    @Test func anotherUsersPlaylistLooksLikeOneThatDoesNotExist() async throws {
        let guest = try await library.addUser("guest")
        for id in [mix, PlaylistID(rawValue: "unused")] {
            await #expect(throws: APIError(.playlistUnavailable)) {
                try await library.musicLibrary.read(for: guest) { try $0.playlist(id) }
            }
        }
    }

    @Test func aStarIsAFavouriteAndWaitsForAMissingFile() async throws {
        try await library.apply(.addEntries(slots("A1 A2 B1"), to: .favourites, before: nil))
        try await library.musicLibrary.write(for: library.viewer) { [items] in
            try $0.setStars(true, on: [items[2].id.rawValue])
        }
        #expect(try await contents(of: .favourites).map(\.item.title) == ["C", "A", "B"])

        try await library.move("Ann/A.mp3", to: "../A.mp3")
        try await library.scanner.scan()
        #expect(try await library.read { try $0.playlist(.favourites).absentCount } == 1)
        try await library.move("../A.mp3", to: "Ann/A.mp3")
        try await library.scanner.scan()
        #expect(try await contents(of: .favourites).map(\.item.title) == ["C", "A", "B"])
    }

    @Test func anExportReadsBackTheSameWhateverTheFilesAreCalled() async throws {
        for (number, name) in ["#EXTINF", "two\nlines", "back\\slash", "100% 月", "\"quoted\"", " 07"]
            .enumerated()
        {
            try library.add("\(name).mp3", "Odd \(number)", by: "Bob", on: "Odd")
        }
        try library.write(Samples.mp3([:], frames: 383), to: "Live/disc.mp3")
        let sheet = "FILE disc.mp3 MP3\nTRACK 1 AUDIO\nINDEX 01 00:00:00\nTRACK 2 AUDIO\nINDEX 01 00:04:37"
        try library.write(sheet.utf8, to: "Live/disc.cue")
        try await library.scanner.scan()
        let all = try await library.tracks().map(\.item).reversed() + [items[0]]
        try await library.apply(
            .addEntries(all.map { Slot(id: .unique(), item: $0.id) }, to: mix, before: nil))

        let text = try await library.read { [mix] in try $0.m3u(of: mix) }
        #expect(text.hasPrefix("#EXTM3U\n#PLAYLIST:Road Trip\n") && text.hasSuffix(",Ann - A\nAnn/A.mp3\n"))
        let match = try await library.match(text.utf8)
        #expect(all.count == 12 && match == PlaylistMatch(name: "Road Trip", items: all, unmatched: []))
    }

    @Test func anImportFallsBackOnArtistAndTitle() async throws {
        let lines = [
            "#EXTINF:1,ann - c", "/iTunes/1-03 C.m4a", "D:\\CloudMusic\\Ann - B.flac", "#EXTINF:1,Bob - A",
            "x.mp3",
        ]
        let match = try await library.match(lines.joined(separator: "\n").utf8)
        #expect(match.items.map(\.title) == ["C", "B"] && match.unmatched == ["Bob - A"])
    }

    @Test func anImportIsReadInItsOwnEncodingAndSaysWhatIsMissing() async throws {
        try library.add("周杰伦/晴天.mp3", "晴天", by: "周杰伦", on: "叶惠美")
        try await library.scanner.scan()
        let match = try await library.match(await "D:\\音乐\\周杰伦\\晴天.flac\r\n\r\n七里香.mp3\r\n".bytes(in: "GBK"))
        #expect(
            match.name == "Upload" && match.items.map(\.title) == ["晴天"] && match.unmatched == ["七里香.mp3"])
    }
}
