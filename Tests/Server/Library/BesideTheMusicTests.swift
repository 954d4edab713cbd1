import EarshotAPI
import EarshotModel
import Media
import SystemSupport
import TestSupport
import Testing

@testable import Library

/// Pictures above albums, the other formats of lyrics and playlists, and copies in a second format.
@Suite struct BesideTheMusicTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    func path(of artwork: ArtworkID?) async throws -> String? {
        guard let artwork else { return nil }
        let path = try await library.read { try $0.source(of: artwork).path }
        return String(path.description.dropFirst(library.music.description.count + 1))
    }

    func covers() async throws -> [String?] {
        try await library.scanner.scan()
        var paths: [String?] = []
        for album in try await library.albums() { paths.append(try await path(of: album.artwork)) }
        return paths
    }

    func artistPictures() async throws -> [String?] {
        try await library.scanner.scan()
        var paths: [String?] = []
        for artist in try await library.artists() { paths.append(try await path(of: artist.artwork)) }
        return paths
    }

    @Test(arguments: [
        ("Box", "Vol. 1", "Vol. 2"), ("Box", "Act I - Dawn", "Act II - Dusk"),
        ("2001 - Ring", "Day", "Night"),
    ])
    func aSetHasThePictureAboveItsParts(set: String, first: String, second: String) async throws {
        try library.add("Ann/\(set)/\(first)/1.mp3", "One", by: "Ann", on: "Ring", ["TPOS": "1"])
        try library.add("Ann/\(set)/\(second)/1.mp3", "Two", by: "Ann", on: "Ring", ["TPOS": "2"])
        #expect(try await covers() == [nil])
        let cover = try await library.write(Samples.picture("teal"), to: "Ann/\(set)/cover.png")
        #expect(try await covers() == ["Ann/\(set)/cover.png"])
        try cover.remove()
        #expect(try await covers() == [nil])
    }

    @Test func anArtistsPictureIsNoCover() async throws {
        try library.add("Ann/Ann (2001)/1.mp3", "One", by: "Ann", on: "Ann", ["TPOS": "1"])
        try library.add("Ann/Volume 2/1.mp3", "Two", by: "Ann", on: "Volume 2", ["TPOS": "1"])
        try await library.write(Samples.picture("red"), to: "Ann/folder.jpg")
        #expect(try await covers() == [nil, nil])
        #expect(try await artistPictures() == ["Ann/folder.jpg"])
    }

    @Test func artistJPGIsOfTheArtistWhoseFolderItIsIn() async throws {
        try library.add("Ann/Albums/First/1.mp3", "One", by: "Ann", on: "First")
        try library.add("Ann/Tribute/1.mp3", "Two", by: "Bob", on: "Tribute")
        try library.add("Jay Chou/Jay/1.mp3", "可爱女人", by: "周杰伦", on: "Jay")
        for folder in ["Ann", "Jay Chou"] {
            try await library.write(Samples.picture("red"), to: "\(folder)/artist.jpg")
        }
        #expect(try await artistPictures() == ["Ann/artist.jpg", nil, "Jay Chou/artist.jpg"])
    }

    @Test(arguments: [("bmp", "bmp"), ("avif", "libaom-av1"), ("jxl", "libjxl")])
    func aCoverThatLibvipsDoesNotTrustIsShown(ending: String, encoder: String) async throws {
        try library.add("a/1.mp3", "One", by: "Ann", on: "First")
        let source: [FilePath] = ["-v", "error", "-f", "lavfi", "-i", "color=blue:s=64x48", "-frames:v", "1"]
        try await run("ffmpeg", source + ["-c:v", FilePath(encoder), library.music / "a/cover.\(ending)"])
        #expect(try await covers() == ["a/cover.\(ending)"])

        let picture = try (library.music / "a/cover.\(ending)").contents(limit: 1 << 20)
        let jpeg = try await library.scratch.write(
            Thumbnailer(threads: 1).jpeg(of: picture, side: 32), to: "small.jpg")
        let pixels = try await run(
            "ffmpeg", ["-v", "error", "-i", jpeg, "-pix_fmt", "rgb24", "-f", "rawvideo", "-"])
        #expect(pixels.count == 32 * 24 * 3 && pixels[0] < 30 && pixels[2] > 220)
    }

    @Test(arguments: [
        "[00:01.00]<0,300>One <300,200,0>two\n[00:03.50]three",
        "[1000,2000](1000,300,0)One (1300,200,0)two\n[3500,500](3500,500,0)three",
        "<?xml version=\"1.0\"?><Lyric_1 LyricContent=\"[ti:x]\n[1000,2000]One (1000,300)two(1300,200)\n[3500,500]three(3500,500)\n\"/>",
        "[00:01.00-1]v1: <0.50>One {00:01.20}two\n[00:01.00][tt]<0,0><200,2><900>\n[00:03.50][tr:en]three",
        """
        <tt xmlns:ttp="p" ttp:tickRate="1000"><body><div begin="1000t"><p begin="0t">One<span role="x-bg">two</span></p></div>
        <div begin="3s"><p begin="500t">three</p></div></body></tt>
        """,
        #"{"lrc":{"lyric":"[00:01.00]One two\n[00:03.50]three"}}"#,
        #"{"t":1000,"c":[{"tx":"One "},{"tx":"two"}]}"# + "\n[00:03.50]three",
        "1\r\n00:00:01,000 --> 00:00:03,000\r\n<i>One two</i>\r\n\r\n2\r\n00:00:03,500 --> 00:00:04,000\r\n{\\an8}three",
        """
        <tt xmlns="http://www.w3.org/ns/ttml"><head><metadata><p>Not sung</p></metadata></head><body><div>
        <p begin="1s"><span begin="1s">One</span> <span>two</span><span ttm:role="x-translation" xmlns:ttm="m">一二</span></p>
        </div><div><p begin="0:03.5">
          three</p></div></body></tt>
        """,
    ])
    func timedLyricsShowOnlyTheirWords(text: String) {
        #expect(
            Lyrics(parsing: text)?.lines == [
                .init(start: 1000, text: "One two"), .init(start: 3500, text: "three"),
            ])
    }

    @Test func aNumberInBracketsIsNoWordMark() {
        #expect(
            Lyrics(parsing: "[00:01.00]A thousand (1,000) miles")?.lines.first?.text
                == "A thousand (1,000) miles")
    }

    @Test func aTextFileIsLyricsOnlyIfItIsNamedAfterTheSongAndNothingBetterIs() async throws {
        for number in 1...3 { try library.add("a/\(number).mp3", "Song \(number)", by: "Ann", on: "Song 3") }
        for name in ["1.txt", "2.txt", "Song 3.txt"] { try library.write("plain".utf8, to: "a/\(name)") }
        try library.write("1\n00:00:01,000 --> 00:00:02,000\ntimed".utf8, to: "a/2.srt")
        try await library.scanner.scan()
        var words: [String?] = []
        for track in try await library.tracks() {
            words.append(try await library.read { try $0.lyrics(of: track.item.id) }.first?.lines.first?.text)
        }
        #expect(words == ["plain", "timed", nil])
    }

    @Test(arguments: [
        "[Playlist]\r\nFile2=a\\2 月.mp3\r\nFile1=a/1.mp3\r\nTitle1=Ann - One\r\nLength1=-1\r\nNumberOfEntries=2",
        """
        <?xml version="1.0"?><playlist xmlns="http://xspf.org/ns/0/"><trackList>
        <track><title>One</title><creator>Ann</creator></track>
        <track><location>file:///elsewhere/a/2%20%E6%9C%88.mp3</location><duration>1044</duration></track>
        </trackList></playlist>
        """,
    ])
    func plsAndXSPFAreMatchedLikeM3U(text: String) async throws {
        try library.add("a/1.mp3", "One", by: "Ann", on: "First")
        try library.add("a/2 月.mp3", "Two", by: "Ann", on: "First")
        try await library.scanner.scan()
        #expect(try await library.match(text.utf8).items.map(\.title) == ["One", "Two"])
    }

    @Test func aSongInTwoFormatsIsListedOnceAndBothKeepTheirIDs() async throws {
        let tags = ["title": "One", "artist": "Ann", "album": "First", "track": "1"]
        try await Samples.encode(to: library.music / "1.mp3", tags: tags)
        try await library.scanner.scan()
        let mp3 = try await library.track(at: "1.mp3").item.id
        try await Samples.encode(to: library.music / "1.flac", tags: tags)
        try await library.scanner.scan()
        #expect(try await library.tracks().map(\.file.path) == ["1.flac"])
        #expect(try await library.read { try $0.track(mp3) }.file.path == "1.mp3")

        try (library.music / "1.flac").remove()
        try await library.scanner.scan()
        #expect(try await library.tracks().map(\.file.path) == ["1.mp3"])
    }

    @Test func aSurroundMixIsNoCopyAndFLACIsKeptAmongEquals() async throws {
        let tags = "-metadata title=One -metadata artist=Ann -metadata album=First"
        for (name, options) in [
            ("1.caf", "-f caf"), ("1.flac", "-f flac"), ("1.mka", "-c:a ac3 -ac 6 -f matroska"),
        ] {
            try await library.write(Samples.encoded("\(tags) \(options)"), to: FilePath(name))
        }
        try await library.scanner.scan()
        #expect(try await library.tracks().map(\.file.path).sorted() == ["1.flac", "1.mka"])
    }

    @Test func aLinkDoesNotGiveOutATextFileFromElsewhere() async throws {
        try library.add("passwords.mp3", "One", by: "Ann", on: "First")
        let secret = try library.scratch.write("secret".utf8, to: "passwords.txt")
        try await run("ln", ["-s", secret, library.music / "passwords.txt"])
        try await library.scanner.scan()
        let song = try await library.track(at: "passwords.mp3").item.id
        #expect(try await library.read { try $0.lyrics(of: song) }.isEmpty)
    }

    @Test func anAnimatedCoverDoesNotMakeTheArtworkFolderAnAlbum() async throws {
        try library.add("a/1.mp3", "One", by: "Ann", on: "First")
        try await library.write(Samples.picture("red"), to: "a/Artwork/front.png")
        try await library.write(
            Samples.encoded("-f lavfi -i testsrc=s=64x64:d=3 -f mp4"), to: "a/Artwork/front.mp4")
        #expect(try await covers() == ["a/Artwork/front.png"])
    }

    @Test func oneTimeDoesNotMakePlainLyricsTimed() {
        let lyrics = Lyrics(parsing: "[ver:1]\nOne\nDon&apos;t\nAt [10:30] we meet\n[02:30] Solo\nFive")
        #expect(lyrics?.lines.map(\.text) == ["One", "Don't", "At [10:30] we meet", "Solo", "Five"])
    }

    @Test(arguments: ["Digital Media 0#", "12 Vinyl 0#", "#CD", "SACD #", "Tape #", "Vol. #"])
    func discFoldersMakeOneAlbumWithoutDiscTags(name: String) async throws {
        for disc in ["1", "2"] {
            let folder = name.replacing("#", with: disc)
            try library.add("Ann/Ring/\(folder)/1.mp3", "Song \(disc)", by: "Ann", on: "Ring", ["TRCK": "1"])
        }
        try await library.write(Samples.picture("teal"), to: "Ann/Ring/cover.png")
        #expect(try await covers() == ["Ann/Ring/cover.png"])
        #expect(try await library.tracks().map(\.disc) == [1, 2])
    }

    @Test func anUntaggedWAVIsACopyOfTheTaggedFileBesideIt() async throws {
        try await library.write(Samples.encoded("-f wav"), to: "a/01 Song.wav")
        try await library.write(
            Samples.encoded("-metadata title=One -metadata album=First -f mp3"), to: "a/01 Song.mp3")
        try await library.scanner.scan()
        #expect(
            try await library.tracks().map { [$0.file.path, $0.item.title] } == [["a/01 Song.wav", "One"]])
    }
}
