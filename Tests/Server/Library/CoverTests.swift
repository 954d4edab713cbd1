import EarshotAPI
import Library
import SystemSupport
import TestSupport
import Testing

@Suite struct CoverTests {
    let library: TestLibrary
    let covers: Covers

    init() async throws {
        library = try await TestLibrary()
        covers = Covers(cache: library.data.cache("covers", byteLimit: 1 << 20), tags: library.tags)
    }

    func cover(_ size: ArtworkSize = .small) async throws -> FilePath {
        let artwork = try #require(try await library.albums().first?.artwork)
        let source = try await library.read { try $0.source(of: artwork) }
        return try await covers.jpeg(of: source, size: size)
            .path
    }

    /// Scans, and gives the cover's average red, green and blue.
    func pixel() async throws -> [UInt8] {
        try await library.scanner.scan()
        return try await run(
            "ffmpeg", ["-v", "error", "-i", cover(), "-s", "1x1", "-pix_fmt", "rgb24", "-f", "rawvideo", "-"])
    }

    /// The strongest of them.
    func colour() async throws -> String {
        try #require(zip(["red", "green", "blue"], try await pixel()).max { $0.1 < $1.1 }).0
    }

    @Test func aNamedCoverBeatsTheEmbeddedFrontWhichBeatsAnyOtherPicture() async throws {
        let red = try await Samples.picture("red")
        let green = try await Samples.picture("green")
        let blue = try await Samples.picture("blue")
        try library.write(Samples.mp3([:]), to: "a/1.mp3")
        try library.write(red, to: "a/back.png")
        try library.write(blue, to: "a/scan 1.png")
        #expect(try await colour() == "blue")
        try library.write(Samples.mp3([:], pictures: [(4, red), (3, green)]), to: "a/1.mp3")
        #expect(try await colour() == "green")
        try library.write(red, to: "a/Folder.PNG")
        #expect(try await colour() == "red")
    }

    @Test(arguments: [
        ("0x0000FF", [0, 0, 255]), ("0xFFA500", [255, 165, 0]), ("0x808080", [128, 128, 128]),
    ])
    func aCoverKeepsItsColours(colour: String, expected: [Int]) async throws {
        try library.write(Samples.mp3([:]), to: "a/1.mp3")
        try library.write(await Samples.picture(colour), to: "a/cover.png")
        let found = try await pixel()
        #expect(zip(found, expected).allSatisfy { abs(Int($0) - $1) <= 4 }, "\(found)")
    }

    @Test(arguments: [(ArtworkSize.small, "240,120"), (.large, "1000,500")])
    func aCoverIsShrunkButNeverEnlarged(size: ArtworkSize, expected: String) async throws {
        try library.write(Samples.mp3([:]), to: "a/1.mp3")
        try library.write(await Samples.picture("red", size: "1000x500"), to: "a/cover.png")
        try await library.scanner.scan()
        let path = try await cover(size)
        let facts = try await run(
            "ffprobe",
            ["-v", "error", "-show_entries", "stream=codec_name,width,height", "-of", "csv=p=0", path])
        #expect(String(decoding: facts, as: UTF8.self) == "mjpeg,\(expected)\n")
        #expect(path.isInside(library.data.path / "cache"))
    }

    @Test(arguments: [
        ("backcover.png", "frontcover.png"), ("CoverBack.png", "z.png"), ("Front Inside.png", "z Front.png"),
        ("AlbumArtSmall.png", "AlbumArt_{A}_Large.png"), ("01 spectrogram.png", "z.png"),
    ])
    func theFrontIsToldByItsName(other: FilePath, front: FilePath) async throws {
        try library.write(Samples.mp3([:], pictures: [(4, await Samples.picture("red"))]), to: "a/1.mp3")
        try library.write("<html>Not found".utf8, to: "a/cover.jpg")
        try library.write(await Samples.picture("red"), to: "a" / other)
        try library.write(await Samples.picture("blue"), to: "a" / front)
        #expect(try await colour() == "blue")
    }

    @Test func aDamagedOrChangedCoverIsRefused() async throws {
        try library.write(Samples.mp3([:]), to: "a/1.mp3")
        try library.write([0xFF, 0xD8] + "and no more of a picture".utf8, to: "a/cover.jpg")
        try await library.scanner.scan()
        await expectRefusal(.cannotConvert) { try await cover() }
        try library.write(await Samples.picture("red"), to: "a/cover.jpg")
        await expectRefusal(.fileMissing) { try await cover() }
    }
}
