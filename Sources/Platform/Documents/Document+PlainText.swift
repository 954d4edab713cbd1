import Text

extension Document {
    /// Text with a paragraph to each line or wrapped by hand, with or without Markdown.
    public init(text: String) {
        var lines = Self.proseLines(in: text.trimmedLines)[...]
        let width = Self.wrappingWidth(of: lines)
        var blocks: [Block] = []
        while let first = lines.popFirst() {
            guard !first.isEmpty, !Self.rule.occurs(in: first) else { continue }
            if let heading = Self.markedHeading.firstMatch(in: first) {
                blocks.append(.heading((heading[1] + heading[2]).withoutMarkdown))
            } else if lines.first.map(Self.underline.occurs) == true {
                blocks.append(.heading(first.withoutMarkdown))
            } else {
                var run = [first]
                while let next = lines.first, let last = run.last,
                    Self.continues(last, with: next, width: width)
                {
                    run.append(lines.removeFirst())
                }
                blocks.append(Self.block(of: run))
            }
        }
        self.init(title: nil, blocks: blocks)
    }

    private static let markedHeading = Pattern(#"^#{1,6} +(.*?[^# ])[ #]*+$|^={2,6} *+(.*?[^= ]) *={2,6}$"#)
    private static let underline = Pattern(#"^([=~^*-])\1{2,}$"#)
    private static let rule = Pattern(#"^(?:[=~^*_-] ?){3,}+$"#)
    private static let bullet = Pattern(#"^(?:[-*+•·▪◦] +|\d{1,2}[.)] +)"#)
    private static let quotation = Pattern(#"^(?:> ?)++"#)
    private static let notProse = Pattern(#"^(?:\|.*\||\[[^\]]{1,80}\]: \S+.*|\.\. \S.*|>>> .*)$"#)
    private static let sentenceEnd = Pattern(#"[.!?。！？…:：;；,，]["'”’)）」』*_]{0,3}$"#)

    /// Without front matter, code and tables.
    private static func proseLines(in lines: [String]) -> [String] {
        var lines = lines.drop(while: \.isEmpty)
        if lines.first == "---", let end = lines.dropFirst().prefix(60).firstIndex(of: "---") {
            lines = lines[(end + 1)...]
        }
        var isInCode = false
        return lines.map { line in
            let isFence = line.hasPrefix("```")
            if isFence { isInCode.toggle() }
            return isFence || isInCode || notProse.occurs(in: line) ? "" : line.replacing(quotation, with: "")
        }
    }

    /// About the length of a full line.
    private static func wrappingWidth(of lines: ArraySlice<String>) -> Int {
        let lengths = lines.lazy.filter { !$0.isEmpty }.map(\.unicodeScalars.count).sorted()
        return lengths.isEmpty ? 0 : min(lengths[lengths.count * 3 / 4], 100)
    }

    /// A line that stops short of the margin ends its paragraph, unless the next plainly goes on with it.
    private static func continues(_ line: String, with next: String, width: Int) -> Bool {
        let startsAnew = [bullet, markedHeading, rule].contains { $0.occurs(in: next) }
        guard let first = next.first, !startsAnew else { return false }
        let length = line.unicodeScalars.count
        if sentenceEnd.occurs(in: line) { return first.isLowercase || (width * 3 / 4...120).contains(length) }
        return first.isLowercase || length >= width * 3 / 4
    }

    private static func block(of lines: [String]) -> Block {
        var pieces: [String] = []
        for line in lines {
            // A word that was broken at the margin is made whole.
            if let last = pieces.last, last.hasSuffix("-"), last.dropLast().last?.isLowercase == true,
                line.first?.isLowercase == true
            {
                pieces[pieces.count - 1] = last.dropLast() + line
            } else {
                pieces.append(line)
            }
        }
        let whole = pieces.joinedAsProse()
        let text = whole.replacing(bullet, with: "").withoutMarkdown
        let isNumberedTitle = whole.first?.isNumber == true && text.split(separator: " ").count <= 6
        let isListItem = bullet.occurs(in: whole) && whole.first?.isNumber == false
        let isHeading = text.looksLikeHeading || (isNumberedTitle && !text.contains(.han) && text.count < 50)
        return lines.count == 1 && isHeading && !isListItem ? .heading(text) : .paragraph(text)
    }
}

extension String {
    /// Short, and not punctuated as a sentence is.
    var looksLikeHeading: Bool {
        guard let first, let last, !first.isLowercase, contains(where: \.isLetter) else { return false }
        return count <= (contains(.han) ? 24 : 70) && !".,;:!。，；：！…”\"".contains(last) && !contains("。")
    }
}
