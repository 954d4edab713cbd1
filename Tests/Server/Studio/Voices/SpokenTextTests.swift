import EarshotAPI
import SystemSupport
import TestSupport
import Testing

@testable import Studio

@Suite struct SpokenTextTests {
    @Test(arguments: [
        ("In 1984, 46% paid $3.50.", "In nineteen eighty-four, forty-six percent paid three dollars fifty."),
        (
            "It cost $2.5 million in the 1990s.",
            "It cost two point five million dollars in the nineteen nineties."
        ),
        (
            "About 1,500 people and 2000 packages",
            "About one thousand five hundred people and two thousand packages"
        ),
        (
            "Dr. Lee ran 1 km at -5°C, e.g. at 7:05.",
            "Doctor Lee ran one kilometre at minus five degrees Celsius, for example at seven oh five."
        ),
        ("On 2024-03-01, the 21st time", "On March first, twenty twenty-four, the twenty-first time"),
        (
            "Use Python 3.11.7 for 10-20 days",
            "Use Python three point eleven point seven for ten to twenty days"
        ),
        ("**Bold** [link](https://a.example/b) & `code` 🎧", "Bold link and code"),
        ("See https://www.example.com/a?b=1 (or not).", "See example dot com, or not."),
        ("Use the <div> tag, or List<String> here.", "Use the div tag, or List String here."),
        ("If a < b and n >= 3", "If a less than b and n greater than or equal to three"),
        ("Tea, milk, etc.", "Tea, milk, et cetera."),
    ])
    func english(written: String, spoken: String) {
        #expect(written.spoken(in: .en) == spoken)
    }

    @Test(arguments: [
        ("2008年有3000万人", "二零零八年有三千万人"), ("已有2000年的历史", "已有两千年的历史"), ("增长了12.5%", "增长了百分之十二点五"),
        ("第2名有2个", "第二名有两个"), ("宽约20m，气温-5℃", "宽约二十米，气温负五摄氏度"), ("花了$30，用时3-5天", "花了三十美元，用时三到五天"),
        ("2024-03-01 的 10:30", "二零二四年三月一日的十点三十分"), ("用 **GPS** 和 iPhone 监测", "用 GPS 和 iPhone 监测"),
        ("用<div>标签，温度<5度", "用 div 标签，温度小于五度"),
        ("电话13800138000", "电话一三八零零一三八零零零"),
    ])
    func chinese(written: String, spoken: String) {
        #expect(written.spoken(in: .zh) == spoken)
    }

    @Test(arguments: Language.allCases)
    func noDigitMarkupOrLineBreakReachesAVoice(language: Language) {
        let pieces = [
            "1", "0", "99999999999999999", ".", ",", "-", ":", "/", "%", "$", "st", "km", "年", "[[", "]]",
            "*", " ",
        ]
        forSeeds(1000) { random in
            let spoken = (0..<10).map { _ in random.pick(pieces) + random.text(upTo: 1) }.joined().spoken(
                in: language)
            try #require(!spoken.contains { "0123456789[]<*\n".contains($0) }, "\(spoken)")
        }
    }

    /// What espeak-ng would say, as phonemes without their pauses and stresses.
    func phonemes(_ text: String) async throws -> String {
        let output = try await run("espeak-ng", ["-q", "-x", "-v", "cmn-latn-pinyin", FilePath(text)])
        return String(decoding: output, as: UTF8.self).filter { !" _|',\n".contains($0) }
    }

    @Test(arguments: [
        ("银行", "yin2 hang2"), ("行走", "xing2 zou3"), ("重庆", "chong2 qing4"), ("重要", "zhong4 yao4"),
        ("长大", "zhang3 da4"), ("长城", "chang2 cheng2"), ("增长", "zeng1 zhang3"), ("音樂", "yin1 yue4"),
        ("还钱", "huan2 qian2"), ("睡觉", "shui4 jiao4"), ("调整", "tiao2 zheng3"), ("成为", "cheng2 wei2"),
        ("得到", "de2 dao4"), ("都江堰", "du1 jiang1 yan4"), ("着急", "zhao2 ji2"), ("西藏", "xi1 zang4"),
    ])
    func aCharacterWithSeveralReadingsGetsTheRightOne(word: String, pinyin: String) async throws {
        #expect(try await phonemes(word.withCertainReadings) == phonemes(pinyin))
    }
}
