import EarshotAPI
import SystemSupport
import TestSupport
import Testing
import Text

@testable import Library

@Suite struct FormatTests {
    /// The same lines as another editor or system might have saved them.
    static func resaved(_ lines: [String], _ random: inout Seeded) -> String {
        let end = random.pick(["\n", "\r\n", "\r"])
        let padded = lines.map {
            random.pick(["", "  ", "\t"]) + $0 + random.pick(["", " ", "\t"])
                + random.pick([end, end, end + end])
        }
        let text = padded.joined().dropLast(random.chance(30) ? 1 : 0)
        let bytes: [UInt8] =
            switch random.number(0...3) {
            case 0: Array(text.utf8)
            case 1: Array(("\u{FEFF}" + text).utf8)
            case 2: ("\u{FEFF}" + text).utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
            default: ("\u{FEFF}" + text).utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
            }
        return TextFile(bytes).text()
    }

    static func fixture(_ name: FilePath) throws -> String {
        TextFile(try (#require(Places.fixtures) / "text" / name).contents(limit: 1 << 20)).text()
    }

    @Test func aCueSheetReadsTheSameHoweverItWasSaved() {
        forSeeds(300) { random in
            let titles = (0..<random.number(1...5)).map { _ in
                random.pick(["月光", "Don't", "A \"B\" C", "Café No. 5"])
            }
            func word(_ word: String) -> String {
                (random.chance(30) ? word.lowercased() : word) + random.pick([" ", "\t", "  "])
            }
            var lines = [
                word("PERFORMER") + "\"Ann\"",
                word("FILE") + random.pick(["\"my disc.wav\"", "my disc.wav"]) + " WAVE",
            ]
            for (place, title) in titles.enumerated() {
                lines += [
                    word("TRACK") + "0\(place + 1) AUDIO", word("TITLE") + "\"\(title)\"",
                    word("INDEX") + "01 \(place * 40):02:15",
                ]
            }
            let text = Self.resaved(lines, &random)
            let tracks = try CueSheet(text).tracks
            try #require(tracks.map { $0.tags["TITLE"] } == titles)
            try #require(tracks.map(\.start) == titles.indices.map { Int64($0) * 2_400_000 + 2200 })
            try #require(tracks.allSatisfy { $0.file == "my disc.wav" && $0.tags["ARTIST"] == "Ann" })
            _ = try? CueSheet(TextFile(random.damage(text.utf8)).text())
        }
    }

    @Test(arguments: [
        ("FILE a WAVE\nTRACK 1 AUDIO\nINDEX 01 soon", CueSheet.Fault.badTime(line: 3, text: "01 soon")),
        ("FILE a WAVE\nTRACK 7 AUDIO", .noStart(track: 7)),
        (
            "FILE a WAVE\nTRACK 1 AUDIO\nINDEX 01 1:00:00\nTRACK 2 AUDIO\nINDEX 01 0:30:00",
            .outOfOrder(track: 2)
        ),
        ("FILE a BINARY\nTRACK 1 MODE1/2352\nINDEX 01 0:00:00", .noTracks),
    ])
    func aFaultyCueSheetNamesItsFault(text: String, fault: CueSheet.Fault) {
        #expect(throws: fault) { try CueSheet(text) }
    }

    @Test func aCueSheetHasALimitOnItsTracks() throws {
        let tracks = (0...CueSheet.trackLimit).map { "TRACK 1 AUDIO\nINDEX 01 \($0):00:00\n" }
        #expect(try CueSheet(tracks.dropLast().joined()).tracks.count == CueSheet.trackLimit)
        #expect(throws: CueSheet.Fault.tooManyTracks) { try CueSheet(tracks.joined()) }
    }

    @Test func lyricsReadTheSameHoweverTheyWereSaved() {
        forSeeds(300) { random in
            let words = (0..<random.number(1...6)).map { _ in
                random.pick(["月光", "la [la]", "It's 1:00", "<3"])
            }
            let lines = words.enumerated().map { place, line in
                random.pick([
                    "[0\(place):02.50]", "[\(place):02.5]", "[0\(place):02:50]", "[0\(place):02,500] ",
                ]) + line
            }
            let text = Self.resaved(
                [random.pick(["[ti:Song]", "[TI: Song]"])] + lines.shuffled(using: &random), &random)
            let expected = words.enumerated().map { Lyrics.Line(start: Int64($0) * 60_000 + 2500, text: $1) }
            try #require(Lyrics(parsing: text)?.lines == expected)
            _ = Lyrics(parsing: TextFile(random.damage(text.utf8)).text())
        }
    }

    @Test func repeatsOffsetsAndPlainVersesAreUnderstood() {
        let timed = Lyrics(parsing: "[offset:+500]\n[00:01.00][00:09.00]Chorus\n[00:05.00]Verse")
        #expect(
            timed?.lines.map { "\($0.start ?? -1) \($0.text)" } == [
                "500 Chorus", "4500 Verse", "8500 Chorus",
            ])
        let plain = Lyrics(parsing: "\n[Verse 1]\nOne\n\n\nTwo\n")
        #expect(plain?.isTimed == false && plain?.lines.map(\.text) == ["[Verse 1]", "One", "", "Two"])
        #expect(Lyrics(parsing: "[ar:Nobody]\n \n") == nil)
    }

    @Test func aPlaylistReadsTheSameHoweverItWasSaved() {
        forSeeds(300) { random in
            let paths = (0..<random.number(1...5)).map { _ in
                random.pick(["/m/月 光.mp3", "/m/#1.flac", "/m/100%.ogg"])
            }
            let entries = paths.flatMap { path in
                let url =
                    "file:"
                    + path.replacing("%", with: "%25").replacing(" ", with: "%20").replacing("#", with: "%23")
                return [
                    "#EXTINF:1,a.mp3",
                    random.pick([path, "\"\(path)\"", path.replacing("/", with: "\\"), url]),
                ]
            }
            let text = Self.resaved(
                ["#EXTM3U", random.pick(["#PLAYLIST:Mix", "#playlist: Mix"])] + entries, &random)
            try #require(PlaylistFile(text).targets == paths && PlaylistFile(text).name == "Mix")
            _ = PlaylistFile(TextFile(random.damage(text.utf8)).text())
        }
    }

    @Test(.enabled(if: Places.fixtures != nil))
    func filesFromOtherProjectsAreUnderstood() throws {
        #expect(try CueSheet(Self.fixture("cue/99_tracks.cue")).tracks.count == 99)
        #expect(try CueSheet(Self.fixture("cue/twosongs.cue")).tracks.map(\.start) == [1000, 303_907])
        #expect(
            try CueSheet(Self.fixture("cue/fullmetadata.cue")).tracks.map { $0.tags["ARTIST"] } == [
                "Zucchero", "Zucchero himself",
            ])
        #expect(
            try CueSheet(Self.fixture("cue/file-per-track.cue")).tracks[2].file == "03 - La danse du feu.wav")
        let albums = try CueSheet(Self.fixture("cue/manyfiles.cue")).tracks.prefix(3).map { $0.tags["ALBUM"] }
        #expect(albums == ["Artist One Album", "Artist One Album", "Artist Two Album"])

        #expect(
            try Lyrics(parsing: Self.fixture("lrc/bom-test.lrc"))?.lines == [
                .init(start: 0, text: "作曲 : 柏大輔")
            ])
        #expect(
            try Lyrics(parsing: Self.fixture("lrc/test-enhanced.lrc"))?.lines[0]
                == .init(start: 1000, text: "Some lyrics here"))
        #expect(try Lyrics(parsing: Self.fixture("lrc/auld-lang-syne.lrc"))?.isTimed == true)

        #expect(try PlaylistFile(Self.fixture("playlists/cr-ended.m3u")).targets == ["abc.mp3", "def.mp3"])
        #expect(try PlaylistFile(Self.fixture("playlists/bom-test.m3u")).name == "Test Playlist")
        #expect(try PlaylistFile(Self.fixture("playlists/bom-test-utf16.m3u")).targets == ["test.mp3"])
    }
}
