import Accounts
import EarshotAPI
import EarshotModel
import Listening
import Search
import SystemSupport
import TestSupport
import Testing

@testable import Library

/// Who may hear which folder, when folders move, go away or link to each other.
@Suite struct MusicFolderTests {
    let library: TestLibrary
    let kid: Viewer

    init() async throws {
        library = try await TestLibrary(rootNames: ["kids", "parents"])
        try library.add("../kids/a/1.mp3", "Lullaby", by: "Ann", on: "Night")
        try library.add("../parents/b/1.mp3", "Adult", by: "Bob", on: "Late")
        try await library.scanner.scan()
        kid = try await library.addUser("kid", hearing: "kids")
    }

    func heardByKid(in library: TestLibrary) async throws -> [String] {
        try await library.scanner.scan()
        return try await library.musicLibrary.read(for: kid) {
            try $0.tracks(.allTracks).map(\.item.title).sorted()
        }
    }

    func link(_ name: FilePath, to target: FilePath) async throws {
        try await run("ln", ["-sfn", target, library.scratch.path / name])
    }

    @Test(arguments: [
        ("up", ".."), ("all", "../parents"), ("b", "../parents/b"), ("a/2.mp3", "../../parents/b/1.mp3"),
    ])
    func aLinkDoesNotOpenAnotherMusicFolder(name: String, target: String) async throws {
        try await link("kids/\(name)", to: FilePath(target))
        #expect(try await heardByKid(in: library) == ["Lullaby"])
        #expect(try await library.tracks().count == 2)
        #expect(try await library.skipped().map(\.reason) == (name == "up" ? [] : [.linksToOtherFolder]))
    }

    @Test(arguments: ["..", "../parents", "../parents/b"] as [FilePath])
    func aLinkDoesNotOpenAMusicFolderThatIsLeftOut(target: FilePath) async throws {
        try await link("kids/link", to: target)
        #expect(try await heardByKid(in: library.restarted(rootNames: ["kids"])) == ["Lullaby"])
    }

    @Test func aLinkCanReplaceAMusicFolderThatAllOfItsUsersMayHear() async throws {
        try await link("music/link", to: "../parents")
        let restarted = try await library.restarted(rootNames: ["kids"])
        #expect(try await restarted.scanned() == ["Ann / Night: Lullaby", "Bob / Late: Adult"])
        #expect(try await heardByKid(in: restarted) == ["Lullaby"])
    }

    @Test func aFormerMusicFolderThatIsNowPartOfAnotherIsScanned() async throws {
        try await library.move("../parents", to: "../kids/moved")
        try await link("parents", to: "kids/moved")
        #expect(try await heardByKid(in: library.restarted(rootNames: ["kids"])) == ["Adult", "Lullaby"])
    }

    @Test func aFileThatBecomesSuchALinkIsClosedAtOnce() async throws {
        let id = try await library.track("Lullaby").item.id
        try await link("kids/a/1.mp3", to: "../../parents/b/1.mp3")
        #expect(try await library.musicLibrary.read(for: kid) { try $0.source(of: id) }.leadsToClosedFolder())
        #expect(try await heardByKid(in: library).isEmpty)
    }

    @Test func aPlaylistFileThatBecomesSuchALinkIsNoLongerListed() async throws {
        func names() async throws -> [String] {
            try await library.scanner.scan()
            let all = try await library.musicLibrary.read(for: kid) { try $0.playlists(PageRequest()).items }
            return all.filter { $0.kind == .file }.map(\.name)
        }
        try library.write("a/1.mp3".utf8, to: "../kids/list.m3u")
        try library.write("b/1.mp3".utf8, to: "../parents/list.m3u")
        #expect(try await names() == ["list"])
        try await link("kids/list.m3u", to: "../parents/list.m3u")
        #expect(try await names().isEmpty)
    }

