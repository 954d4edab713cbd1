import Foundation
import Text

/// A name that says which disc it is: "CD1", "Disc 2 - Live" or "The Wall (Disc 1)".
struct DiscName {
    /// What comes before the disc: empty if the name starts with it.
    let title: String
    let number: Int

    private static let marks = ["cd", "dis", "碟", "盘", "盤", "ディスク", "диск"]
    private static let plainMarks = ["cd", "cd ", "disc", "disc "]
    private static let numberWords = [
        ["one", "a", "i", "一"], ["two", "b", "ii", "二"], ["three", "c", "iii", "三"],
        ["four", "d", "iv", "四"], ["five", "v", "五"], ["six", "vi", "六"],
    ]

    init?(_ written: String) {
        guard written.utf8.count < 500, case let key = written.identityKey,
            Self.marks.contains(where: key.holds)
        else { return nil }
        // Most names that get this far are no more than "CD1", and compiling the patterns is slow.
        if let number = Self.plainMarks.lazy.filter(key.hasPrefix).compactMap({
            Self.digits(key.dropFirst($0.count))
        }).first {
            self.title = ""
            self.number = number
            return
        }
        let name = written.isASCII ? written : written.withOrdinaryAlphanumerics

        let disc =
            #/
            (?i)
            (?: cd | disco | disque | dis[ck] | ディスク | диск | 碟 )
            (?: [\s._\#-]* (\d{1,3}) | [\s._-]+ ([a-z]{1,5}) ) (?! [\p{L}\d] )
            | 第? ( \d{1,3} | [一二三四五六] ) [碟盘盤]
            /#
        // What may follow in a longer name: "of 3", and a subtitle within the same brackets.
        let ending = /(?i)(?:\s*(?:of|\/)\s*\d+)?(?:\s*[:：-][^()\[\]]*[)\]]|\s*[)\]）】]?)/
        for match in name.matches(of: disc) {
            let before = name[..<match.range.lowerBound]
            let after = name[match.range.upperBound...]
            let title = before.trimmingSuffix { $0.isWhitespace || "([（【-–_,:.".contains($0) }
            guard before.unicodeScalars.last?.script != .latin,
                title.isEmpty || after.wholeMatch(of: ending) != nil,
                let number = (match.1 ?? match.2 ?? match.3).flatMap(Self.number)
            else { continue }
            self.title = String(title)
            self.number = number
            return
        }
        return nil
    }

    /// For a name that may be a disc's or an album's, such as "2", "LP2" or "Side B". Its neighbours decide.
    static func possibleNumber(of name: String) -> Int? {
        guard name.utf8.count <= 12 else { return nil }
        let key = name.identityKey
        if key == "cd" { return 1 }
        if key.hasPrefix("第"), ["张", "張"].contains(key.suffix(1)) {
            return number(key.dropFirst().dropLast())
        }
        if let word = ["lp", "side", "part", "vinyl"].first(where: key.hasPrefix) {
            return number(key.dropFirst(word.count).drop { " _-".contains($0) })
        }
        return Int(key).flatMap { (1...9).contains($0) ? $0 : nil }
    }

    static func isBonus(_ name: String) -> Bool {
        ["bonus", "bonus cd", "bonus disc", "bonus tracks"].contains(name.lowercased())
    }

    private static func digits(_ word: Substring) -> Int? {
        word.utf8.count <= 3 && word.allSatisfy { $0.isASCII && $0.isWholeNumber } ? word.leadingNumber : nil
    }

    private static func number(_ word: Substring) -> Int? {
        let byWord = numberWords.firstIndex { $0.contains(word.lowercased()) }.map { $0 + 1 }
        return word.allSatisfy(\.isWholeNumber) ? word.leadingNumber ?? byWord : byWord
    }
}

extension String {
    /// ＣＤ１ as CD1, with everything else left as it is.
    fileprivate var withOrdinaryAlphanumerics: String {
        let scalars = unicodeScalars.map { scalar in
            let narrow =
                (0xFF10...0xFF5A).contains(scalar.value)
                ? Unicode.Scalar(UInt8(scalar.value - 0xFEE0)) : scalar
            return narrow.properties.isAlphabetic || narrow.properties.isASCIIHexDigit ? narrow : scalar
        }
        return String(UnicodeScalarView(scalars))
    }
}
