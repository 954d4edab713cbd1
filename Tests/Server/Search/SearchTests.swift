import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Listening
import SystemSupport
import TestSupport
import Testing

@testable import Library
@testable import Search

@Suite struct SearchTests {
    let library: TestLibrary
    let search: LibrarySearch

    init() async throws {
        library = try await TestLibrary()
        search = LibrarySearch(musicLibrary: library.musicLibrary)
    }

    func stock(_ titles: [String], by artist: String = "0", on album: String = "0") async throws {
        for (place, title) in titles.enumerated() {
            try library.add(
                "\(artist)/\(album)/\(place).mp3", title, by: artist, on: album, ["TRCK": "\(place + 1)"])
        }
        try await library.scanner.scan()
    }

    func suggest(_ text: String) async throws -> SearchResults {
        try await search.suggest(text, for: library.viewer)
    }

    func found(
        _ text: String, in scope: SearchScope = .all, _ page: PageRequest = PageRequest()
    ) async throws -> [String] {
        try await search.search(text, in: scope, page, for: library.viewer).results.map(\.title)
    }

    @Test(arguments: [
        ("約定", ["约定", "約定", "定", "yueding", "yd", "yue定", "YUE DING"], ["定约", "ued"]),
        ("城里的月光", ["月光", "裡的", "yueguang", "yg", "yuegua", "cldyg", "chldyg"], ["光月", "uang"]),
        ("音乐长江", ["yinyue", "yinle", "changjiang", "zhangjiang", "音樂長"], []),
        ("活著的藉口", ["活着", "借口"], []),
        ("宇多田ヒカル", ["utada", "utada hikaru", "utadahikaru"], []),
        ("夜に駆ける 走れ", ["yorunikakeru", "hashire"], []),
        ("Simon & Garfunkel", ["simon and garfunkel", "simon & garfunkel"], []),
        ("÷", ["÷"], []),
        ("绿光", ["lvguang", "luguang", "lüguang"], []),
        ("サクラ前線", ["さくら", "ｻｸﾗ", "sakura", "sakur", "前线", "sakurazensen"], ["skr", "ざくら"]),
        ("Sakura Road", ["さくら", "サクラ"], ["くら"]),
        ("桜坂", ["sakura", "さくら", "樱"], []),
        ("とうきょうシャッフル", ["toukyou", "tokyo", "shaffuru", "syaffuru"], []),
        ("ｶﾞﾗｽのラーメン", ["がらす", "garasu", "ramen", "raamen"], ["からす"]),
        ("Café del Mar", ["cafe", "CAFE\u{301}", "ｃａｆｅ", "mar cafe", "af"], ["afed"]),
        ("Don’t Stop", ["dont", "don't", "don`t", "don´t stop"], []),
        ("Smørrebrød Straße", ["smorrebrod", "strasse"], []),
        ("AC/DC Jay Z", ["acdc", "ac/dc", "ac dc", "jay-z"], []),
        ("사랑해 너를", ["사랑", "saranghae", "해너"], []),
        ("Чайка", ["чайка", "chayka"], []),
        ("100% !!!", ["100%", "!!!", "%"], ["_", "\"", "?"]),
    ])
    func aTitleIsFoundHoweverItIsTyped(title: String, hits: [String], misses: [String]) async throws {
        try await stock([title])
        for query in hits + misses {
            let results = try await suggest(query)
            let isFound = !results.isApproximate && results.results.map(\.title) == [title]
            #expect(isFound == hits.contains(query), "\(query)")
        }
    }

