import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Library
import SystemSupport
import TestSupport
import Testing

@Suite struct ScanTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    static let formats: [FilePath: AudioFormat] = [
        "full.mp3": .mp3, "full.flac": .flac, "full.m4a": .aac, "full.alac.m4a": .alac, "full.ogg": .vorbis,
        "full.opus": .opus, "full.wav": .wav, "full.aiff": .aiff, "full.ape": .ape, "full.wv": .wavpack,
        "full.wma": .wma, "full.mpc": .musepack, "full.dsf": .dsd,
    ]

    @Test(.enabled(if: Places.fixtures != nil), arguments: formats.keys)
    func everyFormatGivesTheTagsThatItWasWrittenWith(name: FilePath) async throws {
        let formats = Self.formats
        let folder = try #require(Places.fixtures) / "audio/mediafile"
        try library.write((folder / name).contents(limit: 1 << 20), to: name)
        try await library.scanner.scan()

        struct Expected: Decodable {
            let title, artist, album, genre: String
            let albumartist: String?
            let year, track, tracktotal, disc, disctotal: Int?
            let compilation: Bool?
            let durationSeconds: Double
        }
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        let all = try decoder.decode(
            [String: Expected].self, from: Data((folder / "expected.json").contents(limit: 1 << 20)))
        #expect(Set(all.keys) == Set(formats.keys.map(\.description)))

        let track = try #require(try await library.tracks().first)
        let album = try await library.albums()[0]
        let expected = try #require(all[name.description])
        #expect(track.item.format == formats[name])
        #expect(
            [track.item.title, track.item.artist, album.title] == [
                expected.title, expected.artist, expected.album,
            ])
        #expect(track.genres == [expected.genre] && track.year == expected.year)
        #expect([track.number, track.numberTotal] == [expected.track, expected.tracktotal])
        #expect([track.disc, track.discTotal] == [expected.disc, expected.disctotal])
        #expect(album.isCompilation == expected.compilation ?? false)
        #expect(
            album.artistName == expected.albumartist
                ?? (album.isCompilation ? "Various Artists" : expected.artist))
        #expect(abs(Double(track.item.duration ?? 0) / 1000 - expected.durationSeconds) < 0.05)
    }

    @Test func anUnreadableFileIsReportedAndSkippedUntilItIsMended() async throws {
        try library.add("a/1.mp3", "One", by: "Ann", on: "First")
        let broken = try library.write("not music".utf8, to: "a/2.mp3")
        #expect(try await library.scanned() == ["Ann / First: One"])
        #expect(library.messages.value == ["warning: skipped \(broken): it is damaged, or is not audio"])
        let skipped = try await library.read { try $0.skippedFiles(PageRequest()) }.items
        #expect(skipped.map(\.path) == [broken.description] && skipped.map(\.reason) == [.damaged])

        try library.add("a/2.mp3", "Two", by: "Ann", on: "First")
        #expect(try await library.scanned() == ["Ann / First: One, Two"])
        #expect(try await library.read { try $0.skippedFiles(PageRequest()) }.total == 0)
    }

    @Test func onlyWhatChangedIsReadAgain() async throws {
        for number in 1...3 { try library.add("a/\(number).mp3", "Song", by: "Ann", on: "First") }
        #expect(try await library.scanner.scan().read == 3)
        #expect(try await library.scanner.scan().read == 0)
        try library.add("a/2.mp3", "Renamed", by: "Ann", on: "First")
        let summary = try await library.scanner.scan()
        #expect(summary.read == 1 && summary.files == 3)
    }

    @Test func aFolderThatGoesAndComesBackKeepsEveryID() async throws {
        try library.add("a/1.mp3", "One", by: "Ann", on: "First")
        try await library.scanner.scan()
        let before = try await (library.artists(), library.albums(), library.tracks())

        try await run("mv", [library.music / "a", library.scratch.path / "away"])
        #expect(try await library.scanned().isEmpty)
        try await run("mv", [library.scratch.path / "away", library.music / "a"])
        try await library.scanner.scan()
        #expect(try await (library.artists(), library.albums(), library.tracks()) == before)
    }

    @Test func aRetagKeepsTheIDsAndAMergeLeavesAnAlias() async throws {
        try library.add("a/1.mp3", "One", by: "Anne", on: "Frist")
        try library.add("b/2.mp3", "Two", by: "Bob", on: "Second")
        try await library.scanner.scan()
        let albums = try await library.albums()
        let tracks = try await library.tracks()

        try library.add("a/1.mp3", "One!", by: "Ann", on: "First")
        #expect(try await library.scanned() == ["Ann / First: One!", "Bob / Second: Two"])
        #expect(try await library.albums().map(\.id) == albums.map(\.id))
        #expect(try await library.albums().map(\.artistID) == albums.map(\.artistID))

        try library.add("b/2.mp3", "Two", by: "Ann", on: "First")
        #expect(try await library.scanned() == ["Ann / First: One!, Two"])
        #expect(try await library.tracks().map(\.item.id) == tracks.map(\.item.id))
        #expect(try await library.read { try $0.album(albums[1].id) }.id == albums[0].id)
        // Bob was not renamed: his album turned out to be Ann's.
        await expectRefusal(.notFound) { try await library.read { try $0.artist(albums[1].artistID) } }
    }

    @Test func aLinkCannotPassOffAnotherKindOfFileAsMusicOrLyrics() async throws {
        try library.add("a/1.mp3", "One", by: "Ann", on: "First")
        try await run(
            "ln",
            [
                "-s", library.scratch.write("[00:01.00]secret".utf8, to: "notes.txt"),
                library.music / "a/1.lrc",
            ])
        try await run(
            "ln",
            [
                "-s", library.scratch.write(Samples.mp3(["TIT2": "Two"]), to: "far.mp3"),
                library.music / "2.mp3",
            ])
        #expect(try await library.scanned() == ["Ann / First: One", "Unknown Artist / music: Two"])
        let id = try await library.tracks()[0].item.id
        #expect(try await library.read { try $0.lyrics(of: id) }.isEmpty)
    }

    @Test func aFaultThatHasNotChangedIsNoChange() async throws {
        try await run("ln", ["-s", "nowhere.mp3", library.music / "dangling.mp3"])
        try await library.scanner.scan()
        let before = try await library.read { try $0.lastChange() }
        #expect(try await library.scanner.scan().skipped == 1)
        #expect(try await library.read { try $0.lastChange() } == before)
        #expect(library.messages.value.count == 1)
    }

    @Test func litterLoopsAndTheDataFolderAreLeftOutButOddNamesAreNot() async throws {
        for name in ["@eaDir/x.mp3", "a/._1.mp3", "data/cache/x.mp3", "$RECYCLE.BIN/x.mp3"] {
            try library.add(FilePath(name), "Litter", by: "Ann", on: "First")
        }
        try library.add(".38 Special/ONE.MP3", "One", by: "Ann", on: "First")
        try library.add(
            FilePath(bytes: [0xD7, 0xA8] + "/".utf8 + [0xFF] + ".mp3".utf8), "Two", by: "Ann", on: "Second")
        try await run("ln", ["-s", "..", library.music / "a/loop"])
        try await run("mkfifo", [library.music / "a/pipe.mp3"])
        #expect(try await library.scanned() == ["Ann / First: One", "Ann / Second: Two"])
    }

    @Test func theLibraryCanBeBrowsedWhileItFillsAndAStoppedScanGoesOn() async throws {
        let total = 4000
        for number in 0..<total {
            try library.add("\(number / 20)/\(number).mp3", "Song", by: "Ann", on: "\(number / 20)")
        }
        let events = library.events.subscribe()
        let scan = Task { try await library.scanner.scan() }
        _ = await events.first { $0 == .libraryChanged }
        scan.cancel()
        await #expect(throws: CancellationError.self) { try await scan.value }

        let early = try await library.read { try $0.summary() }.tracks
        #expect((1..<total).contains(early))
        let last = Shared(JobProgress())
        #expect(
            try await library.scanner.scan { progress in last.update { $0 = progress } }.read == total - early
        )
        #expect(last.value == JobProgress(done: total, total: total))
        #expect(
            try await library.read { try $0.summary() }
                == LibrarySummary(artists: 1, albums: 200, tracks: total))
    }

    @Test func aViewerSeesOnlyTheirRoots() async throws {
        try library.write(Samples.mp3(["TPE1": "Ann"], pictures: [(3, [1, 2, 3])]), to: "a/1.mp3")
        try await library.scanner.scan()
        let album = try await library.albums()[0]
        let item = try await library.tracks()[0].item
        let musicLibrary = library.musicLibrary
        let guest = Viewer(user: library.viewer.user, roots: .only([]))

        #expect(try await musicLibrary.read(for: guest) { try $0.artists(PageRequest()) }.total == 0)
        #expect(try await musicLibrary.read(for: guest) { try $0.summary() }.tracks == 0)
        await expectRefusal(.notFound) {
            try await musicLibrary.read(for: guest) { try $0.albums(of: album.artistID, PageRequest()) }
        }
        await expectRefusal(.notFound) {
            try await musicLibrary.read(for: guest) { try $0.tracks(of: album.id, PageRequest()) }
        }
        await expectRefusal(.notFound) {
            try await musicLibrary.read(for: guest) { try $0.source(of: item.id) }
        }
        let artwork = try #require(album.artwork)
        await expectRefusal(.notFound) {
            try await musicLibrary.read(for: guest) { try $0.source(of: artwork) }
        }
    }

    @Test func tracksAreGroupedAndOrderedByTheirTags() async throws {
        try library.add("mix/a.mp3", "Late", by: "Ann", on: "Mix", ["TRCK": "1", "TPOS": "2/2"])
        try library.add("mix/b.mp3", "Tenth", by: "Bob", on: "Mix", ["TRCK": "10/12", "TPOS": "1"])
        try library.add("mix/c.mp3", "Second", by: "Cy", on: "mix", ["TRCK": "02", "TPOS": "1"])
        try library.add("duo/1.mp3", "Solo", by: "Ann", on: "Duo", ["TPE2": "Ann"])
        try library.add("duo/2.mp3", "Guest", by: "Bob", on: "Duo")
        #expect(
            try await library.scanned() == [
                "Ann / Duo: Solo, Guest", "Various Artists / Mix: Second, Tenth, Late",
            ])
    }
}
