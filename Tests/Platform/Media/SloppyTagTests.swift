import SystemSupport
import TestSupport
import Testing
import Text

@testable import Media

@Suite struct SloppyTagTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    static func id3(version: UInt8 = 3, _ frames: KeyValuePairs<String, [UInt8]>) -> [UInt8] {
        let body = frames.flatMap { name, body -> [UInt8] in
            let size = version == 4 ? ID3Header.syncsafeBytes(of: body.count) : .big(name.count, body.count)
            return .joining(.text(name), size, version == 2 ? [] : [0, 0], body)
        }
        return .joining(.text("ID3"), [version, 0, 0], ID3Header.syncsafeBytes(of: body.count), body)
    }

    static func id3v1(title: String, album: String, genre: UInt8) -> [UInt8] {
        func field(_ text: String) -> [UInt8] { .text(text) + .zeros(30 - text.utf8.count) }
        return .joining(
            .text("TAG"), field(title), field("Old Artist"), field(album), .text("1999"), field(""), [genre])
    }

    static func ape(_ name: String, _ value: String) -> [UInt8] {
        let item: [UInt8] = .joining(.little(4, value.utf8.count, 0), .text("\(name)\0\(value)"))
        return .joining(item, .text("APETAGEX"), .little(4, 2000, item.count + 32, 1, 0, 0, 0))
    }

    func tags(in bytes: [UInt8], named name: FilePath = "a.mp3") throws -> [String: [String]] {
        try TagLibFile(scratch.write(bytes, to: name)).audio.tags.byName
    }

    @Test func eachTagFillsTheGapsOfThoseBeforeIt() throws {
        let head = Self.id3(["TIT2": .text("\0New Title"), "TALB": .text("\0 ")])
        let tail =
            Self.ape("Artist", "APE Artist") + Self.id3v1(title: "Old Title", album: "Old Album", genre: 17)
        let found = try tags(in: head + Samples.mp3([:]) + tail)
        #expect(
            ["TITLE", "ARTIST", "ALBUM", "DATE", "GENRE"].map { found[$0]?.first } == [
                "New Title", "APE Artist", "Old Album", "1999", "Rock",
            ])
    }

    @Test func whatID3v1NeverKnewFillsNoGap() throws {
        let tail = Self.id3v1(title: "??", album: "????", genre: 0)
        let found = try tags(in: Self.id3(["TIT2": .text("\0Title")]) + Samples.mp3([:]) + tail)
        #expect(found["ALBUM"] == nil && found["GENRE"] == nil)
    }

    @Test(arguments: [2, 3, 4] as [UInt8])
    func framesAfterAnEmptyOneAreRead(version: UInt8) throws {
        let picture: [UInt8] = .zeros(9000)
        let tag =
            version == 2
            ? Self.id3(version: 2, ["MCI": picture, "TEN": [], "TT2": .text("\0Title")])
            : Self.id3(version: version, ["MCDI": picture, "TENC": [], "TIT2": .text("\0Title")])
        #expect(try tags(in: tag + Samples.mp3([:]))["TITLE"] == ["Title"])
    }

    @Test(arguments: [
        ("UTF-16LE", "月光"), ("UTF-16LE", "一 Moon"), ("UTF-16BE", "Moonlight 月"), ("UTF-16BE", "月亮代表我的心"),
    ])
    func utf16NeedsNoByteOrderMark(encoding: String, title: String) async throws {
        let text = try await title.bytes(in: encoding)
        let tag = Self.id3(["TIT2": [1] + text, "USLT": .joining([1], .text("eng"), [0, 0], text)])
        let found = try tags(in: tag + Samples.mp3([:]))
        #expect(found["TITLE"] == [title] && found["LYRICS"] == [title])
    }

    @Test func tagsAroundAudioThatTagLibLacksAreRead() async throws {
        let audio = try await Samples.piped("-f ac3")
        let found = try tags(
            in: Self.id3(["TIT2": .text("\0Title")]) + audio + Self.ape("Album", "Album"), named: "a.ac3")
        #expect(found["TITLE"] == ["Title"] && found["ALBUM"] == ["Album"])
    }

    @Test(arguments: [
        "-f mp3", "-q:a 2 -f mp3", "-write_xing 0 -f mp3", "-f flac", "-f ipod", "-c:a alac -f ipod",
        "-f ogg", "-f opus", "-f wav", "-c:a pcm_s24le -f wav", "-f aiff", "-f wv",
    ])
    func anOrdinaryFileNeedsNoFFmpeg(options: String) async throws {
        #expect(try await TagLibFile(scratch.write(Samples.encoded(options), to: "a.mp3")).isComplete)
    }

    @Test func damagedHeadersAreSafe() async throws {
        let tag = Self.id3(["TENC": [], "TIT2": .joining([1], .text("a\0b\0"))])
        var samples = [tag + Samples.mp3([:], frames: 4), Self.chapters(version: 3, pictureLength: 4)]
        for format in ["ipod", "wav", "ogg", "flac"] {
            samples.append(try await Samples.encoded("-f \(format)", sound: "sine=d=0.01"))
        }
        forSeeds(300) { random in
            let bytes = random.damage(random.pick(samples))
            let layout = AudioLayout(file: try OpenFile(scratch.write(bytes, to: "damaged")))
            let container = try layout.container()
            _ = try container.map(layout.isPlain)
            _ = try ID3Repair.repairedTag(in: layout.file, at: layout.startOfID3(in: container), always: true)
            _ = try MP3Chapter.all(in: bytes)
            _ = FLACCueBlock(try layout.flacCueBlock() ?? bytes).cueSheet(for: AudioFile(sampleRate: 44_100))
        }
    }

    /// Tracks are known by their starts, and the undivided file started at 0.
    @Test func theFirstTrackOfACueBlockHasTheGapBeforeIt() {
        func bytes(_ number: Int) -> [UInt8] { withUnsafeBytes(of: number.bigEndian, Array.init) }
        func track(_ number: UInt8, atSecond second: Int) -> [UInt8] {
            let firstIndex = bytes(0) + [1, 0, 0, 0]
            return bytes(second * 44_100) + [number] + [UInt8](repeating: 0, count: 26) + [1] + firstIndex
        }
        let tracks = [track(1, atSecond: 1), track(2, atSecond: 62), track(170, atSecond: 90)]
        let block = FLACCueBlock([UInt8](repeating: 0, count: 395) + [3] + tracks.joined())
        #expect(
            block.cueSheet(for: AudioFile(sampleRate: 44_100))
                == "TRACK 1 AUDIO\nINDEX 01 0:0:0\nTRACK 2 AUDIO\nINDEX 01 1:2:0\n")
    }

    static func chapters(version: UInt8, pictureLength: Int) -> [UInt8] {
        func chapter(at start: Int, _ title: [UInt8]) -> [UInt8] {
            let parts = id3(version: version, ["APIC": .zeros(pictureLength), "TIT2": title]).dropFirst(
                ID3Header.length)
            return .joining(.text("id\0"), .big(4, start, 0, 0, 0), Array(parts))
        }
        return id3(
            version: version,
            [
                "CHAP": chapter(at: 0, .text("\u{3}开场\0")),
                "CHAP": chapter(at: 61_500, [1, 0xFF, 0xFE, 0x08, 0x67]),
            ])
    }

    @Test(arguments: [3, 4] as [UInt8])
    func chaptersWithPicturesAreRead(version: UInt8) throws {
        #expect(
            try MP3Chapter.all(in: Self.chapters(version: version, pictureLength: 20_000)) == [
                MP3Chapter(title: "开场", start: 0), MP3Chapter(title: "月", start: 61_500),
            ])
    }

    @Test func lyricsThatAreTimedBySyllableKeepTheirLines() throws {
        let pieces = [("Hel", 1000), ("lo", 1200), ("\nNext ", 3000), ("line", 3300)]
        let body: [UInt8] =
            .text("\0eng\u{2}\u{1}\0") + pieces.flatMap { [UInt8].text("\($0)\0") + .big(4, $1) }
        let found = try tags(in: Self.id3(["SYLT": body]) + Samples.mp3([:]))
        #expect(
            found["SYNCEDLYRICS"]?.first?.trimmedLines.suffix(2) == [
                "[0:01.000]Hello", "[0:03.000]Next line",
            ])
    }
}
