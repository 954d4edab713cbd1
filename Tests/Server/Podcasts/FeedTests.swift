import EarshotAPI
import EarshotModel
import Foundation
import Networking
import SystemSupport
import TestSupport
import Testing
import Text

@testable import Podcasts

@Suite struct FeedTests {
    static var address: WebAddress {
        get throws { try #require(WebAddress("https://example.com/shows/feed.xml")) }
    }

    static func fixture(_ name: String) throws -> [UInt8] {
        try (#require(Places.fixtures) / FilePath("feeds/\(name)")).contents(limit: 1 << 20)
    }

    static func rss(_ items: String, title: String = "Show", encoding: String = "UTF-8") -> String {
        """
        <?xml version="1.0" encoding="\(encoding)"?>
        <rss xmlns:it="http://www.itunes.com/DTDs/Podcast-1.0.dtd"><channel><title>\(title)</title>\(items)</channel></rss>
        """
    }

    static let item = """
        <item><title>One</title><it:duration>1:02:03</it:duration><enclosure url="1.m4a?a=1&amp;b=2" type="audio/mpeg"/></item>
        """

    func feed(_ text: String) throws -> ParsedFeed {
        try ParsedFeed(Array(text.utf8), at: Self.address)
    }

    /// Taverncast lists one episode twice.
    @Test(
        .enabled(if: Places.fixtures != nil),
        arguments: [
            ("all-things-chemical", "All Things Chemical", 4), ("bbc-in-our-time", "In Our Time", 1),
            ("dasding", "Endorphine für Delfine", 32),
            ("dw-nachrichten", "Langsam gesprochene Nachrichten", 59),
            ("night-vale", "Welcome to Night Vale", 3), ("radio-katowice", "Lwowska Fala", 1),
            ("rtve", "Tiempo de valientes", 6), ("taverncast", "Taverncast", 130),
            ("podcast-namespace/example", "Podcasting 2.0 Namespace Example", 3),
        ])
    func everyRealFeedIsRead(name: String, title: String, count: Int) throws {
        let feed = try ParsedFeed(Self.fixture("\(name).xml"), at: Self.address)
        #expect(feed.title.hasPrefix(title) && feed.entries.count == count)
        // One of DW's has an empty id.
        #expect(feed.entries.count { $0.guid == nil } == (name == "dw-nachrichten" ? 1 : 0))
        #expect(feed.picture != nil && feed.summary != nil)
        #expect(feed.entries.allSatisfy { $0.publishedAt != nil && $0.extras.notes != nil })
    }

    @Test func carelessMarkupGivesWhatWasMeant() throws {
        let careless =
            "\u{FEFF}\n\n"
            + Self.rss(
                Self.item.replacing("&amp;", with: "&"), title: "Q&A&nbsp;\u{8}caf&eacute; < 3 &amp; more")
        for text in [careless, careless.replacing("\n", with: "\r\n"), String(careless.dropLast(10))] {
            let feed = try feed(text)
            #expect(feed.title == "Q&A café < 3 & more")
            #expect(feed.entries.map(\.audio.whole) == ["https://example.com/shows/1.m4a?a=1&b=2"])
            #expect(feed.entries[0].format == .aac && feed.entries[0].duration == 3_723_000)
        }
    }

    @Test func aFeedIsReadInItsOwnEncoding() async throws {
        let text = Self.rss(Self.item, title: "故事会", encoding: "GB2312")
        let legacy = try await text.disguised(in: "GBK").unicodeScalars.map { UInt8($0.value) }
        for bytes in [legacy, Array(try #require(text.data(using: .utf16)))] {
            #expect(try ParsedFeed(bytes, at: Self.address).title == "故事会")
        }
    }

    @Test func anAtomFeedIsReadToo() throws {
        let feed = try feed(
            """
            <feed xmlns="http://www.w3.org/2005/Atom"><title>Show</title><entry><id>a</id><title>One</title>
            <published>2024-02-29T12:00:00+08:00</published><link href="/page"/><link rel="enclosure" href="/1.opus"/></entry></feed>
            """)
        #expect(
            feed.entries.map { "\($0.audio) \($0.publishedAt ?? 0)" } == [
                "https://example.com/1.opus 1709179200000"
            ])
    }

    @Test func noEntityIsExpandedAndNoFileIsRead() throws {
        let subset = #"<!DOCTYPE rss [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "LICENSE">]>"#
        #expect(try feed(subset + "<rss><channel><title>&b;&c;</title></channel></rss>").title == "&b;&c;")
        let attributes = (0..<100_000).map { "a\($0)=''" }.joined(separator: " ")
        for text in ["<html><body>A page</body></html>", "", "{}", "<rss \(attributes)><channel/></rss>"] {
            #expect(throws: APIError.self) { try feed(text) }
        }
    }

    @Test(
        arguments: [
            ("Thu, 25 Feb 2021 10:15:00 +0000", 1_614_248_100), ("25 February 2021 05:15 EST", 1_614_248_100),
            ("Thu 25 Feb 21 18:15:00 +08:00", 1_614_248_100), ("2021-02-25T10:15:00.000Z", 1_614_248_100),
            ("2021-02-25", 1_614_211_200), ("Thu, 25 Feb 2021 06:45:00 -0330", 1_614_248_100), ("soon", nil),
            ("0001-01-01", nil), ("Thu, 25 Feb 2021 10:15 GMT", 1_614_248_100),
            ("February 25th, 2021", 1_614_211_200),
            ("Thu Feb 25 2021 11:15:00 GMT+0100 (Central European Standard Time)", 1_614_248_100),
            ("Thu Feb 25 10:15:00 UTC 2021", 1_614_248_100),
            ("Thu, 25 Feb 2021 5:15:00 AM EST", 1_614_248_100),
            ("jeu., 25 févr. 2021 11:15:00 +0100", 1_614_248_100), ("mar, 05 ene 2021", 1_609_804_800),
            ("Чт, 25 февраля 2021 13:15:00 MSK", 1_614_248_100), ("25 de fevereiro de 2021", 1_614_211_200),
            ("周四, 25 2月 2021 18:15:00 +0800", 1_614_248_100), ("星期四, 25 二月 2021 18:15:00 CST", 1_614_248_100),
            ("2021年2月25日 下午6:15 GMT+8", 1_614_248_100), ("2021/02/25(木) 19:15 JST", 1_614_248_100),
            ("25.02.2021 10:15", 1_614_248_100), ("02/25/2021", 1_614_211_200), ("25/02/21", 1_614_211_200),
            ("20210225", 1_614_211_200), ("1614248100", 1_614_248_100), ("25-Feb-2021", 1_614_211_200),
            ("Thu, 25 Feb 99", 919_900_800), ("03/04/2021", nil), ("Thu, 01 Jan 1970 00:00:00 +0000", nil),
            ("令和3年2月25日", 1_614_211_200), ("民國110年2月25日", 1_614_211_200), ("25 กุมภาพันธ์ 2564", 1_614_211_200),
            ("2021년 2월 25일 오후 7:15 KST", 1_614_248_100), ("2021年2月25日 晚上7:15 +0900", 1_614_248_100),
            ("31 Feb 2021", nil), ("Feb 25, 2021 at 3pm", 1_614_265_200),
            ("25 février 2021 10h15", 1_614_248_100),
            ("Thu, 25 Feb 2021 10.15.00 GMT", 1_614_248_100), ("20210225T111500+0100", 1_614_248_100),
            ("02.25.2021", 1_614_211_200), ("25 Feb 2021 05:15 Eastern Standard Time", 1_614_248_100),
            ("Sun, 30 Oct 1938 20:00:00 EST", -983_660_400), ("1e99999999", nil),
        ] as [(String, Timestamp?)])
    func datesAreReadAsFeedsWriteThem(text: String, seconds: Timestamp?) {
        #expect(WrittenDate(text)?.timestamp(assuming: nil) == seconds.map { $0 * 1000 })
    }

    @Test func showNotesKeepOnlyWordsAndWebLinks() {
        let notes = ShowNotes(
            markup: """
                <p onclick="go()">Hello <b>you</b>, see <a href="https://example.com/a">this</a> and
                <a href="javascript:go()">that</a>.</p><script>go()</script><img src=x onerror=go()><style>p {}</style>
                <ul><li><p>月 &amp; 光</p></li><li></li></ul>End
                """)
        #expect(notes.lines == ["Hello you, see this and that.", "月 & 光", "End"])
        #expect(notes.paragraphs.map(\.isListItem) == [false, true, false])
        #expect(notes.paragraphs.flatMap(\.runs).compactMap(\.address) == ["https://example.com/a"])
        #expect(ShowNotes(markup: "1 < 2\r\n\r\nQ&A").lines == ["1 < 2", "Q&A"])
    }

    @Test(.enabled(if: Places.fixtures != nil))
    func transcriptsAndChaptersOfEachFormatAreRead() throws {
        func lines(_ ending: String) throws -> [TranscriptLine] {
            TranscriptFile.lines(
                in: try Self.fixture("podcast-namespace/transcript.\(ending)"), duration: nil)
        }
        #expect(
            try lines("json").map { "\($0.start) \($0.speaker): \($0.text)" } == [
                "500 Darth Vader: I am your father.", "2750 Luke: Nooooo",
            ])
        #expect(
            try lines("vtt").map(\.speaker) == ["Sarah", "Gillian"]
                && lines("vtt")[0].text.contains("Podcasting Q&A, where"))
        #expect(
            try lines("srt")[0].speaker == "Travis" && lines("srt")[0].start == 179
                && lines("srt").allSatisfy(\.isExact))
        let chapters = TranscriptFile.chapters(in: try Self.fixture("podcast-namespace/chapters.json"))
        #expect(chapters.count == 9 && chapters[1] == Chapter(title: "Hearing Aids", start: 168_000))
    }

    @Test(arguments: [
        "Ann: Hello there.\r\n\r\n小明：你好。\r\n", "<html><p>Ann: Hello there.</p><p>小明：你好。</p></html>",
    ])
    func aTranscriptWithoutTimesHasOnlyEstimates(text: String) {
        let lines = TranscriptFile.lines(in: Array(text.utf8), duration: 70_000)
        #expect(lines.map { "\($0.speaker) \($0.start) \($0.isExact)" } == ["Ann 0 false", "小明 34000 false"])
    }

    @Test func anEpisodeIsKnownAgainWhateverOneThingHasChanged() {
        func marks(_ guid: String?, _ audio: String, _ title: String, day: Timestamp) -> EpisodeIdentity {
            EpisodeIdentity(guid: guid, audio: audio, title: title, publishedAt: day * 86_400_000)
        }
        let known = [
            marks("a", "1", "One", day: 1), marks("b", "2", "Two", day: 2), marks(nil, "3", "Three", day: 3),
            marks("d", "4", "Four", day: 4),
        ]
        let listed = [
            marks("new", "4", "Five", day: 5), marks("x", "moved", "Four", day: 4),
            marks(nil, "3", "3. Three", day: 3),
            marks("y", "2", "Two", day: 9), marks("a", "other", "Uno", day: 8),
            marks("a", "again", "Six", day: 6),
        ]
        #expect(EpisodeIdentity.pair(listed, with: known) == [nil, 3, 2, 1, 0, nil])
    }

    @Test func anyTextSurvivesBeingWrittenAsOPML() {
        forSeeds(200) { random in
            let title = random.text().asName ?? "x"
            let read = try OPML.outlines(
                in: Array(OPML.text(of: [(title, "https://example.com/?a=1&b='2'")]).utf8))
            try #require(read.map(\.title) == [title] && read[0].address == "https://example.com/?a=1&b='2'")
        }
    }

    @Test func damagedFilesAreReadOrRefusedWithoutACrash() {
        let cues = "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Hello\n\n2\n00:00:03,5 --> 99:59:59,9\nBob: Hi"
        let segments = #"{"segments":[{"startTime":1e3,"body":"Hi"}],"chapters":[{"startTime":12345678}]}"#
        forSeeds(400) { random in
            let entries =
                (try? ParsedFeed(random.damage(Self.rss(Self.item + Self.item).utf8), at: Self.address))?
                .entries
                ?? []
            try #require(entries.count <= 2)
            let bytes = random.damage(random.pick([cues, segments]).utf8)
            let starts = TranscriptFile.lines(in: bytes, duration: 1000).map(\.start)
            try #require(
                starts == starts.sorted() && TranscriptFile.chapters(in: bytes).allSatisfy { $0.start >= 0 })
            try #require(ShowNotes(markup: random.text(upTo: 40) + "<p>").lines.allSatisfy { !$0.isEmpty })
        }
    }

    func dated(_ dates: [String]) throws -> [ParsedFeed.Entry] {
        let items = dates.enumerated().map {
            "<item><title>\($0)</title><pubDate>\($1)</pubDate><enclosure url='\($0).mp3'/></item>"
        }
        return try feed(Self.rss(items.joined())).entries
    }

    @Test func aFeedsOtherDatesShowWhetherTheDayComesFirst() throws {
        #expect(try dated(["03/04/2021", "25/02/2021"])[0].publishedAt == 1_617_408_000_000)
        #expect(try dated(["03/04/2021", "02/25/2021"])[0].publishedAt == 1_614_816_000_000)
    }

    @Test func anUndatedEpisodeKeepsItsPlaceAmongTheOthers() throws {
        let dates = ["2021-03-01", "soon", "2021-01-01", ""]
        #expect(try dated(dates).map(\.title) == ["0", "1", "2", "3"])
        #expect(try dated(dates.reversed()).map(\.title) == ["3", "2", "1", "0"])
        #expect(try dated(dates).map { $0.publishedAt == nil } == [false, true, false, true])
    }

    @Test(arguments: [
        ("EUC-JP", "EUC-JP", "今日のニュース"), ("ISO-2022-JP", "iso-2022-jp", "今日のニュース"),
        ("GB18030", "gb2312", "喆的𠮷祥"),
        ("CP1252", "ISO-8859-1", "L’été"), ("CP949", "ks_c_5601-1987", "똠방각하"),
        ("KOI8-R", "KOI8-R", "Новости"), ("CP1251", "x-cp1251", "Новости"),
        ("MACINTOSH", "x-mac-roman", "Café"),
        ("UTF-16LE", "utf-16", "今日のニュース"), ("CP932", "x-sjis", "①ニュース"),
        ("UTF-8", "gb2312", "故事会"), ("UTF-8", "no-such-thing", "Plain"),
    ])
    func aLabelMeansWhatItDoesOnTheWeb(encoding: String, label: String, title: String) async throws {
        let bytes = try await Self.rss(Self.item, title: title, encoding: label).bytes(in: encoding)
        for mediaType in ["", "text/xml; charset=ISO-8859-1"] {
            #expect(try ParsedFeed(bytes, servedAs: mediaType, at: Self.address).title == title)
        }
    }
}