    @Test func oneTypoIsForgivenOnlyWhenNothingMatches() async throws {
        try await stock(["Copper Kettle", "Settle Down"])
        for query in ["kettel", "ketle", "ketttle", "kottle", "coper kettle"] {
            let results = try await suggest(query)
            #expect(
                results.isApproximate && results.results.first?.title == "Copper Kettle"
                    && results.next.isEmpty, "\(query)")
        }
        try await stock(["Let It Be", "周杰倫"], on: "1")
        for (query, title) in [
            "letitbe": "Let It Be", "let ti be": "Let It Be", "zhoujeilun": "周杰倫", "zhoujilun": "周杰倫",
        ] {
            #expect(try await found(query) == [title])
        }
        #expect(try await found("kettle") == ["Copper Kettle"])
        #expect(try await found("kottel").isEmpty)
        #expect(try await found("dwn").isEmpty)
    }

    @Test func theBestComesFirst() async throws {
        let best = ["Rain", "Rain Song", "Purple Rain", "Train", "如爱你们"]
        try await stock(best.reversed())
        #expect(try await found("rain").prefix(3) == best.prefix(3))
        #expect(try await Set(found("rain")) == Set(best))
        try await stock(["Song for Rain", "Oxygen", "月光"], on: "1")
        #expect(try await found("rain song") == ["Rain Song", "Song for Rain"])
        #expect(try await found("yg") == ["月光", "Oxygen"])
    }

    @Test func wordsMayNameTheArtistOrTheAlbumAndEveryKindIsFound() async throws {
        try library.write("Blue Ann/Blue Moon/0.mp3".utf8, to: "Blue Mix.m3u")
        try await stock(["Blue Song", "Other"], by: "Blue Ann", on: "Blue Moon")
        try await stock(["Other"], by: "Bob")
        #expect(
            try await suggest("blue").results.map(\.kind) == [.artist, .album, .playlist, .track, .track])
        #expect(try await found("blue").last == "Other")
        #expect(try await found("blue", in: .albums) == ["Blue Moon"])
        #expect(try await suggest("other ann").results.map(\.artist) == ["Blue Ann"])
    }

    @Test func anArtistAndATitleNeedNoSpaceBetweenThem() async throws {
        try await stock(["晴天", "藉口"], by: "周杰倫", on: "葉惠美")
        try await stock(["海闊天空"], by: "Beyond")
        for query in ["周杰伦晴天", "晴天周杰伦", "zhoujielunqingtian"] { #expect(try await found(query) == ["晴天"]) }
        #expect(try await found("beyond海阔") == ["海闊天空"])
        #expect(try await found("周杰伦海阔").isEmpty)
        #expect(try await found("zhou jie lun") == ["周杰倫", "葉惠美", "晴天", "藉口"])
        #expect(try await suggest("叶惠美").results.map(\.title) == ["葉惠美", "晴天", "藉口"])
    }

    @Test func noChipOffersWhatHasJustBeenTyped() async throws {
        try await stock(["チェリー", "夜に駆ける"])
        #expect(try await suggest("cheri").next.map(\.text) == ["ー"])
        for query in ["cheriー", "yorunikakeru"] { #expect(try await suggest(query).next.isEmpty) }
    }

    @Test func chipsCountEveryMatchAndPagesCoverThemOnce() async throws {
        let titles =
            (1...40).map { "月光\($0)" } + (1...9).map { "\($0)月亮月亮" } + ["月", "月 下", "约月约", "月約", "月约"]
        try await stock(titles)
        let results = try await suggest("月")
        #expect(results.total == titles.count && results.results.count == 8)
        #expect(results.next.map { "\($0.text)\($0.count)" } == ["光40", "亮9", "约3", "下1"])
        #expect(try await suggest("yue").next.first == NextCharacter(text: "光", count: 40))

        var paged: [String] = []
        for offset in stride(from: 0, to: 60, by: 7) {
            paged += try await found("月", in: .tracks, PageRequest(offset: offset, limit: 7))
        }
        #expect(paged.sorted() == titles.sorted())
    }

    @Test func aLibraryThatIsSharedAmongTheCoresGivesTheSameAnswers() {
        let count = 3 * Index.leastShare
        let tracks = (0..<count).map { number in
            SearchNameReader.Listing(
                kind: .hit(.track), number: Int64(number),
                names: [number == count - 1 ? "月亮" : number % 4 == 0 ? "星" : "月光曲"],
                context: [], roots: [1], isJapanese: false)
        }
        var index = Index()
        index.replace(.album(1), with: tracks)
        let matches = Matches(of: ParsedQuery("月"), in: index, user: .example, roots: [1])
        #expect(
            matches.best(of: [.track], PageRequest(limit: 3)).entries.map(\.number) == [
                Int64(count - 1), 1, 2,
            ])
        #expect(
            NextCharacters.after("月", ParsedQuery("月"), in: matches).map(\.count) == [count * 3 / 4 - 1, 1])
    }

    @Test(arguments: 1...6)
    func tappingChipsNeverReachesAnEmptyResult(seed: Int) async throws {
        var random = Seeded(seed)
        let pieces = [
            "月", "光", "約", "约", "さ", "きょ", "ッ", "ー", "ン", "ｶﾞ", "sa", "ku", "yue", "É", "ß", " ", " ", "-",
            "'", "7", "사", "ж", "ไม้", "🎧", "İ",
        ]
        func name() -> String { (0..<random.number(1...7)).map { _ in random.pick(pieces) }.joined() }
        for number in 0..<80 {
            try library.add("\(number / 4)/\(number).mp3", name(), by: name(), on: name())
        }
        try await library.scanner.scan()

        var taps = 0
        for _ in 0..<60 {
            var query = random.pick(pieces) + (random.chance(30) ? " " + random.pick(pieces) : "")
            var results = try await suggest(query)
            for _ in 0..<12 where !results.next.isEmpty {
                let chip = random.pick(results.next)
                query += chip.text
                results = try await suggest(query)
                try #require(
                    results.total > 0 && !results.isApproximate && !results.results.isEmpty, "\(query)")
                taps += 1
            }
        }
        #expect(taps > 100)
    }

    @Test func theIndexFollowsTheLibraryAndTheViewer() async throws {
        for round in 0..<5 {
            try await stock(["Take \(round)"])
            #expect(try await found("take") == ["Take \(round)"])
        }
        let guest = Viewer(user: library.viewer.user, roots: .only([]))
        #expect(
            try await search.suggest("ta", for: guest)
                == SearchResults(total: 0, next: [], results: [], isApproximate: false))
        try await library.move("0", to: "../away")
        try await library.scanner.scan()
        #expect(try await suggest("take").total == 0)
        #expect(try await suggest("0").total == 0)
    }

    @Test func anyTextIsASafeQueryUpToTheLimit() async throws {
        let long = String(repeating: "長a", count: 100)
        try await stock([long])
        #expect(try await found(long) == [long])
        await expectRefusal(.badRequest) { try await suggest(long + "a") }
        var random = Seeded(1)
        for _ in 0..<200 { #expect(try await suggest(random.text(upTo: 40)).total <= 1) }
    }

    @Test func theMostPlayedAreTheTenOfTheLastMonth() async throws {
        try await stock((0...12).map { "\($0)" })
        let now = Int64(Date().timeIntervalSince1970 * 1000)
        let plays = try await library.tracks().enumerated().flatMap { place, track in
            (0..<place).map { _ in
                ListenerOperation(
                    id: .unique(), madeAt: place == 12 ? now - 31 * 86_400_000 : now,
                    change: .played(track.item.id))
            }
        }
        try await library.apply(plays)
        #expect(
            try await search.mostPlayed(for: library.viewer).map(\.title)
                == (2...11).reversed().map { "\($0)" })
    }

    @Test func composersPerformersGenresAndYearsAreFound() async throws {
        let frames = ["TCOM": "Ludwig van Beethoven", "TPE3": "Karajan", "TCON": "Classical", "TDRC": "1963"]
        try library.add("a/1.mp3", "Allegro", by: "Berliner", on: "Fifth", frames)
        try library.add("b/1.mp3", "Adagio", by: "Wiener", on: "Ninth", ["TCOM": "ludwig van beethoven"])
        try await library.scanner.scan()
        let results = try await suggest("beethoven")
        #expect(
            results.categories?.map { "\($0.field) \($0.albumCount)" } == ["composer 2"]
                && results.isCategoryBest == true)
        #expect(results.total == 4)
        #expect(try await found("karajan allegro") == ["Allegro"])
        #expect(try await found("classical 1963") == ["Fifth"])
        #expect(try await suggest("1963").categories?.map(\.field) == [.year])
        let groups = try await search.search(
            "beethoven", in: .all, PageRequest(limit: 1), for: library.viewer
        ).groups
        #expect(groups?.map { "\($0.kind) \($0.total) \($0.results.count)" } == ["album 2 2", "track 2 2"])
    }

    @Test func anArtistIsFoundBySortTagsAndAliases() async throws {
        let id = "a223958d-5c56-4b2c-a30a-87e357bc121b"
        try library.add("a/1.mp3", "晴天", by: "周杰倫", on: "葉惠美", ["TXXX": "MusicBrainz Artist Id\0\(id)"])
        try library.add("b/1.mp3", "紅豆", by: "王菲", on: "唱遊", ["TSOP": "Wong, Faye"])
        try await library.scanner.scan()
        #expect(try await found("Faye Wong").first == "王菲")
        #expect(try await found("Jay Chou").isEmpty)
        let aliases = ArtistAliases(database: library.data.database)
        #expect(try await aliases.pending() == [id])
        try await aliases.store(["Jay Chou", "周董"], of: id)
        #expect(try await found("Jay Chou") == ["周杰倫", "葉惠美", "晴天"])
        #expect(try await aliases.pending().isEmpty)
    }

    @Test func aMainArtistRanksAboveAGuest() async throws {
        try library.add("a/1.mp3", "Song", by: "Ann feat. Jay", on: "Red", ["TPE2": "Ann"])
        try library.add("b/1.mp3", "Tune", by: "Jay Chou", on: "Blue")
        try await library.scanner.scan()
        #expect(try await found("jay").prefix(2) == ["Jay Chou", "Jay"])
    }

    @Test func wholeWordsCompleteOrFollowAQuery() async throws {
        try await stock([
            "Goldberg Variations", "Goldberg Aria", "Golden Years", "Gold in C minor", "Marigold Days",
        ])
        #expect(try await suggest("Goldb").words == [NextWord(text: "goldberg", query: "goldberg ")])
        #expect(try await suggest("gold").words?.map(\.query) == ["goldberg ", "golden ", "gold in "])
        #expect(try await suggest("gold in ").words?.map(\.query) == ["gold in minor "])
        #expect(try await suggest("goldberg").next.map(\.text) == [" "])
    }
}
