import EarshotAPI
import Text

extension String {
    var inEnglishWords: String {
        replacing(English.abbreviation) { match in
            // One that ends the line also ends its sentence.
            (English.abbreviations[match[1]] ?? match[1])
                + (match[2].isEmpty && hasSuffix(match[0]) ? "." : match[2])
        }
        .replacing(English.numbered, with: "number ")
        .replacing(English.date) { English.date(year: $0[1], month: $0[2], day: $0[3]) ?? $0[0] }
        .replacing(English.dayOfMonth) { "\($0[1]) \(English.ordinal($0[2]))" }
        .replacing(English.time) { English.time(hour: $0[1], minute: $0[2]) }
        .replacing(English.range) { "\($0[1]) to " }
        .replacing(English.negative, with: "minus ")
        .replacing(English.money) { English.money($0[2], scale: $0[3] + $0[4], currency: $0[1]) }
        .replacing(English.measure) { English.measure($0[1], unit: $0[2]) }
        .replacing(English.ordinalNumber) { English.ordinal($0[1]) }
        .replacing(English.fraction) { English.fractions[$0[0]] ?? $0[0] }
        .replacing(English.year) { English.year($0[1], isDecade: !$0[2].isEmpty) }
        .replacing(English.number) { " \(English.words($0[0])) " }
        .replacing(English.symbol) { " \(English.symbols[$0[0]] ?? "") " }
        .replacing(English.joint) { $0[0] == "." ? " dot " : " " }
        .replacing(English.aside, with: ", ")
    }
}

private enum English {
    static let abbreviations = [String: String](
        table: """
            e.g.=for example, E.g.=For example, i.e.=that is, I.e.=That is, etc.=et cetera, vs.=versus, vs=versus
            cf.=compare, et al.=and others, approx.=approximately, Dr.=Doctor, Mr.=Mister, Mrs.=Missus, Ms.=Miz
            Prof.=Professor, Jr.=Junior, Sr.=Senior, Mt.=Mount, Fig.=Figure, Inc.=Incorporated, Ltd.=Limited
            U.S.=U S, U.K.=U K, a.m.=A M, p.m.=P M, and/or=and or, C++=C plus plus, C#=C sharp, w/o=without
            """)
    static let units = [String: String](
        table: """
            km/h=kilometre per hour, mph=mile per hour, km²=square kilometre, m²=square metre, km=kilometre, m=metre
            cm=centimetre, mm=millimetre, nm=nanometre, ft=foot, mi=mile, kg=kilogram, g=gram, mg=milligram, lb=pound
            ml=millilitre, ms=millisecond, min=minute, Hz=hertz, kHz=kilohertz, MHz=megahertz, GHz=gigahertz
            kB=kilobyte, KB=kilobyte, MB=megabyte, GB=gigabyte, TB=terabyte, kW=kilowatt, MW=megawatt, GW=gigawatt
            kWh=kilowatt-hour, dB=decibel, °C=degree Celsius, °F=degree Fahrenheit, °=degree, %=percent, x=times
            """)
    static let symbols = [String: String](
        table:
            "&=and, +=plus, ×=times, ÷=divided by, ±=plus or minus, ≈=about, @=at, §=section, %=percent, →=to"
    ).merging(["=": "equals"]) { first, _ in first }
    static let fractions = [String: String](
        table: "1/2=one half, 1/3=one third, 2/3=two thirds, 1/4=one quarter, 3/4=three quarters, ½=a half")

    private static let digits = #"\d+(?:,\d{3})*(?:\.\d+)*"#
    private static let months = """
        January February March April May June July August September October November December
        """.split(separator: " ")

