import EarshotAPI
import EarshotModel
import Library
import SystemSupport
import TestSupport
import Testing

/// Cue sheets, lyrics, gains and playlists, through a real scan.
@Suite struct SidecarTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    func sheet(secondStart: String = "00:04:00") -> String {
        """
        PERFORMER "邓丽君"
        TITLE "淡淡幽情"
        FILE "CDImage.wav" WAVE
          TRACK 01 AUDIO
            TITLE "独上西楼"
            INDEX 01 00:00:00
          TRACK 02 AUDIO
            TITLE "但愿人长久"
            INDEX 01 \(secondStart)
        """
    }

    func playlistTitles() async throws -> [[String]] {
        try await library.scanner.scan()
        var titles: [[String]] = []
        for playlist in try await library.filePlaylists() {
            titles.append(try await library.items(of: playlist).map(\.title))
        }
        return titles
    }

    @Test func aLegacyCueSheetDividesAFileThatHasSinceBeenConverted() async throws {
        try library.write(Samples.mp3([:], frames: 383), to: "a/CDImage.mp3")
        try library.write(await sheet().bytes(in: "GBK"), to: "a/CDImage.cue")
        #expect(try await library.scanned() == ["邓丽君 / 淡淡幽情: 独上西楼, 但愿人长久"])
        #expect(try await library.tracks().map { (($0.item.duration ?? 0) + 500) / 1000 } == [4, 6])
    }

    @Test func aCueSheetThatCannotBeUsedIsReportedAndItsAudioKept() async throws {
        try library.write(Samples.mp3([:], frames: 383), to: "a/CDImage.mp3")
        try library.write(sheet(secondStart: "59:00:00").utf8, to: "a/CDImage.cue")
        #expect(try await library.scanned() == ["Unknown Artist / a: CDImage"])
        #expect(try await library.skipped().map(\.detail) == ["track 2 starts after the end of CDImage.mp3"])

        try library.write(sheet().utf8, to: "a/CDImage.cue")
        try await library.scanner.scan()
        #expect(try await library.tracks().count == 2)
        #expect(try await library.skipped().isEmpty)
    }

    @Test func anImageThatHasBeenSplitIsNotListedTwice() async throws {
        try library.write(Samples.mp3([:], frames: 383), to: "a/CDImage.mp3")
        try library.write(sheet().utf8, to: "a/CDImage.cue")
        for (number, title) in zip(1..., ["独上西楼", "但愿人长久"]) {
            try library.add("a/0\(number).mp3", title, by: "邓丽君", on: "淡淡幽情")
        }
        try await library.scanner.scan()
        #expect(try await library.tracks().map(\.file.path) == ["a/01.mp3", "a/02.mp3"])
    }

    @Test func aLineThatNamesAnotherAlbumDoesNotTakeANamesake() async throws {
        for name in ["01 Intro", "Ann - Song"] {
            try library.add("Ann/First/\(name).mp3", name, by: "Ann", on: "First")
        }
        try library.write("Bob/Second/01 Intro.mp3\nC:\\Downloads\\Ann - Song.mp3".utf8, to: "Mix.m3u")
        #expect(try await playlistTitles() == [["Ann - Song"]])
    }

    @Test func timedLyricsComeBeforePlainOnesAndGainsAreRead() async throws {
        let tags = ["USLT": "eng\u{0}Plain words", "TXXX": "replaygain_track_gain\u{0}-7,03 dB"]
        try library.add("a/Song.mp3", "Song", by: "Ann", on: "First", tags)
        try library.write("[00:01.00]Timed words".utf8, to: "a/song.LRC")
        try await library.scanner.scan()
        let track = try await library.tracks()[0]
        let lyrics = try await library.read { try $0.lyrics(of: track.item.id) }
        #expect(
            lyrics.map(\.lines) == [
                [.init(start: 1000, text: "Timed words")], [.init(start: nil, text: "Plain words")],
            ])
        #expect(track.item.replayGain == ReplayGain(trackGain: -703))
    }

    @Test func aPlaylistFindsItsMusicFromAnyMachineAndWaitsForTheRest() async throws {
        for title in ["One", "Two"] {
            try library.add("Ann/First/\(title).mp3", title, by: "Ann", on: "First")
        }
        let lines = [
            "D:\\Music\\ann\\first\\two.flac", "../Ann/First/One.mp3", "../Bob/Late.mp3",
            "https://example.org/One.mp3",
        ]
        try library.write(lines.joined(separator: "\r\n").utf8, to: "lists/Mix.m3u8")
        #expect(try await playlistTitles() == [["Two", "One"]])
        try library.add("Bob/Late.mp3", "Late", by: "Bob", on: "Second")
        #expect(try await playlistTitles() == [["Two", "One", "Late"]])
    }

    @Test func aPlaylistOfUnknownMusicIsReported() async throws {
        try library.write("elsewhere.mp3".utf8, to: "Mix.m3u")
        #expect(try await playlistTitles().isEmpty)
        #expect(try await library.skipped().map(\.reason) == [.noKnownTracks])
    }
}
