import Accounts
import EarshotAPI
import EarshotModel
import Listening
import Search
import SystemSupport
import TestSupport
import Testing
import Tidy

@testable import Library

/// With real encodings of made-up chords, which Chromaprint can recognise.
@Suite struct DuplicateTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary(rootNames: ["other"])
    }

    /// From `change` seconds on, it goes on with other notes.
    @discardableResult
    func record(
        _ name: FilePath, seconds: Int = 20, changingAt change: Int = .max, _ tags: [String: String] = [:]
    ) async throws -> FilePath {
        let voices = [(220, 1), (330, 3)].map { pitch, pace in
            "0.2*sin(2*PI*t*\(pitch)*pow(2,floor(mod(pow(floor(t*\(pace))+99*gte(t,\(change)),2)*\(pitch + 1)/7,13))/12))"
        }
        let path = library.music / name
        let metadata = tags.flatMap { name, value -> [FilePath] in ["-metadata", "\(name)=\(value)"] }
        let sound: FilePath = "aevalsrc='\(voices.joined(separator: "+"))':s=8000:d=\(seconds)"
        try path.parent.createFolder()
        try await run("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", sound] + metadata + [path])
        return path
    }

    /// Scans and fingerprints as the server does. Returns the paths in each group, the best first.
    @discardableResult
    func groups() async throws -> [[String]] {
        try await library.scanner.scan()
        let job = FingerprintJob(
            database: library.data.database, folders: library.folders, events: library.events, processes: 2)
        if try await job.run(report: { _ in }).needsScan { try await library.scanner.scan() }
        #expect(try await !job.hasWork())
        return try await library.read { try DuplicateFinder($0).duplicates(PageRequest()).items }.map {
            $0.copies.map(\.track.file.path)
        }
    }

    func keep(_ path: String) async throws {
        let choice = CopyChoice(items: [try await library.track(at: path).item.id])
        try await library.applyEdit { try DuplicateFinder($0).plan(hidingAllBut: choice) }
    }

    func cut(_ path: FilePath, toPercent percent: Int) throws {
        let bytes = try path.contents(limit: 1 << 24)
        try path.write(Array(bytes.prefix(bytes.count * percent / 100)))
    }

    @Test(arguments: [(140, 95), (30, 50)])
    func anIncompleteFileIsNeverBestAndIsListedAsDamaged(seconds: Int, percent: Int) async throws {
        try await record("a/whole.mp3", seconds: seconds)
        try cut(await record("b/cut.flac", seconds: seconds), toPercent: percent)
        #expect(try await groups() == [["a/whole.mp3", "b/cut.flac"]])
        #expect(
            try await library.skipped().map { "\(FilePath($0.path).name) \($0.reason)" } == [
                "cut.flac damaged"
            ])
        await expectRefusal(.badRequest) { try await keep("b/cut.flac") }

        try (library.music / "b/cut.flac").remove()
        try await record("b/cut.flac", seconds: seconds)
        #expect(try await groups() == [["b/cut.flac", "a/whole.mp3"]])
        #expect(try await library.skipped().isEmpty)
    }

    @Test func anMP3ThatStatesNoLengthIsNotBestIfACopyHasMoreSound() async throws {
        let whole = try await record("whole.wav", seconds: 25)
        for (name, rate) in [("cut.mp3", "64k"), ("poor.mp3", "32k"), ("good.mp3", "48k")]
            as [(FilePath, FilePath)]
        {
            try await run(
                "ffmpeg",
                ["-v", "error", "-i", whole, "-b:a", rate, "-write_xing", "0", library.music / name])
        }
        try whole.remove()
        try cut(library.music / "cut.mp3", toPercent: 92)
        #expect(try await groups() == [["good.mp3", "poor.mp3", "cut.mp3"]])
    }

    @Test func aFileThatEndsBeforeItsContainerIsDamagedAndAWholeOneIsNot() async throws {
        for format in ["ogg", "wav", "mp3", "flac", "opus", "aiff"] {
            try await record("whole/1.\(format)", seconds: 8)
            try cut(await record("cut/1.\(format)", seconds: 8), toPercent: 60)
        }
        for format in ["aac", "m4a", "wv", "wma"] { try await record("whole/1.\(format)", seconds: 8) }
        try await groups()
        #expect(
            try await library.skipped().map { FilePath($0.path).parent.name }
                == Array(repeating: "cut", count: 6))
    }

    @Test func tracksThatDifferOnlyAfterTwoMinutesAreNotCopies() async throws {
        try await record("a/1.flac", seconds: 140)
        try await record("a/2.mp3", seconds: 140)
        try await record("b/other ending.mp3", seconds: 140, changingAt: 128)
        try await record("b/longer.mp3", seconds: 148)
        #expect(try await groups() == [["a/1.flac", "a/2.mp3"]])
    }

    @Test func aTrackThatIsKnownToEndDifferentlyDoesNotStandInWhateverItsChecksums() async throws {
        let path = try await record("a/1.wav", seconds: 200)
        try await record("b/2.wav", seconds: 200, changingAt: 189)
        #expect(try await groups() == [])
        let id = try await library.track(at: "a/1.wav").item.id
        try path.remove()
        try await library.scanner.scan()
        #expect(try await library.read { try $0.entry(id.rawValue) } == nil)
    }

    @Test func versionsAreNotCopiesHoweverAlikeTheySound() async throws {
        try await record("1.flac", ["title": "Song"])
        try await record("2.mp3", ["title": "Song"])
        try await record("3.mp3", ["title": "Song (Clean)"])
        try await record("Song (伴奏).mp3", ["title": "Song"])
        try await record("b/5.mp3", ["title": "Song", "album": "Album [Explicit]"])
        #expect(try await groups() == [["1.flac", "2.mp3"]])
    }

    @Test func aVersionIsReadFromItsTitle() {
        let versions = [
            "instrumental": [
                "Song (Instrumental)", "紅豆（伴奏）", "红豆伴奏版", "Song -off vocal ver.-", "曲 (オリジナル・カラオケ)",
                "Song [Inst.]", "红豆 (伴唱版)", "紅豆（KTV版）", "사랑 (MR)",
            ],
            "live": ["Song - Live at Leeds", "Song (LIVE)", "紅豆 (現場版)", "红豆 Live版"],
            "remix": ["Song Remix", "Song (Club Mix)"], "clean": ["Song [Clean]"],
            "explicit": ["Song (Explicit)"],
            "": [
                "Live Forever", "Come Clean", "Song (Alive)", "Song (Original Mix)", "Song (2011 Remaster)",
                "Demons", "Song (feat. Mr. Big)",
            ],
        ]
        for (key, titles) in versions {
            for title in titles { #expect(RecordingVersion(title: title).key == key, "\(title)") }
        }
    }

    @Test func aCopyIsHiddenOnlyFromThoseWhoCanHearTheKeptOne() async throws {
        try await record(
            "kids/1.mp3", ["title": "Lullaby", "artist": "Ann", "album": "Night", "genre": "Folk"])
        try await record("../other/b/1.flac", ["title": "Best", "artist": "Bob", "album": "Shelf"])
        try await groups()
        let kid = try await library.addUser("kid", hearing: "music")
        let search = LibrarySearch(musicLibrary: library.musicLibrary)
        func seen(by viewer: Viewer) async throws -> [String] {
            let browsed = try await library.musicLibrary.read(for: viewer) { reader in
                let albums = try reader.albums(.albumsByTitle)
                return try albums.map { "\($0.title) \($0.trackCount) \($0.duration / 1000)" }
                    + albums.flatMap { try reader.tracks(of: $0.id, PageRequest()).items.map(\.item.title) }
                    + reader.artists(PageRequest()).items.map(\.name)
                    + reader.genres().map { "\($0.name) \($0.trackCount)" } + ["\(reader.summary().tracks)"]
            }
            return try await browsed + ["\(search.search("ann", in: .all, PageRequest(), for: viewer).total)"]
        }
        let before = try await seen(by: kid)
        #expect(before == ["Night 1 20", "Lullaby", "Ann", "Folk 1", "1", "3"])

        try await keep("b/1.flac")
        #expect(try await seen(by: kid) == before)
        #expect(try await seen(by: library.viewer) == ["Shelf 1 20", "Best", "Bob", "1", "0"])
    }

    @Test func aDeletedHiddenCopyLeavesItsMarksToTheKeptOne() async throws {
        try await record("a/1.flac", ["title": "Best", "artist": "Bob", "album": "Shelf"])
        let lossy = try await record(
            "b/1.mp3", seconds: 22, ["title": "Lossy", "artist": "Ann", "album": "Phone"])
        try await groups()
        let hidden = try await library.track("Lossy").item.id
        let kept = try await library.track("Best").item.id
        let list = try await library.musicLibrary.write(for: library.viewer) { editor in
            try editor.setStars(true, on: [hidden.rawValue])
            try editor.recordPlay(.unique(), of: hidden, at: 5)
            return try editor.createTrackList(named: "Mix", holding: [hidden])
        }
        try await keep("a/1.flac")
        try lossy.remove()
        try await library.move("a", to: "moved")
        #expect(try await library.scanned() == ["Bob / Shelf: Best"])

        let holders = try await library.read { reader in
            try reader.favourites()
                + library.lists(reader).entries(of: list, PageRequest()).items.map(\.item.id)
                + library.lists(reader).history(PageRequest()).items.map(\.item.id)
        }
        #expect(holders == [kept, kept, kept])
    }

    @Test func neitherAnIncompleteCopyNorANamesakeThatSoundsDifferentStandsIn() async throws {
        let tags = ["title": "New Recording", "artist": "Mei", "album": "Memos"]
        let starred = try await record("a/1.mp3", tags)
        try await record("a/2.mp3", changingAt: 0, tags)
        try cut(await record("b/1.mp3", tags), toPercent: 60)
        try await groups()
        let id = try await library.track(at: "a/1.mp3").item.id
        try await library.star(id.rawValue)
        try starred.remove()
        try await groups()
        #expect(try await library.read { try $0.favourites() } == [id])
        await expectRefusal(.notFound) { try await library.read { try $0.track(id) } }
    }

    @Test func anotherPieceWithTheSameTitleAndArtistDoesNotStandIn() async throws {
        let tags = ["title": "Allegro", "artist": "Bach"]
        let first = try await record("concerto/1.flac", tags.merging(["album": "Concertos"]) { $1 })
        try await record("downloads/sonata.mp3", changingAt: 0, tags)
        try await groups()
        let id = try await library.track(at: "concerto/1.flac").item.id
        try first.remove()
        try await groups()
        #expect(try await library.read { try $0.entry(id.rawValue) } == nil)
    }

    @Test func anUntaggedConversionInheritsByItsFingerprintAndOtherMusicDoesNot() async throws {
        let tape = try await record("tape/side a.wav")
        try await groups()
        let id = try await library.tracks()[0].item.id
        try tape.remove()
        try await record("tape/side a.flac", changingAt: 0)
        try await record("new/1.mp3")
        try await groups()
        #expect(try await library.tracks().filter { $0.item.id == id }.map(\.file.path) == ["new/1.mp3"])
    }
}
