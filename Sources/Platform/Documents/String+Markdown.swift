import Text

extension String {
    /// The words that a reader of Markdown would see, without the marks of emphasis, links, code and HTML.
    public var withoutMarkdown: String {
        guard utf8.contains(where: #"*_`[<~&\"#.utf8.contains) else { return self }
        return outsideCode { text in
            let plain = InlineMarkdown.text(of: text.replacing(Self.footnote, with: "").withoutTags)
            return plain.replacing("\u{A0}", with: " ").replacing(Self.otherLink) {
                $0[1].isEmpty ? $0[2] : ""
            }.replacing(
                Self.otherEmphasis
            ) { $0[2] }
        }
    }

    /// For text that someone typed to be read out. It loses only marks that can be nothing but Markdown, so `<div>`,
    /// `&amp;`, `grid[i][j]`, `a*b*c` and `__init__` stay.
    public var withoutEmphasisAndLinks: String {
        guard utf8.contains(where: "*_`[~".utf8.contains) else { return self }
        return outsideCode { text in
            text.replacing(Self.webLink) { $0[1] }.replacing(Self.wordEmphasis) { $0[2] + $0[4] }
        }
    }

    /// Changes all but the code spans, which lose only their backticks.
    private func outsideCode(_ change: (String) -> String) -> String {
        guard utf8.contains(UInt8(ascii: "`")) else { return change(self) }
        var spans: [String] = []
        // The last two private-use characters of Unicode stand around the number of each span.
        let masked = replacing(Self.maskCharacter, with: "").replacing(Self.code) { match in
            spans.append(match[1])
            return "\u{10FFFC}\(spans.count - 1)\u{10FFFD}"
        }
        return change(masked).replacing(Self.maskedCode) { match in Int(match[1]).map { spans[$0] } ?? "" }
    }

    /// A bare tag that comes after words and is never closed is a word itself, as in `List<String>`.
    private var withoutTags: String {
        guard utf8.contains(UInt8(ascii: "<")) else { return self }
        let tags = Set(Self.tag.matches(in: self).map { $0[0].lowercased() })
        return replacing(Self.leadingTags, with: "").replacing(Self.tag) { match in
            let name = match[1].lowercased()
            let isBare = match[0].lowercased() == "<\(name)>"
            let isWord = isBare && !tags.contains("</\(name)>") && !Self.unclosedElements.contains(name)
            return isWord ? match[0] : ""
        }
    }

    private static let footnote = Pattern(#"\[\^\w{1,20}\]"#)
    /// The links and pictures that cmark leaves: with a space in the address, or defined in another paragraph.
    private static let otherLink = Pattern(#"(!?)\[([^\[\]]{0,300})\](?:\([^)]{0,600}\)|\[[^\]]{0,80}\])"#)
    /// What CommonMark leaves: strikethrough, and bold text that ends in punctuation, as in `**重点：**内容`.
    private static let otherEmphasis = Pattern(#"(\*\*|~~)(?=[^\s*])(.{0,400}?[^\s*])\1"#)
    private static let webLink = Pattern(#"!?\[([^\[\]]{1,300})\]\((?:https?://|www\.)[^)]{1,600}\)"#)
    private static let tag = Pattern(
        #"</?([a-zA-Z][a-zA-Z0-9]{0,12})(?: (?=[^<>]{0,300}=)[^<>]{0,300}| (?:open|hidden|controls))? ?/?>|<!--.{0,600}?-->"#
    )
    private static let leadingTags = Pattern(#"^(?:<[a-zA-Z][a-zA-Z0-9]{0,12}> ?)++"#)
    private static let unclosedElements: Set = ["br", "hr", "wbr", "p", "li", "td", "tr"]
    private static let code = Pattern(#"(?::\w{1,12}:)?`{1,2}~?([^`]{1,300})`{1,2}"#)
    private static let maskCharacter = Pattern(#"[\x{10FFFC}\x{10FFFD}]"#)
    private static let maskedCode = Pattern(#"\x{10FFFC}(\d+)\x{10FFFD}"#)
    private static let wordEmphasis = Pattern(
        #"(?<![A-Za-z\d*)\]])(\*{1,3}|~~)(?=[\p{L}\d"“「\x{10FFFC}])(.{0,400}?[^\s*])\1(?![A-Za-z\d*])"#
            + #"|(?<!\w)(_|__(?=[^_\s]{1,100} ))(?=[^\s_])(.{0,400}?[^\s_])\3(?!\w)"#)
}