    static let abbreviation = Pattern(#"(?<![\w.])(\#(abbreviations.anyKey))(?!\w)(,?)"#)
    static let numbered = Pattern(#"(?:\bNo\. ?|#)(?=\d)"#)
    static let date = Pattern(#"\b(\d{4})-(\d\d)-(\d\d)\b"#)
    static let dayOfMonth = Pattern(#"\b(\#(months.joined(separator: "|"))) (\d\d?)\b(?![,.]\d)"#)
    static let time = Pattern(#"\b([01]?\d|2[0-3]):([0-5]\d)\b(?!:)"#)
    static let range = Pattern(#"(?<![\d-])(\#(digits)%?)(?:-| ?– ?)(?=\$?\d++(?!-\d))"#)
    static let money = Pattern(
        #"(?:US)?([$€£¥]) ?(\#(digits))(?: (thousand|million|billion|trillion)|(k|K|m|M|bn|B)\b)?"#)
    static let measure = Pattern(#"(?<![\p{L}\d.])(\#(digits)) ?(\#(units.anyKey))(?![\p{L}\d])"#)
    static let negative = Pattern(#"(?<![\w)])[-−](?=\d)"#)
    static let ordinalNumber = Pattern(#"\b(\d{1,9})(?:st|nd|rd|th)\b"#)
    static let fraction = Pattern(#"(?<![\d/])(?:\#(fractions.anyKey))(?![\d/])"#)
    static let year = Pattern(
        #"(?<![\w.,])(1[1-9]\d\d|20\d\d|[2-9]0(?=['’]?s\b))(['’]?s)?\b(?![.,]\d| (?:\w+[^\Wsaui]s|people)\b)"#
    )
    static let number = Pattern(digits)
    static let symbol = Pattern(symbols.anyKey)
    static let joint = Pattern(#"(?<=\p{Ll}\p{Ll})\.(?=\p{Ll}\p{Ll})|(?<=\w)/(?=\w)| -(?=\p{L})"#)
    static let aside = Pattern(#" ?[()—] ?| [-–]{1,2} "#)

    static func words(_ number: String) -> String {
        let parts = number.filter { $0 != "," }.split(separator: ".").map(String.init)
        // A version has several points, and each of its parts is a number.
        let said = parts.enumerated().map { place, part in
            let isAmount = (place == 0 || parts.count > 2) && (part.count == 1 || !part.hasPrefix("0"))
            return (isAmount ? Language.en.words(forDigits: part) : nil) ?? digitByDigit(part)
        }
        return said.joined(separator: " point ")
    }

    static func year(_ digits: String, isDecade: Bool) -> String {
        let century = String(digits.dropLast(2))
        let rest = String(digits.suffix(2))
        let said =
            if century.isEmpty || (century == "20" && rest.hasPrefix("0")) {
                words(digits)
            } else {
                words(century) + " " + (rest == "00" ? "hundred" : twoDigits(rest))
            }
        return isDecade ? (said.hasSuffix("y") ? said.dropLast() + "ies" : said + "s") : said
    }

    static func ordinal(_ digits: String) -> String {
        let said = Language.en.words(forDigits: digits) ?? digits
        let endings = [
            "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
            "nine": "ninth",
            "twelve": "twelfth", "ty": "tieth",
        ]
        guard let (ending, replacement) = endings.first(where: { said.hasSuffix($0.key) }) else {
            return said + "th"
        }
        return said.dropLast(ending.count) + replacement
    }

    static func date(year: String, month: String, day: String) -> String? {
        guard let month = Int(month), months.indices.contains(month - 1) else { return nil }
        return "\(months[month - 1]) \(ordinal(day)), \(year)"
    }

    static func time(hour: String, minute: String) -> String {
        (Language.en.words(forDigits: hour) ?? hour) + (minute == "00" ? " o'clock" : " " + twoDigits(minute))
    }

    static func money(_ amount: String, scale: String, currency: String) -> String {
        let name = ["$": "dollar", "€": "euro", "£": "pound"][currency]
        let scales = ["k": "thousand", "m": "million", "b": "billion", "bn": "billion"]
        let parts = amount.split(separator: ".").map(String.init)
        let unit = name.map { $0 + (parts == ["1"] && scale.isEmpty ? "" : "s") } ?? "yuan"
        guard scale.isEmpty else { return "\(words(amount)) \(scales[scale.lowercased()] ?? scale) \(unit)" }
        guard parts.count == 2, parts[1].count == 2 else { return "\(words(amount)) \(unit)" }
        return "\(words(parts[0])) \(unit)" + (parts[1] == "00" ? "" : " " + twoDigits(parts[1]))
    }

    static func measure(_ amount: String, unit: String) -> String {
        var name = (units[unit] ?? unit).split(separator: " ").map(String.init)
        let noun = name[0] == "square" ? 1 : 0
        if amount != "1", !["percent", "times"].contains(name[noun]), !name[noun].hasSuffix("hertz") {
            name[noun] = name[noun] == "foot" ? "feet" : name[noun] + "s"
        }
        return "\(words(amount)) \(name.joined(separator: " "))"
    }

    private static func twoDigits(_ digits: String) -> String {
        digits.hasPrefix("0") ? "oh " + words(String(digits.suffix(1))) : words(digits)
    }

    private static func digitByDigit(_ digits: String) -> String {
        digits.map { Language.en.words(forDigits: String($0)) ?? "" }.joined(separator: " ")
    }
}
