import Database
import EarshotAPI
import EarshotModel
import Listening
import SystemSupport
import TestSupport
import Testing

@testable import Library

@Suite struct TrackMatcherTests {
    let library: TestLibrary

    /// Each song lasts a second, but for the one in the other root, which lasts ten.
    init() async throws {
        library = try await TestLibrary(rootNames: ["other"])
        try library.add("ABBA/Greatest Hits/01.mp3", "SOS", by: "ABBA", on: "Greatest Hits")
        try library.add("xx/Intro.mp3", "Intro", by: "The xx", on: "xx")
        try library.add("王菲/唱遊/紅豆.mp3", "紅豆", by: "王菲", on: "唱遊")
        try library.add("Björk/2.mp3", "Jóga (feat. Eumir)", by: "Björk", on: "Homogenic")
        try library.add("宇多田/3.mp3", "ハートステーション", by: "宇多田ヒカル", on: "Heart")
        try library.add("Duo/4.mp3", "Left - Right", by: "Ann; Bob", on: "Duo")
        try library.add("Rips/Track01.mp3", "Short", by: "Cy", on: "Rips")
        try library.write(
            Samples.mp3(["TIT2": "Long", "TPE1": "Cy"], frames: 383), to: "../other/Rips/Track01.mp3")
        try library.write(Samples.mp3([:], sound: "tape"), to: "Tapes/side a.mp3")
        try await library.scanner.scan()
    }

    func titles(_ text: String) async throws -> [String] {
        try await library.match(text.utf8).items.map(\.title)
    }

    @Test func anEntryNeverMatchesASongThatItsNameOrLengthContradicts() async throws {
        let entries = [
            ("1,Queen - Bohemian Rhapsody", "Queen/Greatest Hits/01.mp3"), ("1,M83 - Intro", "Intro.mp3"),
            ("1,M83 - Intro", "xx/Intro.mp3"), ("-1,The xx - Outro", "xx/Intro.mp3"),
            ("1,Outro", "xx/Intro.mp3"),
            ("322,The xx - Intro", "xx/Intro.mp3"), ("1,The xx - Intro (Live)", "x.mp3"),
            ("1,Intro", "x.mp3"),
            ("322,Ann - Demo", "Tapes/side a.mp3"), ("1,王菲 - 紅豆 (伴奏)", "王菲/唱遊/紅豆.mp3"),
            ("1,M83 - Intro", "The xx - Intro.flac"), ("1,The xx - Intro - Live at the BBC", "xx/Intro.mp3"),
            ("1,王菲 - 红豆 - 伴奏", "x.mp3"), ("1,The xx - Intro (Live, 2011 Remaster)", "x.mp3"),
            ("1,The xx - Intro feat. Ann (Remix)", "x.mp3"), ("1,The xx - Intro - The xx Remix", "x.mp3"),
        ]
        let match = try await library.match(entries.map { "#EXTINF:\($0)\n\($1)\n" }.joined().utf8)
        #expect(match.items.map(\.title) == [])
        #expect(match.unmatched == entries.map { String($0.0.drop { $0 != "," }.dropFirst()) })
        #expect(try await titles("Queen/Greatest Hits/01.mp3").isEmpty)
    }

    @Test func namesAreFoldedAsInSearchAndReadAsPlayersWriteThem() async throws {
        let entries = [
            ("1,王菲 - 红豆", "x.mp3", "紅豆"), ("1,红豆 - 王菲", "x.mp3", "紅豆"), ("1,王菲-红豆", "x.mp3", "紅豆"),
            ("-1,", "D:\\音乐\\王菲\\唱游\\红豆.flac", "紅豆"), ("0,BJORK – joga", "x.mp3", "Jóga (feat. Eumir)"),
            ("1,宇多田 ひかる - はーとすてーしょん", "x.mp3", "ハートステーション"),
            ("1,xx - Intro (2011 Remaster)", "x.mp3", "Intro"),
            ("1,Bob & Ann - Left - Right", "x.mp3", "Left - Right"), ("1,03. ABBA - S.O.S.", "x.mp3", "SOS"),
            ("1.04 tvg-name=\"a,b\",ABBA - Greatest Hits - 01 SOS", "x.mp3", "SOS"),
            ("1,Intro", "Intro.mp3", "Intro"), ("1,?? - ???", "ABBA/Greatest Hits/01.mp3", "SOS"),
            ("1,01.mp3", "ABBA/Greatest Hits/01.mp3", "SOS"),
            ("1,Unknown Artist - SOS", "Greatest Hits/01.mp3", "SOS"),
            ("1,Ann - Demo", "Tapes/side a.mp3", "side a"), ("10,", "Rips/Track01.mp3", "Long"),
            ("-1,Short", "Rips/Track01.mp3", "Short"), ("1,The xx-Intro", "x.mp3", "Intro"),
            ("1,The xx: Intro", "x.mp3", "Intro"), ("1,Intro by The xx", "x.mp3", "Intro"),
            ("1,The%20xx - Intro", "x.mp3", "Intro"), ("1,The xx - [xx #01] Intro", "x.mp3", "Intro"),
        ]
        for (info, path, title) in entries {
            #expect(try await titles("#extinf:\(info)\r\n\r\n\(path)") == [title], "\(info) \(path)")
        }
    }

