import EarshotModel
import Files
import Media
import Streaming
import TestSupport
import Testing

@testable import EarshotAPI

@Suite struct RenditionTests {
    let library: TestLibrary
    let renditions: Renditions

    init() async throws {
        library = try await TestLibrary()
        renditions = Renditions(
            catalog: library.catalog, cache: library.data.cache("audio", byteLimit: 1 << 30),
            transcoder: Transcoder(processes: 2), log: library.messages.log)
    }

    func scannedItem() async throws -> Item {
        try await library.scanner.scan()
        return try #require(try await library.tracks().first).item
    }

    func file(_ item: Item, _ profile: Profile) async throws -> FilePath {
        let wanted = RenditionPath(item: item.id, version: item.audioVersion, profile: profile)
        return try await renditions.rendition(wanted, for: library.viewer, urgency: .interactive).file.path
    }

    func samples(in path: FilePath) async throws -> [UInt8] {
        try await run("ffmpeg", ["-v", "error", "-i", path, "-f", "s16le", "-"])
    }

    @Test func losslessStaysLosslessWhateverTheFileIsCalled() async throws {
        let source = library.music / "-i concat:$(x) '周'.m4a"
        try await Samples.encode(to: source, options: ["-c:a", "alac"])
        let item = try await scannedItem()
        #expect(try await file(item, .original) == source)
        #expect(try await samples(in: file(item, .flac)) == samples(in: source))
    }

    @Test(arguments: [Profile.flac, .aac256])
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
        for profile in [Profile.flac, .aac256] {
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
        #expect(try await file(renditions.item(old.id, for: library.viewer), .original) == path)

        try path.remove()
        await expectRefusal(.fileMissing) { try await file(old, .original) }

        try await run("ln", ["-s", library.data.path / "earshot.db", path])
        await expectRefusal(.fileMissing) {
            try await renditions.current(old.id, as: nil, for: library.viewer)
        }
    }
}
