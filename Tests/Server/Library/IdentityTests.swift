import EarshotAPI
import EarshotModel
import Library
import Listening
import SystemSupport
import TestSupport
import Testing

/// Nothing that a listener has done is lost when files change.
@Suite struct IdentityTests {
    let library: TestLibrary
    let track: Track

    /// The first of two tracks has been played, starred and put in a playlist.
    init() async throws {
        library = try await TestLibrary()
        try library.write(Self.song("One", sound: "1"), to: "a/1.mp3")
        try library.write(Self.song("Two", sound: "2"), to: "a/2.mp3")
        try library.write("a/2.mp3\na/1.mp3".utf8, to: "Mix.m3u")
        try await library.scanner.scan()
        let track = try await library.tracks()[0]
        try await library.musicLibrary.write(for: library.viewer) { editor in
            try editor.recordPlay(OperationID(rawValue: "p"), of: track.item.id, at: 5)
            try editor.setStars(true, on: [track.item.id.rawValue])
            try editor.setRating(4, on: track.albumID.rawValue)
        }
        self.track = track
    }

    static func song(
        _ title: String, sound: String, artist: String = "Ann", album: String = "First"
    ) -> [UInt8] {
        Samples.mp3(["TIT2": title, "TPE1": artist, "TALB": album], sound: sound)
    }

    func expectNothingLost(at path: String, sourceLocation: SourceLocation = #_sourceLocation) async throws {
        try await library.scanner.scan()
        let id = track.item.id
        let (now, marks) = try await library.read { try ($0.track(id), $0.marks(of: [id.rawValue])) }
        let playlist = try await library.items(of: library.filePlaylists()[0]).map(\.id)
        #expect(now.item.id == id && now.file.path == path, sourceLocation: sourceLocation)
        #expect(
            marks[id.rawValue]?.playCount == 1 && marks[id.rawValue]?.starredAt != nil,
            sourceLocation: sourceLocation)
        #expect(playlist.count == 2 && playlist.last == id, sourceLocation: sourceLocation)
        #expect(try await library.tracks().count == 2, sourceLocation: sourceLocation)
    }

    func convert() async throws {
        try await run("ffmpeg", ["-v", "error", "-i", library.music / "a/1.mp3", library.music / "a/1.flac"])
    }

    @Test func aMovedAlbumKeepsEverything() async throws {
        try await library.move("a", to: "Ann/First")
        try await expectNothingLost(at: "Ann/First/1.mp3")
        #expect(
            try await library.read { try $0.albums(matching: .ranked(by: .rating)) }.map(\.id) == [
                track.albumID
            ])
    }

    @Test func aRetaggedTrackKeepsEverything() async throws {
        try library.write(Self.song("Uno", sound: "1", artist: "Ana", album: "Primero"), to: "a/1.mp3")
        try await expectNothingLost(at: "a/1.mp3")
    }

    @Test func aTrackThatATaggerRenamesAndRetagsAtOnceKeepsEverything() async throws {
        try (library.music / "a/1.mp3").remove()
        try library.write(Self.song("Uno", sound: "1", artist: "Ana", album: "Primero"), to: "Ana/01 Uno.mp3")
        try await expectNothingLost(at: "Ana/01 Uno.mp3")
    }

    @Test(arguments: [false, true])
    func anMP3ThatBecomesAFLACKeepsEverything(scansInBetween: Bool) async throws {
        try await convert()
        if scansInBetween { try await library.scanner.scan() }
        try (library.music / "a/1.mp3").remove()
        try await expectNothingLost(at: "a/1.flac")
    }

    @Test func filesThatSwapNamesTakeTheirIDsAlong() async throws {
        try library.write(Self.song("One", sound: "1"), to: "a/2.mp3")
        try library.write(Self.song("Two", sound: "2"), to: "a/1.mp3")
        try await library.scanner.scan()
        let id = track.item.id
        #expect(try await library.read { try $0.track(id) }.file.path == "a/2.mp3")
    }

    @Test(arguments: ["a/1.mp3", "b/1.mp3"] as [FilePath])
    func anotherSongInItsPlaceGetsNothing(path: FilePath) async throws {
        try (library.music / "a/1.mp3").remove()
        try library.write(Self.song("Else", sound: "3", artist: "Bob", album: "Second"), to: path)
        try await library.scanner.scan()
        #expect(try await !library.tracks().contains { $0.item.id == track.item.id })
    }

    @Test(arguments: ["a/1.mp3", "elsewhere/1.mp3"])
    func anEmptiedFolderLosesNothingHoweverManyScansPass(returningTo path: String) async throws {
        for name: FilePath in ["a", "Mix.m3u"] { try await library.move(name, to: ".." / name) }
        #expect(try await library.scanned().isEmpty)
        #expect(try await library.scanned().isEmpty)
        try await library.move("../a", to: FilePath(path).parent)
        try await library.move("../Mix.m3u", to: "Mix.m3u")
        try await expectNothingLost(at: path)
    }

    @Test func aPlayThatIsSentTwiceCountsOnce() async throws {
        try await library.musicLibrary.write(for: library.viewer) { [track] editor in
            for item in [track.item.id, ItemID(rawValue: "unknown")] {
                try editor.recordPlay(OperationID(rawValue: "p"), of: item, at: 5)
            }
        }
        try await expectNothingLost(at: "a/1.mp3")
    }

    @Test(arguments: 1...8)
    func idsFollowTheirAudioThroughAnyHistory(seed: Int) async throws {
        var random = Seeded(seed)
        var paths: [String: FilePath] = ["1": "a/1.mp3", "2": "a/2.mp3"]
        var ids = Dictionary(
            uniqueKeysWithValues: zip(["1", "2"], try await library.tracks().map(\.item.id)))
        for step in 0..<25 {
            let sound = "\(random.number(1...5))"
            let old = paths.removeValue(forKey: sound)
            try old.map { try (library.music / $0).remove() }
            if random.chance(85) {
                let path =
                    (random.chance(40) ? old : nil) ?? "\(random.pick(["a", "b", "b/CD2"]))/\(step + 10).mp3"
                let song = Self.song(
                    "Song \(sound)\(random.pick(["", "!"]))", sound: sound,
                    artist: random.pick(["Ann", "Bob"]), album: random.pick(["First", "Second"]))
                try library.write(song, to: path)
                paths[sound] = path
            }
            guard random.chance(60) else { continue }
            try await library.scanner.scan()
            let tracks = try await library.tracks()
            try #require(tracks.count == paths.count)
            for (sound, path) in paths {
                let id = try #require(tracks.first { $0.file.path == path.description }).item.id
                try #require(ids[sound, default: id] == id, "sound \(sound) at step \(step)")
                ids[sound] = id
            }
        }
    }
}