    @Test(arguments: [false, true])
    func rightsFollowAFolderToItsNewPath(wasAwayFirst: Bool) async throws {
        let before = try await library.tracks().map(\.item.id)
        try await library.move("../kids", to: "../mounted/children")
        if wasAwayFirst { #expect(try await heardByKid(in: library.restarted()).isEmpty) }
        let moved = try await library.restarted(rootNames: ["mounted/children", "parents"])
        #expect(try await heardByKid(in: moved) == ["Lullaby"])
        #expect(try await moved.tracks().map(\.item.id) == before)
    }

    @Test func rightsFollowAFolderWhoseLargestAlbumsWereRenamedMeanwhile() async throws {
        for album in 1...2 {
            for number in 1...15 {
                try library.add("../kids/\(album)/\(number).mp3", "Song \(number)", by: "Ann", on: "\(album)")
            }
        }
        for single in 3...45 {
            try library.add("../kids/\(single)/1.mp3", "Song", by: "Ann", on: "\(single)")
        }
        let before = try await heardByKid(in: library)
        // The sample begins with the folders whose ids come first.
        _ = try await library.data.database.write {
            try $0.execute("UPDATE folder SET id = ' ' || id WHERE CAST(path AS TEXT) IN ('1', '2')")
        }
        for album in 1...2 { try await library.move("../kids/\(album)", to: "../kids/renamed \(album)") }
        try await library.move("../kids", to: "../children")
        #expect(try await heardByKid(in: library.restarted(rootNames: ["children", "parents"])) == before)
    }

    @Test(arguments: [false, true])
    func twoDrivesThatSwapTheirPathsKeepTheirListeners(parentsHaveACopy: Bool) async throws {
        if parentsHaveACopy {
            try library.add("../parents/a/1.mp3", "Lullaby", by: "Ann", on: "Night")
            try library.add("../parents/b/2.mp3", "Later", by: "Bob", on: "Late")
            try await library.scanner.scan()
        }
        for (old, new) in [("kids", "spare"), ("parents", "kids"), ("spare", "parents")] {
            try await library.move("../\(old)", to: "../\(new)")
        }
        #expect(try await heardByKid(in: library.restarted()) == ["Lullaby"])
    }

    @Test(arguments: [false, true])
    func rightsFollowDrivesThatAreSwappedWhileTheServerRuns(scansInBetween: Bool) async throws {
        for name in ["kids", "parents"] { try await library.move("../\(name)", to: "../shelf/\(name)") }
        if scansInBetween { #expect(try await heardByKid(in: library).isEmpty) }
        try await library.move("../shelf/parents", to: "../kids")
        #expect(try await heardByKid(in: library).isEmpty)
        try await library.move("../shelf/kids", to: "../parents")
        #expect(try await heardByKid(in: library) == ["Lullaby"])
    }

    @Test func aDriveThatHasCopiesOfAnothersFilesIsNotTakenForItAtItsPath() async throws {
        try library.add("../parents/a/1.mp3", "Lullaby", by: "Ann", on: "Night")
        try library.add("../parents/b/2.mp3", "Later", by: "Bob", on: "Late")
        try await library.scanner.scan()
        try await library.move("../kids", to: "../shelf")
        try await library.move("../parents", to: "../kids")
        #expect(try await heardByKid(in: library).isEmpty)
    }

    @Test func rightsFollowADriveThatIsMountedAtItsNewPathAfterTheStart() async throws {
        try (library.scratch.path / "new").createFolder()
        try await library.move("../kids", to: "../shelf")
        let started = try await library.restarted(rootNames: ["new", "parents"])
        #expect(try await heardByKid(in: started).isEmpty)
        try await library.move("../shelf/a", to: "../new/a")
        #expect(try await heardByKid(in: started) == ["Lullaby"])
    }

    @Test(arguments: ["a/1.mp3", "renamed/1.mp3"] as [FilePath])
    func aSongThatIsCopiedBackIntoAUsersReachHasTheirStarAgain(path: FilePath) async throws {
        let id = try await library.track("Lullaby").item.id
        try await library.musicLibrary.write(for: kid) { try $0.setStars(true, on: [id.rawValue]) }
        try await library.move("../kids/a", to: "../parents/a")
        #expect(try await heardByKid(in: library).isEmpty)
        try library.add("../kids" / path, "Lullaby", by: "Ann", on: "Night")
        try await library.scanner.scan()
        let starred = try await library.musicLibrary.read(for: kid) {
            try $0.tracks($0.contents(of: .favourites))
        }
        #expect(starred.map(\.file.path) == [path.description])
    }

    @Test(arguments: [["usb", "parents"], ["kids", "parents"]] as [[FilePath]])
    func aDriveThatWasCopiedAsItLeftIsRecognisedAtAnotherPath(rootNames: [FilePath]) async throws {
        try library.add("../parents/a/1.mp3", "Lullaby", by: "Ann", on: "Night")
        try library.add("../parents/b/2.mp3", "Later", by: "Bob", on: "Late")
        try await library.move("../kids", to: "../usb")
        #expect(try await heardByKid(in: library).isEmpty)
        if rootNames[0] == "kids" {
            try await library.move("../parents", to: "../kids")
            try await library.move("../usb", to: "../parents")
        }
        #expect(try await heardByKid(in: library.restarted(rootNames: rootNames)) == ["Lullaby"])
    }

    @Test func rightsDoNotFollowFilesThatWereMovedToAnotherMusicFolder() async throws {
        try await library.move("../kids/a", to: "../parents/a")
        #expect(try await heardByKid(in: library).isEmpty)
        try await library.move("../parents/b", to: "../away")
        #expect(try await heardByKid(in: library).isEmpty)
        try await library.move("../parents", to: "../usb")
        #expect(try await heardByKid(in: library.restarted(rootNames: ["usb"])).isEmpty)
        #expect(library.messages.value.contains { $0.contains("parents is now at") })
    }

    @Test(arguments: [0, 3])
    func aFolderThatHoldsTwoFormerOnesIsOpenedToNeithersUsers(moreKidsSongs: Int) async throws {
        for number in 0..<moreKidsSongs {
            try library.add("../kids/a/more \(number).mp3", "Rhyme \(number)", by: "Ann", on: "Night")
        }
        try await library.scanner.scan()
        try await library.move("../kids/a", to: "../all/a")
        try await library.move("../parents/b", to: "../all/b")
        #expect(try await heardByKid(in: library.restarted(rootNames: ["all"])).isEmpty)
        #expect(library.messages.value.contains { $0.hasPrefix("warning: kid has access only") })
    }

    @Test func aKnownFolderMayBeAwayAtTheStartButAnUnknownOneMayNot() async throws {
        try await link("shelf", to: "kids")
        _ = try await library.restarted(rootNames: ["shelf", "parents"])
        try await library.move("../kids", to: "../away")
        for name: FilePath in ["kids", "shelf"] {
            #expect(
                try await library.restarted(rootNames: [name, "parents"]).scanned() == ["Bob / Late: Adult"])
        }
        await #expect(throws: MusicFolders.Failure.self) { try await library.restarted(rootNames: ["kdis"]) }

        let started = try await library.restarted()
        try await library.move("../away", to: "../kids")
        #expect(try await heardByKid(in: started) == ["Lullaby"])
    }

    @Test func mostPlayedShowsOnlyOnesOwnPlays() async throws {
        let id = try await library.track("Lullaby").item.id
        try await library.musicLibrary.write(for: kid) { try $0.recordPlay(.unique(), of: id, at: .max) }
        let search = LibrarySearch(musicLibrary: library.musicLibrary)
        #expect(try await search.mostPlayed(for: kid).map(\.title) == ["Lullaby"])
        #expect(try await search.mostPlayed(for: library.viewer).isEmpty)
    }
}
