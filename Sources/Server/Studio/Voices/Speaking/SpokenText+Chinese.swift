import EarshotAPI
import Text

extension String {
    var inChineseWords: String {
        replacing(Chinese.date) { "\($0[1])年\(Int($0[2]) ?? 0)月\(Int($0[3]) ?? 0)日" }
            .replacing(Chinese.year) { Chinese.digitByDigit($0[1]) + ($0[2].isEmpty ? "" : "到") }
            .replacing(Chinese.time) { "\($0[1])点" + ($0[2] == "00" ? "" : "\($0[2])分") }
            .replacing(Chinese.range) { "\($0[1])到" }
            .replacing(Chinese.negative, with: "负")
            .replacing(Chinese.money) { $0[2] + $0[3] + (Chinese.currencies[$0[1]] ?? "") }
            .replacing(Chinese.percentage) { "百分之\($0[1])" }
            .replacing(Chinese.fraction) { "\($0[2])分之\($0[1])" }
            .replacing(Chinese.measure) { Chinese.units[$0[1]] ?? $0[0] }
            .replacing(Chinese.pair, with: "两")
            .replacing(Chinese.number) { Chinese.words($0[0]) }
            .replacing(Chinese.symbol) { Chinese.symbols[$0[0]] ?? "" }
            .replacing(Chinese.aside, with: "，")
            .replacing(Chinese.gap, with: "")
    }
}

private enum Chinese {
    static let currencies = [String: String](table: "$=美元, €=欧元, £=英镑, ¥=元, ￥=元")
    static let units = [String: String](
        table: """
            km/h=公里每小时, km²=平方公里, m²=平方米, ㎡=平方米, km=公里, m=米, cm=厘米, mm=毫米, nm=纳米, kg=公斤, g=克
            mg=毫克, ml=毫升, ms=毫秒, Hz=赫兹, kW=千瓦, MW=兆瓦, kWh=千瓦时, dB=分贝, °C=摄氏度, ℃=摄氏度, °=度
            """)
    static let symbols = [String: String](table: "&=和, +=加, ×=乘, ÷=除以, ±=正负, ≈=约等于, →=到")
        .merging(["=": "等于"]) { first, _ in first }

    private static let digits = #"\d+(?:,\d{3})*(?:\.\d+)*"#
    private static let dash = " ?[-–—~～] ?"

    static let date = Pattern(#"(?<!\d)(\d{4})[-/](\d\d?)[-/](\d\d?)(?!\d)"#)
    /// "2000年前" and "3000年的历史" count years, where "2000年" names one.
    static let year = Pattern(
        #"(?<![\d.约近达了过])(1\d{3}|20\d\d)(?:(\#(dash))(?=\d{4} ?年)|(?= ?年(?!的?历史|之久))(?!(?<=00) ?年前))"#)
    static let time = Pattern(#"(?<!\d)([01]?\d|2[0-3]):([0-5]\d)(?![\d:])"#)
    static let range = Pattern(#"(?<![\dA-Za-z-])(\#(digits)[%年月日]?)\#(dash)(?=\d++(?!-\d))"#)
    static let negative = Pattern(#"(?<![\dA-Za-z)])[-−](?=\d)"#)
    static let money = Pattern(#"(\#(currencies.anyKey)) ?(\#(digits)) ?([万亿]*)元?"#)
    static let percentage = Pattern(#"(\#(digits)) ?%"#)
    static let fraction = Pattern(#"(?<![\d/])(\d\d?)/(\d\d?)(?![\d/])"#)
    static let measure = Pattern(#"(?<=\d) ?(\#(units.anyKey))(?![A-Za-z])"#)
    /// Two of something is 两, but the second is 二.
    static let pair = Pattern(#"(?<![\d.,第]|第 )2 ?(?=[个位名只条种次天周倍张本件家台米千万亿点岁人]|公[里斤]|小时|分钟|年(?!级))"#)
    static let number = Pattern(digits)
    static let symbol = Pattern(symbols.anyKey)
    static let aside = Pattern("[（）()]|——|……")
    static let gap = Pattern(#"(?<=\p{Han}) (?=\p{Han})|[《》“”「」]"#)

    private static let leadingTwo = Pattern("(?<![十百千零])二(?=[千万亿])")

    static func words(_ number: String) -> String {
        let parts = number.filter { $0 != "," }.split(separator: ".").map(String.init)
        let said = parts.enumerated().map { place, part in
            // A leading zero, or the length of a telephone number, marks a code.
            let isCode =
                (part.count > 1 && part.hasPrefix("0")) || (part.count == 11 && !number.contains(","))
            let amount = (place == 0 || parts.count > 2) && !isCode ? Language.zh.words(forDigits: part) : nil
            return amount?.replacing("〇", with: "零").replacing(leadingTwo, with: "两") ?? digitByDigit(part)
        }
        return said.joined(separator: "点")
    }

    static func digitByDigit(_ digits: String) -> String {
        let numerals = Array("零一二三四五六七八九")
        return String(digits.map { $0.wholeNumberValue.map { numerals[$0] } ?? $0 })
    }
}
