import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import SystemSupport
import TestSupport
import Testing
import Tidy

/// Marks pass only to the same recording, and go back when the file that had them returns.
@Suite struct ReturningFileTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary(rootNames: ["other"])
    }

    static func song(_ sound: String, frames: Int = 40, _ changes: [String: String] = [:]) -> [UInt8] {
        let tags = ["TIT2": "Lullaby", "TPE1": "Ann", "TALB": "Night", "TRCK": "1", "TDRC": "2001"]
        return Samples.mp3(tags.merging(changes) { $1 }.filter { !$1.isEmpty }, sound: sound, frames: frames)
    }

    /// A play, a star and a rating on the track, and a rating on its album.
    func mark(_ track: Track, rating: Int, as viewer: Viewer? = nil) async throws {
        try await library.musicLibrary.write(for: viewer ?? library.viewer) { editor in
            try editor.recordPlay(.unique(), of: track.item.id, at: 5)
            try editor.setStars(true, on: [track.item.id.rawValue])
            try editor.setRating(rating, on: track.item.id.rawValue)
            try editor.setRating(rating, on: track.albumID.rawValue)
        }
    }

    /// Scans, then describes each track that the viewer sees as "path: star, plays, rating, album's rating".
    func marks(of viewer: Viewer? = nil) async throws -> [String] {
        try await library.scanner.scan()
        return try await library.musicLibrary.read(for: viewer ?? library.viewer) { reader in
            try reader.tracks(.allTracks).map { track in
                let marks = try reader.marks(of: [track.item.id.rawValue, track.albumID.rawValue])
                let own = marks[track.item.id.rawValue] ?? ListenerMarks()
                let star = own.starredAt == nil ? "-" : "*"
                let album = marks[track.albumID.rawValue]?.rating ?? 0
                return "\(track.file.path): \(star) \(own.playCount) \(own.rating ?? 0) \(album)"
            }
            .sorted()
        }
    }

    @Test func aConvertedSongKeepsItsIDWhenTheRestOfItsAlbumIsRetagged() async throws {
        let second = ["TIT2": "Dawn", "TPE1": "Bob", "TRCK": "2"]
        try library.write(Self.song("1"), to: "a/1.mp3")
        try library.write(Self.song("2", second), to: "a/2.mp3")
        try await library.scanner.scan()
        let id = try await library.track(at: "a/1.mp3").item.id

        try library.write(Self.song("another encoding"), to: "a/1.mp3")
        try library.write(Self.song("2", second.merging(["TALB": "Morning"]) { $1 }), to: "a/2.mp3")
        try await library.scanner.scan()
        #expect(try await library.track(at: "a/1.mp3").item.id == id)
    }

    @Test func aFileThatWasRetaggedWhileAwayComesBeforeAnotherEncodingOfItsLostCopy() async throws {
        try library.write(Self.song("1"), to: "../other/a/1.mp3")
        try await library.scanner.scan()
        let id = try await library.track(at: "a/1.mp3").item.id
        try await library.move("../other", to: "../away")
        let copy = try library.write(Self.song("1"), to: "copy/1.mp3")
        try await library.scanner.scan()
        try copy.remove()
        try await library.scanner.scan()

        try library.write(Self.song("1", ["TIT2": "Cradle Song"]), to: "../away/a/1.mp3")
        try await library.move("../away", to: "../other")
        try library.write(Self.song("another encoding"), to: "converted/1.mp3")
        try await library.scanner.scan()
        #expect(try await library.track(at: "a/1.mp3").item.id == id)
    }

    @Test(arguments: ["usb", "../other"] as [FilePath])
    func aFileThatWasRetaggedAndCopiedAsItsDriveLeftGetsItsIDBack(drive: FilePath) async throws {
        try library.write(Self.song("1"), to: drive / "a/1.mp3")
        try await library.scanner.scan()
        let id = try await library.track("Lullaby").item.id
        for path in ["copy/1.mp3", drive / "a/1.mp3"] {
            try library.write(Self.song("1", ["TIT2": "Cradle Song"]), to: path)
        }
        try await library.move(drive, to: "../away")
        try await library.scanner.scan()
        #expect(try await library.track(at: "copy/1.mp3").item.id == id)

        try await library.move("../away", to: drive)
        try await library.scanner.scan()
        #expect(try await library.tracks().first { $0.item.id == id }?.file.path.contains("copy") == false)
    }

    @Test(arguments: ["usb", "elsewhere"] as [FilePath], ["1", "another encoding"])
    func aReturningFileAndItsStandInEachGetTheirOwnMarksBack(place: FilePath, sound: String) async throws {
        try library.write(Self.song("1"), to: "usb/1.mp3")
        try library.add("kept/1.mp3", "Other", by: "Bob", on: "Other")
        try await library.scanner.scan()
        try library.write(Self.song(sound), to: "../other/copy/1.mp3")
        try await library.scanner.scan()
        let original = try await library.track(at: "usb/1.mp3")
        let copy = try await library.track(at: "copy/1.mp3")
        try await mark(original, rating: 5)
        try await mark(copy, rating: 2)
        try await library.edit(TrackSet([original.item.id]), [.title: "Mine"])

        try await library.move("usb", to: "../away")
        #expect(try await marks() == ["copy/1.mp3: * 2 5 5", "kept/1.mp3: - 0 0 0"])
        #expect(try await library.track(at: "copy/1.mp3").item.title == "Mine")

        let restarted = try await library.restarted()
        try await library.move("../away", to: place)
        try await restarted.scanner.scan()
        #expect(
            try await marks()
                == ["copy/1.mp3: * 1 2 2", "kept/1.mp3: - 0 0 0", "\(place)/1.mp3: * 1 5 5"].sorted())
        let now = try await [library.track(at: "\(place)/1.mp3"), library.track(at: "copy/1.mp3")]
        #expect(now.map(\.item.id) == [original.item.id, copy.item.id])
        #expect(now.map(\.albumID) == [original.albumID, copy.albumID])
        #expect(now.map(\.item.title) == ["Mine", "Lullaby"])
    }

    @Test(arguments: ["backup", "../other/backup"] as [FilePath], ["1", "another encoding"])
    func aFileThatReturnsRenamedWhileItsStandInIsAwayKeepsItsMarks(
        drive: FilePath, sound: String
    ) async throws {
        try library.write(Self.song(sound, ["TDRC": ""]), to: drive / "1.mp3")
        try await library.scanner.scan()
        try library.write(Self.song("1"), to: "usb/1.mp3")
        try await library.scanner.scan()
        let original = try await library.track(at: "usb/1.mp3")
        try await mark(original, rating: 5)

        let moves: [(FilePath, FilePath)] = [
            ("usb", "../first"), (drive, "../second"), ("../first", "renamed"), ("../second", drive),
        ]
        for (old, new) in moves {
            try await library.move(old, to: new)
            try await library.scanner.scan()
        }
        #expect(try await marks() == ["backup/1.mp3: - 0 0 0", "renamed/1.mp3: * 1 5 5"])
        #expect(try await library.track(at: "renamed/1.mp3").item.id == original.item.id)
    }

    @Test func someoneWhoHearsOnlyTheStandInKeepsWhatTheyDidMeanwhile() async throws {
        try library.write(Self.song("1"), to: "usb/1.mp3")
        try await library.scanner.scan()
        let guest = try await library.addUser("guest", hearing: "other")
        try await library.move("usb", to: "../away")
        try library.write(Self.song("2"), to: "../other/copy/1.mp3")
        try await library.scanner.scan()
        try await mark(library.track(at: "copy/1.mp3"), rating: 3, as: guest)

        try await library.move("../away", to: "usb")
        #expect(try await marks(of: guest) == ["copy/1.mp3: * 1 3 3"])
    }

    @Test(arguments: ["a copy elsewhere", "archived at once", "archived after a scan", "restored later"])
    func marksStayWhereTheirUserCanHearAConversion(original: String) async throws {
        func archive() throws { try library.write(Self.song("1"), to: "../other/archive/1.mp3") }
        let old = try library.write(Self.song("1"), to: "a/1.mp3")
        if original == "a copy elsewhere" { try archive() }
        try await library.scanner.scan()
        let kid = try await library.addUser("kid", hearing: "music")
        try await mark(library.track(at: "a/1.mp3"), rating: 4, as: kid)

        try library.write(Self.song("2"), to: "a/converted.mp3")
        if original != "archived at once" { try await library.scanner.scan() }
        try old.remove()
        if original == "restored later" { try await library.scanner.scan() }
        try archive()
        #expect(try await marks(of: kid) == ["a/converted.mp3: * 1 4 4"])
    }

    @Test func aCompilationKeepsItsOwnIDWhenASingleThatWasOnceMovedGoesAway() async throws {
        try library.write(Self.song("1"), to: "a/1.mp3")
        try await library.scanner.scan()
        try await mark(library.track("Lullaby"), rating: 5)
        try await library.move("a", to: "b")
        try await library.scanner.scan()
        try library.write(Self.song("1", ["TALB": "Hits", "TRCK": "7"]), to: "hits/7.mp3")
        try await library.scanner.scan()
        let id = try await library.track(at: "hits/7.mp3").item.id

        try await library.move("b", to: "../away")
        #expect(try await marks() == ["hits/7.mp3: * 1 5 0"])
        #expect(try await library.tracks().map(\.item.id) == [id])
    }

    @Test func songsThatStartWithSilenceAreToldApartWhenATaggerRenamesThem() async throws {
        func record(_ pitch: Int, as name: FilePath) async throws {
            let sound: FilePath = "sine=\(pitch):duration=4,adelay=1500"
            try await run("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", sound, library.music / name])
        }
        for pitch in [440, 660] { try await record(pitch, as: "\(pitch).wav") }
        try await library.scanner.scan()
        let ids = try await library.tracks().map(\.item.id)
        for (pitch, name) in [(440, "Zoo"), (660, "Air")] {
            try (library.music / "\(pitch).wav").remove()
            try await record(pitch, as: "\(name).wav")
        }
        try await library.scanner.scan()
        #expect(try await [library.track("Zoo").item.id, library.track("Air").item.id] == ids)
    }

    @Test func aBookmarkPassesToACopyAndBack() async throws {
        for folder in ["a", "b"] { try library.write(Self.song("1"), to: "\(folder)/1.mp3") }
        try await library.scanner.scan()
        let original = try await library.track(at: "a/1.mp3").item
        let copy = try await library.track(at: "b/1.mp3").item
        try await library.musicLibrary.write(for: library.viewer) {
            try $0.setBookmark(in: original, at: 500, comment: nil)
        }
        for (old, new, holder) in [("a", "../away", copy), ("../away", "a", original)] {
            try await library.move(FilePath(old), to: FilePath(new))
            try await library.scanner.scan()
            #expect(try await library.read { try $0.bookmarks().map(\.item) } == [holder.id])
        }
    }

    @Test func aStarThatIsRemovedMeanwhileStaysRemoved() async throws {
        for folder in ["a", "b"] { try library.write(Self.song("1"), to: "\(folder)/1.mp3") }
        try await library.scanner.scan()
        let original = try await library.track(at: "a/1.mp3")
        try await mark(original, rating: 5)
        try await library.move("a", to: "../away")
        try await library.scanner.scan()
        try await library.musicLibrary.write(for: library.viewer) {
            try $0.setStars(false, on: [original.item.id.rawValue])
        }
        try await library.move("../away", to: "a")
        #expect(try await marks() == ["a/1.mp3: - 1 5 5", "b/1.mp3: - 0 0 0"])
    }

    @Test func aNewCopyWhereAFileWasMovedFromDoesNotTakeItsMarks() async throws {
        try library.write(Self.song("1"), to: "downloads/1.mp3")
        try await library.scanner.scan()
        try await mark(library.track("Lullaby"), rating: 5)
        try await library.move("downloads", to: "sorted")
        try await library.scanner.scan()
        try library.write(Self.song("1"), to: "downloads/1.mp3")
        #expect(try await marks() == ["downloads/1.mp3: - 0 0 0", "sorted/1.mp3: * 1 5 5"])
    }

    @Test(
        arguments: [
            ["TPE1": "Bob"], ["TIT2": "Lullaby (Live)"], ["TALB": "Live in Taipei"], ["TRCK": "9"],
            ["TDRC": "2011"],
            ["TSRC": "TWB000000002"], ["TIT3": "Instrumental"],
            ["TIT2": "", "TPE1": "", "TALB": "", "TRCK": ""],
        ], [false, true])
    func otherAudioWithAContradictingTagGetsNothing(tags: [String: String], scansInBetween: Bool) async throws
    {
        let path = try library.write(Self.song("1", ["TSRC": "TWB000000001"]), to: "Ann/Night/01 Lullaby.mp3")
        try await library.scanner.scan()
        try await mark(library.track("Lullaby"), rating: 5)
        try path.remove()
        if scansInBetween { try await library.scanner.scan() }
        try path.write(Self.song("2", tags))
        #expect(try await marks().map { $0.dropLast(2) } == ["Ann/Night/01 Lullaby.mp3: - 0 0"])
    }

    @Test(arguments: [(60, true), (400, false)])
    func anotherRipInheritsOnlyIfItsLengthIsClose(frames: Int, inherits: Bool) async throws {
        try library.write(Self.song("1", ["TIT2": "紅豆"]), to: "a/1.mp3")
        try await library.scanner.scan()
        let id = try await library.tracks()[0].item.id
        try library.write(Self.song("2", frames: frames, ["TIT2": "红豆", "TDRC": ""]), to: "a/1.mp3")
        try await library.scanner.scan()
        #expect(try await library.tracks().map { $0.item.id == id } == [inherits])
    }

    @Test(arguments: ["wav", "mp3", "aac", "m4a"])
    func twoUntaggedSongsThatStartWithSilenceAreNotTheSameAudio(format: String) async throws {
        func record(_ pitch: Int) async throws -> ItemID {
            let sound: FilePath = "sine=\(pitch):duration=4,adelay=1500"
            try await run(
                "ffmpeg",
                ["-v", "error", "-y", "-f", "lavfi", "-i", sound, library.music / "Track01.\(format)"])
            try await library.scanner.scan()
            return try await #require(library.tracks().first).item.id
        }
        let first = try await record(440)
        #expect(try await record(660) != first)
        #expect(try await record(440) == first)
    }

    @Test(arguments: ["mp3", "ogg", "opus", "m4a", "wav", "flac", "wma", "wv"])
    func aLongerTagLeavesTheAudioRecognisable(format: String) async throws {
        let path = library.music / "1.\(format)"
        let draft = library.scratch.path / "draft.\(format)"
        try await run("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "anoisesrc=d=8", "-bitexact", path])
        try await library.scanner.scan()
        let id = try await library.tracks()[0].item.id
        let tags: [FilePath] = [
            "-metadata", "title=New", "-metadata", "comment=\(String(repeating: "x", count: 20_000))",
        ]
        try await run("ffmpeg", ["-v", "error", "-i", path, "-c", "copy", "-bitexact"] + tags + [draft])
        try draft.move(to: path)
        try await library.scanner.scan()
        #expect(try await library.tracks().map { "\($0.item.id) \($0.item.title)" } == ["\(id) New"])
    }
}
