import EarshotAPI
import Foundation
import TestSupport
import Testing

@testable import Studio

@Suite struct ProseTests {
    @Test(
        arguments: [
            (3e7, ["3000万", "三千万", "3千万", "３０００萬", "0.3亿", "30,000,000", "thirty million", "30 million"]),
            (3500, ["三千五", "三千五百", "3,500", "three thousand five hundred"]), (3005, ["三千零五"]),
            (1.25e8, ["一亿两千五百万", "1.25亿", "1亿2500万"]), (1984, ["一九八四年", "nineteen eighty-four"]),
            (60, ["六成", "百分之六十", "60%"]), (12.5, ["十二点五", "12.5"]),
        ] as [(Double, [String])])
    func aNumberIsTheSameHoweverItIsWritten(value: Double, spellings: [String]) {
        for text in spellings {
            #expect(Quantity.all(in: text).map(\.value) == [value], "\(text)")
        }
    }

    @Test(arguments: ["十分重要", "万一下雨", "几千年", "独一无二"])
    func anIdiomIsNoNumber(text: String) {
        #expect(Quantity.all(in: text).isEmpty)
    }

    @Test(arguments: ["en_US", "zh_CN"])
    func whatICUSpellsOutIsReadBack(locale: String) {
        let speller = NumberFormatter()
        speller.locale = Locale(identifier: locale)
        speller.numberStyle = .spellOut
        forSeeds(400) { random in
            let number =
                random.number(2...999) * random.pick([1, 10, 1000, 10_000, 1_000_000])
                + random.pick([0, 7, 40])
            let text = try #require(speller.string(from: NSNumber(value: number)))
            try #require(Quantity.all(in: text).map(\.value) == [Double(number)], "\(text)")
        }
    }

    @Test(arguments: [
        ["Dr. J. Smith paid $3.50 in the U.S. last May.", "Was it much?", "\"No!\"", "He left."],
        ["他说：“水来了。”", "真的吗？", "版本是3.11。"],
    ])
    func sentencesEndWhereAReaderWouldEndThem(sentences: [String]) {
        #expect(sentences.joined(separator: " ").sentences == sentences)
    }

    @Test func noCharacterIsLostBetweenSentencesAndNoTextTraps() {
        let pieces = [". ", "。", "?", "”", "Mr", "3", "万", "点", "零", "million", "-", ","]
        forSeeds(1000) { random in
            let text = (0..<12).map { _ in random.pick(pieces) + random.text(upTo: 2) }.joined().flattened
            try #require(text.sentences.joined().filter { $0 != " " } == text.filter { $0 != " " })
            _ = (Quantity.all(in: text), Term.all(in: text), Language(of: text), text.withoutNumbering)
        }
    }

    @Test(arguments: [
        ("The sea rises.", Language?.some(.en)), ("我们用 Docker 和 Kubernetes 部署服务。", .zh), ("潮汐是海水的漲落。", .zh),
        ("これは日本語の文章です。", nil), ("Это море.", nil), ("12345", nil),
        (String(repeating: "Fixed crash. Faster café sync. Added dark mode, fewer bugs. ", count: 2), .en),
        ("La marée est la variation de la hauteur du niveau des mers et des océans.", nil),
        (
            "Die Gezeiten sind die Wasserbewegungen der Ozeane, die durch den Mond und die Sonne entstehen.",
            nil
        ),
    ])
    func theLanguageIsTold(text: String, language: Language?) {
        #expect(Language(of: text) == language)
    }

    @Test(arguments: [
        ("2.1. Bays", "Bays"), ("Appendix A. Bays", "Bays"), ("第 1 章 定义", "定义"), ("三、维护", "维护"),
        ("10 Things", "10 Things"), ("A Brief History", "A Brief History"), ("1953", "1953"),
    ])
    func aHeadingLosesOnlyItsNumbering(heading: String, spoken: String) {
        #expect(heading.withoutNumbering == spoken)
    }
}
