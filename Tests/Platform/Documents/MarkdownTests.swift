import Documents
import TestSupport
import Testing

@Suite struct MarkdownTests {
    @Test(arguments: [
        "Use the <div> tag, or List<String> here.", "<div>Hello</div> and <br> and <a href=\"x\">",
        "Map<String, List<Int>> if a<b and c>d", "<!-- a comment --> is ignored", "Write &amp; or &lt;.",
        "grid[i][j] and handlers[0](event)", "a*b*c is 2 * 3 * 4", "Pass *args and **kwargs to __init__.",
        "snake_case_name", "用<span>标签和List<字符串>",
    ])
    func typedTextKeepsWhatOnlyLooksLikeMarkup(text: String) {
        #expect(text.withoutEmphasisAndLinks == text)
    }

    @Test(arguments: [
        ("**Very** *nice*, _truly_ __and so__.", "Very nice, truly and so."), ("用**重点**标出", "用重点标出"),
        ("See [the page](https://example.com/a).", "See the page."),
        ("Type `**bold**` or **`<b>`**.", "Type **bold** or <b>."),
    ])
    func typedTextLosesEmphasisLinksAndBackticks(text: String, plain: String) {
        #expect(text.withoutEmphasisAndLinks == plain)
    }

    @Test(arguments: [
        ("A List<String> in a <div>, if a<b and c>d.", "A List<String> in a <div>, if a<b and c>d."),
        ("Write `<b>&amp;</b>` or `a[i][j]`.", "Write <b>&amp;</b> or a[i][j]."),
        ("<center>A <b>bold</b> <img src=\"a.png\">word<br/><br>.<!-- no -->", "A bold word."),
        ("[`code`](https://example.com) &amp; more</div>", "code & more"),
        ("![A cat](cat.png)[Tides](https://example.com/Tide_(sea)) &eacute;t&eacute;", "Tides été"),
        ("1. **重点：**内容, ~~old~~ [new][2][^3]", "1. 重点：内容, old new"),
        ("![shot](my shot.png)[notes](My Notes.md)", "notes"), (#"1\. Go"#, "1. Go"),
    ])
    func aDocumentLosesItsTagsButNotWordsInAngleBrackets(text: String, plain: String) {
        #expect(text.withoutMarkdown == plain)
    }

    @Test func aCodeSpanComesThroughWhateverIsAroundIt() {
        let pieces = ["<", ">", "*", "_", "[", "]", "&amp;", "div", " ", "\u{10FFFC}7\u{10FFFD}", "月"]
        forSeeds(300) { random in
            let code = "x" + (0..<6).map { _ in random.pick(pieces.dropLast(2) + ["月"]) }.joined()
            let before = (0..<4).map { _ in random.pick(pieces) }.joined()
            let text = "\(before) `\(code)` end"
            try #require(text.withoutMarkdown.contains(code) && text.withoutEmphasisAndLinks.contains(code))
        }
    }
}
