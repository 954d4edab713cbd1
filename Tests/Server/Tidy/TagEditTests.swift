import EarshotAPI
import EarshotModel
import Library
import Search
import SystemSupport
import TestSupport
import Testing
import Tidy

@Suite struct TagEditTests {
    let library: TestLibrary
    let album: Album
    let original = ["Ann / First: One, Two, Three"]

    init() async throws {
        library = try await TestLibrary()
        for (number, title) in zip(1..., ["One", "Two", "Three"]) {
            try library.write(Self.song(title, number), to: "a/\(number).mp3")
        }
        try await library.scanner.scan()
        album = try await library.albums()[0]
    }

    static func song(_ title: String, _ number: Int, album: String = "First", sound: String = "") -> [UInt8] {
        Samples.mp3(
            ["TIT2": title, "TPE1": "Ann", "TALB": album, "TRCK": "\(number)", "TDRC": "2001"],
            sound: "\(number)\(sound)")
    }

    @Test func anEditLiesOverTheFileAndSearchSeesItAtOnce() async throws {
        let search = LibrarySearch(musicLibrary: library.musicLibrary)
        #expect(try await search.suggest("yueguang", for: library.viewer).total == 0)
        let outcome = try await library.edit(library.only("One"), [.title: " 月光 ", .year: "１９９９-08"])

        #expect(try await search.suggest("yueguang", for: library.viewer).results.map(\.title) == ["月光"])
        #expect(
            outcome.summary.differences == [
                Difference(.title, of: "One", before: "One", after: "月光"),
                Difference(.year, of: "One", before: "2001", after: "1999"),
            ])
        #expect(try (library.music / "a/1.mp3").contents(limit: 1 << 20) == Self.song("One", 1))
        #expect(try await library.read { try $0.correctedItems(since: 0).items.map(\.title) } == ["月光"])
    }

    @Test func editsSurviveARetagAMoveAndAnotherRip() async throws {
        let track = try await library.track("One").item.id
        try await library.edit(TrackSet([track]), [.title: "Uno"])
        try await library.edit(TrackSet(album.id), [.album: "Primero", .artist: "Ana"])
        let expected = ["Ana / Primero: Uno, Two, Three"]

        try library.write(Self.song("One!", 1), to: "a/1.mp3")
        #expect(try await library.scanned() == expected)
        try await library.move("a", to: "b/c")
        #expect(try await library.scanned() == expected)
        try (library.music / "b/c/1.mp3").remove()
        try library.write(Self.song("One!", 1, sound: "again"), to: "b/c/first.mp3")
        #expect(try await library.scanned() == expected)

        #expect(try await library.track("Uno").item.id == track)
        #expect(
            try await library.albums().map { [$0.id.rawValue, $0.artistID.rawValue] } == [
                [album.id.rawValue, album.artistID.rawValue]
            ])
    }

    @Test func aNewFileThatCarriesTheEditedNamesTakesOver() async throws {
        let track = try await library.track("One").item.id
        try await library.edit(TrackSet([track]), [.title: "Uno"])
        try (library.music / "a/1.mp3").remove()
        try await library.scanner.scan()
        try library.write(Self.song("Uno", 1, sound: "again"), to: "a/uno.mp3")
        try await library.scanner.scan()
        #expect(try await library.track("Uno").item.id == track)
    }

    @Test func anyEditCanBeUndoneAndRedoneByItself() async throws {
        let one = try await library.only("One")
        let first = try await library.edit(one, [.title: "Uno", .number: "9"])
        let second = try await library.edit(one, [.title: "Eins"])
        try await library.undo(first)
        #expect(try await library.scanned() == ["Ann / First: Eins, Two, Three"])
        try await library.undo(second)
        #expect(try await library.scanned() == original)
        try await library.redo(first)
        #expect(try await library.scanned() == ["Ann / First: Two, Three, Uno"])
        #expect(
            try await library.read { try $0.edits(PageRequest()).items.map(\.isUndone) } == [true, false])

        try await library.edit(one, [.title: nil, .number: nil])
        #expect(try await library.scanned() == original)
        #expect(try await library.edit(one, [.title: nil]).edit == nil)
    }

    @Test func anEditStandsWholeWhenAnEarlierOneThatAgreedIsUndone() async throws {
        let one = try await library.only("One")
        let first = try await library.edit(one, [.title: "Uno"])
        try await library.edit(one, [.title: "Uno", .genre: "Pop"])
        try await library.undo(first)
        #expect(try await library.scanned() == ["Ann / First: Uno, Two, Three"])
    }

    @Test func aRenameThatIsUndoneAfterAMoveLeadsBackToTheSameAlbumAndArtist() async throws {
        let rename = try await library.edit(
            TrackSet(album.id), [.album: "Primero", .albumArtist: "Ana", .artist: "Ana"])
        try await library.move("a", to: "moved")
        try await library.scanner.scan()
        try await library.undo(rename)
        #expect(
            try await library.albums().map { "\($0.id) \($0.artistID)" } == ["\(album.id) \(album.artistID)"])
    }

    @Test func anEditThatIsRedoneWhileItsTrackIsAwayShowsWhenThatReturns() async throws {
        let edit = try await library.edit(library.only("One"), [.title: "Uno"])
        try await library.undo(edit)
        try await library.move("a/1.mp3", to: "../1.mp3")
        try await library.scanner.scan()
        try await library.redo(edit)
        try await library.move("../1.mp3", to: "back/1.mp3")
        try await library.scanner.scan()
        #expect(try await library.tracks().map(\.item.title).sorted() == ["Three", "Two", "Uno"])
    }

    @Test func theArtistOfAnAlbumInTwoFoldersKeepsTheirIDThroughARename() async throws {
        try library.write(Self.song("Four", 4), to: "elsewhere/4.mp3")
        try await library.scanner.scan()
        try await library.edit(TrackSet(album.id), [.albumArtist: "Ana", .artist: "Ana"])
        #expect(try await library.artist("Ana").id == album.artistID)
    }

    @Test func onlyATrackWhoseAlbumIsEditedLeavesIt() async throws {
        try await library.edit(library.only("Two"), [.number: "1", .year: "1970", .artist: "Ann feat. Bob"])
        #expect(try await library.scanned() == original)
        let move = try await library.edit(library.only("Three"), [.album: "Single"])
        #expect(try await library.scanned() == ["Ann / First: One, Two", "Ann / Single: Three"])
        try await library.undo(move)
        #expect(try await library.albums().map(\.id) == [album.id])
    }

    @Test func namingOneLooseSongLeavesItsNeighboursAlone() async throws {
        for name in ["x", "y"] { try library.write(Samples.mp3([:], sound: name), to: "\(name).mp3") }
        try await library.scanner.scan()
        #expect(
            try await library.read { try ConcernFinder($0).concerns(.untagged, PageRequest()).total } == 2)

        try await library.edit(library.only("x"), [.title: "Demo", .artist: "Cy"])
        #expect(try await library.track("y").item.artist == nil)
        let left = try await library.read { try ConcernFinder($0).concerns(.untagged, PageRequest()).items }
        #expect(left.map(\.track?.item.title) == ["y"])
    }

    @Test func anAlbumInTwoFoldersStaysWholeThroughAnEdit() async throws {
        try library.write(Self.song("Four", 4), to: "elsewhere/4.mp3")
        try await library.scanner.scan()
        let rename = try await library.edit(TrackSet(album.id), [.album: "Erste", .number: "1"])
        #expect(
            try await library.albums().map { "\($0.id) \($0.title) \($0.trackCount)" } == [
                "\(album.id) Erste 4"
            ])
        try await library.undo(rename)
        #expect(
            try await library.albums().map { "\($0.id) \($0.title) \($0.trackCount)" } == [
                "\(album.id) First 4"
            ])
    }

    @Test func theSheetShowsWhatIsSharedAndWhatIsEdited() async throws {
        try await library.edit(library.only("One"), [.genre: "Pop; Jazz"])
        let sheet = try await library.read { try TagEditPlanner($0).tagSheet(of: TrackSet(album.id)) }
        #expect(sheet.tags.filter(\.isMixed).map(\.field) == [.title, .genre, .number])
        #expect(sheet.tags.compactMap(\.value) == ["Ann", "First", "Ann", "2001"])
        #expect(sheet.tags.filter(\.isEdited).map(\.field) == [.genre])
        #expect(try await library.track("One").genres == ["Pop", "Jazz"])
    }

    @Test(arguments: [
        (TagField.title, " "), (.album, ""), (.year, "soon"), (.year, "99"), (.number, "0"), (.disc, "-1"),
        (.artist, String(repeating: "a", count: 1001)),
    ])
    func aBadValueChangesNothing(field: TagField, value: String) async throws {
        await expectRefusal(.badRequest) {
            try await library.edit(TrackSet(album.id), [.genre: "Pop", field: value])
        }
        #expect(try await library.read { try $0.edits(PageRequest()).total } == 0)
    }

    @Test func aGuessedEncodingNeedsAttentionUntilItIsConfirmed() async throws {
        try library.add(
            "b/1.mp3", await "城里的月光".disguised(in: "GBK"), by: await "许美静".disguised(in: "GBK"), on: "Moon")
        try await library.scanner.scan()
        let concerns = try await library.read {
            try ConcernFinder($0).concerns(.guessedEncoding, PageRequest()).items
        }
        #expect(concerns.map { [$0.track?.item.title, $0.encoding] } == [["城里的月光", "GBK"]])

        let track = try await library.only("城里的月光")
        try await library.applyEdit { try ConcernFinder($0).plan(dismissing: .guessedEncoding, for: track) }
        try await library.move("b", to: "c")
        try await library.scanner.scan()
        #expect(
            try await library.read { try ConcernFinder($0).concerns(.guessedEncoding, PageRequest()).total }
                == 0)
    }
}
