import EarshotModel
import Media
import Streaming
import SystemSupport
import TestSupport
import Testing

@testable import EarshotAPI

@Suite struct RenditionTests {
    let library: TestLibrary
    let renditions: Renditions
    let scratch: Scratch
    let disk = BlockingPool(name: "test", threads: 1)

    init() async throws {
        scratch = try Scratch()
        library = try await TestLibrary()
        renditions = library.renditions(
            cache: library.data.cache("audio", byteLimit: 1 << 30),
            transcoder: Transcoder(processes: 2), log: library.messages.log)
    }

    func scannedItem() async throws -> Item {
        try await library.scanner.scan()
        return try #require(try await library.tracks().first).item
    }

    func rendition(_ item: Item, _ profile: Profile) async throws -> Rendition {
        let wanted = RenditionPath(item: item.id, version: item.audioVersion, profile: profile)
        return try await renditions.rendition(wanted, for: library.viewer, urgency: .interactive)
    }

    /// A copy of the rendition's bytes.
    func file(_ item: Item, _ profile: Profile) async throws -> FilePath {
        try await scratch.write(rendition(item, profile).content.read(on: disk), to: "\(item.id)-\(profile)")
    }

    func bytes(in path: FilePath) throws -> [UInt8] {
        try path.contents(limit: 1 << 24)
    }

    func samples(in path: FilePath) async throws -> [UInt8] {
        try await run("ffmpeg", ["-v", "error", "-i", path, "-f", "s16le", "-"])
    }

    @Test func losslessStaysLosslessWhateverTheFileIsCalled() async throws {
        let source = library.music / "-i concat:$(x) '周'.m4a"
        try await Samples.encode(to: source, options: ["-c:a", "alac"])
        let item = try await scannedItem()
        #expect(try await bytes(in: file(item, .original)) == bytes(in: source))
        for profile in [Profile.flac, .remux] {
            #expect(try await samples(in: file(item, profile)) == samples(in: source))
        }
    }

    @Test(
        arguments: [
            ("a.mp3", ["-q:a", "5"]), ("a.mp3", ["-ar", "22050"]), ("a.m4a", []), ("a.flac", []),
            ("a.flac", ["-ar", "192000", "-sample_fmt", "s32", "-ac", "6"]),
        ] as [(FilePath, [FilePath])])
    func aRemuxHoldsTheSourcesOwnPackets(name: FilePath, options: [FilePath]) async throws {
        func packets(in path: FilePath) async throws -> [UInt8] {
            try await run(
                "ffmpeg", ["-v", "error", "-i", path, "-map", "0:a", "-c", "copy", "-f", "data", "-"])
        }
        let source = library.music / name
        try await Samples.encode(to: source, options: ["-af", "apad=whole_dur=5"] + options)
        let remux = try await file(scannedItem(), .remux)
        #expect(try bytes(in: remux)[4..<12].elementsEqual("ftypiso6".utf8))
        #expect(try await packets(in: remux) == packets(in: source))
    }

    @Test func aFileTooLongToRemuxIsSentAsItIs() async throws {
        let source = library.music / "long.flac"
        try await Samples.encode(to: source, options: ["-af", "aresample=1000,apad=whole_dur=3601"])
        let item = try await scannedItem()
        #expect(try await rendition(item, .remux).edition == rendition(item, .original).edition)
        #expect(try await bytes(in: file(item, .remux)) == bytes(in: source))
    }

    @Test func aCacheTooSmallForATranscodeKeepsToItsLimitAndGivesTheSameBytes() async throws {
        try await Samples.encode(to: library.music / "a.flac", options: ["-af", "apad=whole_dur=40"])
        let item = try await scannedItem()
        let small = library.renditions(
            cache: FileCache(folder: scratch.path / "small", byteLimit: 300_000),
            transcoder: Transcoder(processes: 1), log: library.messages.log)
        let wanted = RenditionPath(item: item.id, version: item.audioVersion, profile: .aac96)
        let content = try await small.rendition(wanted, for: library.viewer, urgency: .background).content

        var backwards: [[UInt8]] = []
        for piece in content.reversed() {
            backwards.append(try await [piece].read(on: disk))
            let sizes = try (scratch.path / "small").entries().map {
                try (scratch.path / "small" / $0.name).status().stamp.size
            }
            #expect(sizes.reduce(0, +) <= 300_000)
        }
        #expect(content.length > 450_000)
        #expect(try await Array(backwards.reversed().joined()) == bytes(in: file(item, .aac96)))
    }

    @Test(arguments: [Profile.flac, .remux, .aac256])
    func aConversionMadeAgainHasTheSameBytes(profile: Profile) async throws {
        try await Samples.encode(to: library.music / "song.wma")
        let item = try await scannedItem()
        let first = try await file(item, profile).contents(limit: 1 << 20)
        try await run("rm", ["-r", library.data.path / "cache"])
        #expect(try await file(item, profile).contents(limit: 1 << 20) == first)
    }

    @Test(.enabled(if: Places.fixtures != nil), arguments: ["ape", "mpc", "dsf", "wv", "aiff"])
    func whatBrowsersCannotPlayIsConverted(fileExtension: String) async throws {
        let source = try #require(Places.fixtures) / "audio/mediafile/full.\(fileExtension)"
        try library.write(source.contents(limit: 1 << 20), to: source.name)
        let item = try await scannedItem()
        for profile in [Profile.flac, .remux, .aac256] {
            #expect(try await !samples(in: file(item, profile)).isEmpty)
        }
    }

    @Test func theTracksOfACueSheetAddUpToTheirFileSampleForSample() async throws {
        let source = library.music / "disc.flac"
        try await run(
            "ffmpeg",
            [
                "-v", "error", "-f", "lavfi", "-i", "anoisesrc=duration=3:sample_rate=44100", "-sample_fmt",
                "s16", source,
            ])
        let sheet = ["00:00:00", "00:01:01", "00:02:38"].enumerated().map {
            "TRACK \($0 + 1) AUDIO\nINDEX 01 \($1)\n"
        }
        try library.write(("FILE \"disc.wav\" WAVE\n" + sheet.joined()).utf8, to: "disc.cue")
        try await library.scanner.scan()

        var parts: [[UInt8]] = []
        for track in try await library.tracks() {
            parts.append(try await samples(in: file(track.item, .original)))
        }
        #expect(parts.map { $0.count / 2 / 588 } == [76, 112, 37])
        #expect(try await Array(parts.joined()) == samples(in: source))
    }

    @Test func aChangedFileIsNeverServedAsItsOldVersion() async throws {
        let path = try library.add("1.mp3", "One", by: "Ann", on: "First")
        let old = try await scannedItem()
        try library.add("1.mp3", "A longer title", by: "Ann", on: "First")
        await expectRefusal(.audioChanged) { try await file(old, .original) }
        let new = try await renditions.item(old.id, for: library.viewer)
        #expect(try await bytes(in: file(new, .original)) == bytes(in: path))

        try path.remove()
        await expectRefusal(.fileMissing) { try await file(old, .original) }

        try await run("ln", ["-s", library.data.path / "earshot.db", path])
        await expectRefusal(.fileMissing) {
            try await renditions.current(old.id, as: .raw, for: library.viewer)
        }
    }
}
