import Text

/// A number in a text, however it is written: 3000万, 三千万, 30,000,000 and thirty million are one quantity.
struct Quantity: Equatable {
    let text: String
    /// `nil` for the like of 3.11.7, which is only the same as itself.
    let value: Double?
    /// Whether it follows "about", or a word like it.
    let isRough: Bool

    /// "One" and 一 are mostly not numbers at all, so a claim's are passed over.
    var isTrivial: Bool { value == 1 && !text.contains(where: \.isASCIIDigit) }

    static func all(in text: String) -> [Quantity] {
        let plain = text.withPlainDigitsAndLetters.inSimplifiedChinese.replacing(notNumbers, with: " ")
        return pattern.matches(in: plain).map { match in
            let written = match[2] + match[3]
            let value = match[2].isEmpty ? chineseValue(of: written) : englishValue(of: written)
            return Quantity(text: written, value: value, isRough: !(match[1] + match[4]).isEmpty)
        }
    }

    func isBorneOut(by other: Quantity) -> Bool {
        guard let value, let given = other.value else { return text == other.text }
        let isYear = (1000...2100).contains(given) && other.text.count == 4
        return abs(value - given) <= abs(given) * (isRough && !isYear ? 0.05 : 1e-9)
    }

    private static let small = """
        zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen
        """.split(whereSeparator: \.isWhitespace)
    private static let tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(separator: " ")
    private static let scales: [Substring: Double] = [
        "thousand": 1e3, "million": 1e6, "billion": 1e9, "bn": 1e9, "trillion": 1e12,
    ]

    private static let pattern: Pattern = {
        let digits = #"\d++(?:,\d{3}(?!\d))*+(?:\.\d++)*+"#
        let word = #"\b(?:\#((small + tens).joined(separator: "|")))\b"#
        let scale = #"(?:hundred|thousand|million|billion|bn|trillion)\b"#
        let english =
            #"(?:\#(digits)|\ba)(?: ?\#(scale)){1,2}|\#(word)(?:[ -](?:\#(word)|\#(scale)(?: and(?= \#(word)))?)){0,12}"#
        let numeral = "[零〇一二两三四五六七八九]"
        let chinese =
            #"(?:\#(digits)(?: ?[百千万亿])?|\#(numeral)|十)"#
            + #"(?:(?<=[十百千万亿零])\#(digits)|(?<!\d)\#(numeral)|(?<!\d)十|[百千万亿]|点(?=\#(numeral)(?![些点]))){0,24}成?"#
        let rough = #"(?:\b(?:about|around|nearly|almost|roughly|over|approximately|than) \W?|约|近|超过)"#
        return Pattern(#"(?i)(\#(rough) ?)?(?:(\#(english))|(\#(chinese)))(多|余|左右)?"#)
    }()

    /// Words and idioms with numerals in them, and numbers that are vague on purpose.
    private static let notNumbers = Pattern(
        "百分之|十分(?![钟之])|十足|(?<![\\d一二两三四五六七八九十百千])万一|(?<![〇零一二三四五六七八九])一一(?![〇零一二三四五六七八九年])|四处|四周|再三|二者|两者|零件|一成不变|独一无二|数一数二|[几数上][十百千万亿]+|成(?=[为功员本立])|"
            + "千(?=[克米瓦卡])")

    private static func englishValue(of text: String) -> Double? {
        var total = 0.0
        var group = 0.0
        let spaced = text.lowercased().replacing(Self.digitThenLetter) { "\($0[1]) \($0[2])" }
        for word in spaced.split(whereSeparator: { $0 == " " || $0 == "-" }) {
            if let scale = scales[word] {
                (total, group) = group == 0 ? (max(total, 1) * scale, 0) : (total + group * scale, 0)
            } else if word == "hundred" {
                group = max(group, 1) * 100
            } else if let value = small.firstIndex(of: word)
                ?? tens.firstIndex(of: word).map({ $0 * 10 + 20 })
            {
                // A year is said as two numbers: nineteen eighty-four.
                group =
                    (10..<100).contains(group) && value >= 10
                    ? group * 100 + Double(value) : group + Double(value)
            } else if word.first?.isASCIIDigit == true {
                guard let value = Double(word.filter { $0 != "," }) else { return nil }
                group += value
            }
        }
        return total + group
    }

    private static let digitThenLetter = Pattern(#"(\d)([a-z])"#)
    private static let numerals = Array("零一二三四五六七八九")
    private static let units: [Character: Double] = [
        "十": 10, "百": 100, "千": 1000, "万": 1e4, "亿": 1e8, "成": 10,
    ]

    /// Numerals and digits alike gather in `digits` until a unit takes them.
    private static func chineseValue(of text: String) -> Double? {
        var total = 0.0
        var group = 0.0
        var digits = ""
        var lastUnit = 1.0
        for character in text where character != "," && character != " " {
            if character == "点" {
                digits = "\(Int(min(group + (Double(digits) ?? 0), 1e15)))."
                group = 0
                lastUnit = 1
            } else if let unit = units[character] {
                guard let number = Double(digits.isEmpty ? "0" : digits) else { return nil }
                if unit < 1e4 {
                    group += (number == 0 ? 1 : number) * unit
                } else {
                    total = total < unit ? (total + group + number) * unit : total + (group + number) * unit
                    group = 0
                }
                digits = ""
                lastUnit = unit
            } else {
                let numeral = ["〇": 0, "两": 2][character] ?? numerals.firstIndex(of: character)
                digits += numeral.map(String.init) ?? String(character)
            }
        }
        guard let rest = Double(digits.isEmpty ? "0" : digits) else { return nil }
        // 三千五 is 3,500, but 三千零五 is 3,005.
        return total + group + rest * (digits.count == 1 ? max(lastUnit / 10, 1) : 1)
    }
}

extension Character {
    var isASCIIDigit: Bool { isASCII && isNumber }
}
