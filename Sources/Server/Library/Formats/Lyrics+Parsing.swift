import EarshotAPI
import EarshotModel
import Text

extension Lyrics {
    /// Lines past this many are left out. One line of a file can repeat itself at any number of times.
    static let lineLimit = 5000
    static let lineLengthLimit = 1000

    private static let headers: Set<String> = [
        "ar", "al", "ti", "au", "by", "re", "ve", "id", "la", "lang", "length", "offset", "tool", "encoding",
        "kana", "hash", "sign", "qq", "total", "language", "#",
    ]

    /// Reads LRC, or plain text. Returns `nil` if there are no words.
    public init?(parsing text: String) {
        var timed: [(start: Milliseconds, text: String)] = []
        var plain: [String] = []
        var headers: [String: String] = [:]

        for line in text.trimmedLines {
            var rest = line[...]
            var starts: [Milliseconds] = []
            while let (inside, after) = rest.bracketed(by: "[", "]") {
                let name = String(inside.prefix { $0 != ":" }).tidied.lowercased()
                if let start = inside.lyricsTime {
                    starts.append(start)
                } else if Self.headers.contains(name), let colon = inside.firstIndex(of: ":") {
                    headers[name] = String(inside[colon...].dropFirst()).tidied
                } else {
                    break
                }
                rest = after.drop(while: \.isWhitespace)
            }
            let words = String(rest.withoutWordTimes.unicodeScalars.prefix(Self.lineLengthLimit)).tidied
            timed += starts.prefix(Self.lineLimit - timed.count).map { ($0, words) }
            if starts.isEmpty, line.isEmpty || !words.isEmpty { plain.append(words) }
        }

        // A positive offset makes the words come sooner.
        let offset = Milliseconds(headers["offset"].flatMap { Int32($0) } ?? 0)
        let lines =
            timed.contains { !$0.text.isEmpty }
            ? timed.sorted { $0.start < $1.start }.map {
                Line(start: max($0.start - offset, 0), text: $0.text)
            }
            : plain.withSingleBreaks.prefix(Self.lineLimit).map { Line(start: nil, text: $0) }
        guard !lines.isEmpty else { return nil }
        self.init(lines: lines, language: headers["lang"] ?? headers["la"])
    }
}

extension [String] {
    /// With one empty line between verses, and none before or after them.
    fileprivate var withSingleBreaks: [String] {
        Array(split(separator: "").joined(separator: [""]))
    }
}

extension Substring {
    private static let bracketLengthLimit = 500

    fileprivate func bracketed(
        by open: Character, _ close: Character
    ) -> (inside: Substring, after: Substring)? {
        guard first == open, let end = prefix(Self.bracketLengthLimit).firstIndex(of: close) else {
            return nil
        }
        return (self[..<end].dropFirst(), self[end...].dropFirst())
    }

    /// 1:02, 01:02.5, 01:02,50, 01:02:50 or 1:01:02.500.
    fileprivate var lyricsTime: Milliseconds? {
        let halves = filter { !$0.isWhitespace }.split(omittingEmptySubsequences: false) { ".,".contains($0) }
        var units = halves[0].split(omittingEmptySubsequences: false) { ":：".contains($0) }
        let fraction = halves.count == 2 ? halves[1] : units.count == 3 ? units.removeLast() : "0"
        let numbers = units.compactMap { UInt16($0) }
        guard halves.count <= 2, (2...3).contains(units.count), numbers.count == units.count,
            let thousandths = UInt16((fraction + "000").prefix(3))
        else { return nil }
        return numbers.reduce(0) { $0 * 60 + Milliseconds($1) } * 1000 + Milliseconds(thousandths)
    }

    /// Karaoke files time each word, in angle or square brackets.
    fileprivate var withoutWordTimes: String {
        var rest = self
        var words = ""
        while let first = rest.first {
            let head = rest.prefix(16)
            if let (inside, after) = head.bracketed(by: "<", ">") ?? head.bracketed(by: "[", "]"),
                inside.lyricsTime != nil
            {
                rest = rest[after.startIndex...]
            } else {
                if first != " " || words.last != " " { words.append(first) }
                rest.removeFirst()
            }
        }
        return words
    }
}