    @Test func itGivesAMatchADoubtOrNothing() async throws {
        var queries = [TrackQuery](repeating: TrackQuery(), count: 4)
        queries[0].title = "红豆"
        queries[0].artists = ["王菲"]
        queries[1].title = "红豆"
        queries[2].path = "Rips/Track01.mp3"
        queries[3].title = "红豆"
        queries[3].artists = ["方大同"]
        let answers = try await library.read { [queries] reader in
            let matcher = try reader.matcher(for: queries)
            return queries.map { matcher.match($0) }
        }
        let ids = try await [library.track("紅豆"), library.track("Short"), library.track("Long")].map(
            \.item.id)
        #expect(answers[0] == .match([ids[0]], isExact: false) && answers[1] == .doubt([ids[0]]))
        #expect([[ids[1], ids[2]], [ids[2], ids[1]]].map(TrackMatch.doubt).contains(answers[2]))
        #expect(answers[3] == .nothing)
    }

    @Test func anExportImportsExactlyAlsoAmongIdenticalCopiesAndAfterAMove() async throws {
        try library.add("../other/xx/Intro.mp3", "Intro", by: "The xx", on: "xx")
        try library.add("xx/intro.MP3", "Intro", by: "The xx", on: "xx")
        try await library.scanner.scan()
        let ids = try await library.tracks().map(\.item.id)
        let list = try await library.musicLibrary.write(for: library.viewer) {
            try $0.createTrackList(named: "All", holding: ids)
        }
        let text = try await library.read { try $0.m3u(of: list) }
        #expect(try await library.match(text.utf8).items.map(\.id) == ids)

        try await library.move("Tapes/side a.mp3", to: "Moved/side a.mp3")
        try await library.scanner.scan()
        #expect(try await library.match(text.utf8).items.map(\.id) == ids)
    }

    @Test func aPlaylistFileFollowsTheSameRulesAndKeepsARetaggedSong() async throws {
        let lines =
            "#EXTINF:1,M83 - Intro\nxx/Intro.mp3\n#EXTINF:1,王菲 - 红豆\n/old/7.flac\n#EXTINF:1,Short\nRips/Track01.mp3"
        try library.write(lines.utf8, to: "Mix.m3u")
        try await library.scanner.scan()
        #expect(try await library.items(of: library.filePlaylists()[0]).map(\.title) == ["紅豆", "Short"])

        try library.add("Rips/Track01.mp3", "Retagged", by: "Cy", on: "Rips")
        try await library.scanner.scan()
        #expect(try await library.items(of: library.filePlaylists()[0]).map(\.title) == ["紅豆", "Retagged"])

        // The first format did not store what a line said.
        try await library.data.database.write { try $0.execute("UPDATE playlist_entry SET info = NULL") }
        for (more, titles) in [
            ("", ["紅豆", "Retagged"]), ("\nDuo/4.mp3", ["紅豆", "Retagged", "Left - Right"]),
        ] {
            try library.write((lines + more).utf8, to: "Mix.m3u")
            try await library.scanner.scan()
            #expect(try await library.items(of: library.filePlaylists()[0]).map(\.title) == titles)
        }
        try library.write(lines.replacing("1,Short", with: "1,Another").utf8, to: "Mix.m3u")
        try await library.scanner.scan()
        #expect(try await library.items(of: library.filePlaylists()[0]).map(\.title) == ["紅豆"])
    }

    @Test func anyLabelThatNamesATrackHasAReadingForIt() {
        let words = ["a", "月", " ", " - ", "-", "(x)", "1.", "07", "Ö", "&"]
        forSeeds(500) { random in
            func name() -> String {
                "n" + (0..<random.number(0...3)).map { _ in random.pick(words) }.joined() + "n"
            }
            let title = name()
            let label = random.pick(["\(name()) - \(title)", title])
            guard label.split(separator: " - ").count <= 6 else { return }
            try #require(TrackLabel(label).readings.contains { $0.title == title.songKey }, "\(label)")
        }
    }
}
