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

    private static let partOfSet = Pattern(
        #"""
        (?x)^(?: (?: vol(?:ume|umen)? | part(?:e|ie)? | pt | teil | act[eo]? | akt | book | tape | cassette | record
            | side | lp | vinyl | set | night | day | dvd | sacd | (?:digital\ )?media | 12"?\ vinyl | d )
            [\s._\x23-]* (?: \d{1,3} | [ivx]{1,4} | [a-h] | one | two | three | four | five | six ) | \d{1,2} ) (?![\p{L}\d])
        | ^(?: 第 [\d一二三四五六七八九十]+ [卷辑輯集部幕] | [上中下] [卷辑輯集部]? $ | bonus )
        """#)
    /// As Lidarr and MusicBrainz call them.
    private static let medium = Pattern(
        #"""
        (?x) ^ (?: digital\ media | (?:7|10|12) "? \ vinyl | (?:hybrid\ )? sacd | tape | cassette | dvd (?:-audio)? | blu-ray )
        [\s._-]* (\d\d?) $ | ^ ([1-9]) \ ? cd $
        """#)
    private static let volume = Pattern(#"^(?:vol(?:ume)?|pt|teil|act|book)[\s._-]*(\d\d?|[ivx]{1,3})$"#)
    /// From here on, the number in "[CD 320]" is a bit rate.
    private static let leastBitRate = 128
    /// A higher number after "disco" is a year or a part of a series.
    private static let mostSpanishDiscs = 9
    /// From here on, the number in "Laser Disc 84" is likelier to be a year.
    private static let leastYear = 60
    /// These are written in capitals without being a label's code.
    private static let capitalWords: Set<Substring> = [
        "BONUS", "BOX", "DELUXE", "EDITION", "EP", "EU", "FLAC", "JP", "LIVE", "LP", "MP3", "OST", "REMASTER",
        "REMASTERED", "SET", "SHM", "UK", "US",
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
                let number = (match.1 ?? match.2 ?? match.3).flatMap(Self.number),
                !Self.isPartOfTitle(match.0, numbered: number, after: before)
            else { continue }
            self.title = title.withBracketClosed
            self.number = number
            return
        }
        return nil
    }

    /// For a name that may be a disc's or an album's, such as "2", "LP2" or "Side B". Its neighbours decide.
    static func possibleNumber(of name: String) -> Int? {
        guard name.utf8.count <= 24 else { return nil }
        let key = name.identityKey
        if let parts = medium.firstMatch(in: key) { return Int(parts[1] + parts[2]) }
        if key == "cd" { return 1 }
        if key.hasPrefix("第"), ["张", "張"].contains(key.suffix(1)) {
            return number(key.dropFirst().dropLast())
        }
        if let word = ["lp", "side", "part", "vinyl"].first(where: key.hasPrefix) {
            return number(key.dropFirst(word.count).drop { " _-".contains($0) })
        }
        return Int(key).flatMap { (1...9).contains($0) ? $0 : nil }
    }

    /// For "Vol. 2", which is far more often an album of its own. Its tags decide.
    static func volumeNumber(of name: String) -> Int? {
        volume.firstMatch(in: name.identityKey).flatMap { number($0[1][...]) }
    }

    /// For the name of a folder that may be one part of an album: "Volume 2", "Act III - The Fall" or "CD1 (Live)".
    static func isPartOfSet(_ name: String) -> Bool {
        DiscName(name) != nil || possibleNumber(of: name) != nil || partOfSet.occurs(in: name.identityKey)
    }

    static func isBonus(_ name: String) -> Bool {
        ["bonus", "bonus cd", "bonus disc", "bonus tracks"].contains(name.lowercased())
    }

    /// "Roller Disco 79" is not in Spanish, and "[QRY CD07]" is a catalogue number.
    private static func isPartOfTitle(
        _ mark: Substring, numbered number: Int, after before: Substring
    ) -> Bool {
        let word = mark.prefix(while: \.isLetter).lowercased()
        let last = before.last { !$0.isWhitespace }
        let followsWord = last.map { $0.isLetter || $0.isNumber } ?? false
        if number >= leastBitRate { return !before.isEmpty }
        if word == "disco" { return followsWord || number > mostSpanishDiscs }
        if word.hasPrefix("dis") { return followsWord && number >= leastYear }

        guard let code = before.inOpenBracket?.split(whereSeparator: { " -_".contains($0) }).last else {
            return false
        }
        let isCode =
            code.allSatisfy { $0.isASCII && ($0.isUppercase || $0.isNumber) }
            && code.contains(where: \.isLetter)
        return isCode && !capitalWords.contains(code)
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

extension Substring {
    private static let brackets: [Character: Character] = ["(": ")", "[": "]", "（": "）", "【": "】"]

    /// What follows a bracket that is still open at the end, without that bracket.
    fileprivate var inOpenBracket: Substring? {
        openBracket.map { self[$0...].dropFirst() }
    }

    /// "Title (Deluxe" is what is left of "Title (Deluxe, Disc 1)".
    fileprivate var withBracketClosed: String {
        String(self) + (openBracket.flatMap { Self.brackets[self[$0]] }.map(String.init) ?? "")
    }

    private var openBracket: Index? {
        let last = lastIndex { Self.brackets[$0] != nil || Self.brackets.values.contains($0) }
        return last.flatMap { Self.brackets[self[$0]] == nil ? nil : $0 }
    }
}
