import Text

/// The text that one element of a page shows, block by block.
struct TextRegion {
    private enum Part {
        case block(Document.Block)
        case region(TextRegion)
    }

    /// The text between two breaks.
    private struct Run {
        var text = ""
        var linked = 0
        var bold = 0
    }

    private struct Style {
        var isLink = false
        var isBold = false
    }

    private static let unread: Set = [
        "head", "script", "style", "noscript", "template", "svg", "math", "canvas", "iframe", "object",
        "video",
        "audio", "button", "select", "textarea", "nav", "aside", "footer", "figure", "pre", "rt", "rp",
        "menu", "th",
    ]
    private static let inline: Set = [
        "a", "abbr", "b", "bdi", "big", "cite", "code", "data", "del", "dfn", "em", "font", "i", "img", "ins",
        "kbd",
        "label", "mark", "q", "ruby", "s", "samp", "small", "span", "strong", "sub", "sup", "time", "tt", "u",
        "var",
        "wbr",
    ]
    private static let hidden = Pattern(#"(?i)display\s*:\s*none"#)
    private static let footnote = Pattern(
        #"^reference$|\b(?:mw-editsection|headerlink|footnote-ref(?:erence)?|sr-only)\b"#)
    private static let furniture = Pattern(
        #"(?i)(?:^|[ _-])(?:comments?|sidebar|footer|nav|navbar|navbox|menu|share|social|related|cookies?|consent|"#
            + #"banner|ads?|advert|promo|subscribe|newsletter|breadcrumbs?|toc|infobox|hatnote|caption|byline)(?:$|[ _-])"#
    )

    /// How much running text it holds, in bytes, which weigh Chinese and English about alike.
    private(set) var weight = 0
    private var blockCount = 0
    private var parts: [Part] = []
    private let isNamedAsFurniture: Bool
    private let isHeading: Bool
    private var run = Run()

    init(_ element: MarkupNode) {
        self.init(element, style: Style())
    }

    private init(_ element: MarkupNode, style: Style) {
        let names = ["class", "id", "role"].compactMap { element.attributes[$0] }.joined(separator: " ")
        isNamedAsFurniture = !names.isEmpty && Self.furniture.occurs(in: names)
        isHeading = ["h1", "h2", "h3", "h4", "h5", "h6"].contains(element.name)
        read(element.children, style: style)
        endRun()
    }

    /// The innermost part that still holds nearly all of the running text.
    var article: TextRegion {
        // A lone long paragraph is not the article, but a part of it.
        for case .region(let region) in parts where region.weight * 10 > weight * 8 && region.blockCount > 1 {
            return region.article
        }
        return self
    }

    var blocks: [Document.Block] {
        parts.flatMap { part in
            switch part {
            case .block(let block): [block]
            case .region(let region): region.blocks
            }
        }
    }

    private mutating func read(_ children: [MarkupNode.Child], style: Style) {
        for child in children {
            switch child {
            case .text(let text):
                let length = text.utf8.count { $0 > 0x20 }
                run.text += text
                run.linked += style.isLink ? length : 0
                run.bold += style.isBold ? length : 0
            case .element(let element):
                if Self.isShown(element) { read(element, style: style) }
            }
        }
    }

    private mutating func read(_ element: MarkupNode, style outer: Style) {
        let style = Style(
            isLink: outer.isLink || (element.name == "a" && element.attributes["href"] != nil),
            isBold: outer.isBold || element.name == "strong" || element.name == "b")
        guard !Self.inline.contains(element.name) else { return read(element.children, style: style) }
        endRun()
        let region = TextRegion(element, style: style)
        // A wrapper around the article itself may be called "has-sidebar" or the like.
        let holdsArticle = { element.first { ["h1", "article", "main"].contains($0.name) } != nil }
        guard !region.parts.isEmpty, !region.isNamedAsFurniture || element.name == "body" || holdsArticle()
        else {
            return
        }
        parts.append(.region(region))
        weight += region.weight
        blockCount += region.blockCount
    }

    private mutating func endRun() {
        defer { run = Run() }
        let length = run.text.utf8.count { $0 > 0x20 }
        guard length > 0, case let text = run.text.flattened, !text.isEmpty else { return }
        // WeChat's editor has no headings, so authors set a line in bold.
        if isHeading || (run.bold >= length && run.linked == 0 && text.looksLikeHeading) {
            parts.append(.block(.heading(text)))
            blockCount += 1
        } else if run.linked * 3 < length * 2 {
            parts.append(.block(.paragraph(text)))
            blockCount += 1
            weight += length >= 30 ? length : 0
        }
    }

    private static func isShown(_ element: MarkupNode) -> Bool {
        let attributes = element.attributes
        return !unread.contains(element.name) && attributes["hidden"] == nil
            && attributes["aria-hidden"] != "true"
            && attributes["style"].map(hidden.occurs) != true
            && attributes["class"].map(footnote.occurs) != true
    }
}
