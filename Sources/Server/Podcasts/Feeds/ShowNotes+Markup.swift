import Documents
import EarshotAPI
import Networking
import Text

extension ShowNotes {
    /// In Unicode scalars of markup.
    static let lengthLimit = 32_000

    private static let tag = Pattern(
        #"(?i)</?(?:p|br|a|div|ul|ol|li|b|i|em|strong|span|h\d|img|script|html|cite)\b[^<]{0,2000}>"#)
    private static let unseen: Set = [
        "script", "style", "head", "iframe", "object", "template", "svg", "form",
    ]
    private static let blocks: Set = [
        "p", "div", "br", "li", "ul", "ol", "tr", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6",
        "hr",
    ]

    /// Keeps the words, the breaks between paragraphs, and links to the web. Nothing else has a place to go.
    init(markup whole: String, limit: Int = lengthLimit) {
        let text = String(whole.unicodeScalars.prefix(limit))
        let html =
            Self.tag.occurs(in: text)
            ? text : text.replacing("<", with: "&lt;").trimmedLines.joined(separator: "<br>")
        self.init(paragraphs: [NoteParagraph(runs: [], isListItem: false)])
        if let root = MarkupNode(html: "<div>\(html)</div>") { read(root, link: nil) }
        paragraphs = paragraphs.compactMap(\.tidied)
    }

    var lines: [String] { paragraphs.map { $0.runs.map(\.text).joined() } }

    /// As plain text.
    var opening: String? { lines.joinedAsProse().shortened(to: 1000).nonEmpty }

    private mutating func read(_ node: MarkupNode, link outer: String?) {
        guard !Self.unseen.contains(node.name) else { return }
        let target = node.name == "a" ? node.attributes["href"]?.tidied : nil
        let link = target.flatMap { $0.contains("://") ? WebAddress($0)?.description : nil } ?? outer
        let isBlock = Self.blocks.contains(node.name)
        if isBlock { beginParagraph(isListItem: node.name == "li") }
        for child in node.children {
            switch child {
            case .text(let text): paragraphs[paragraphs.count - 1].add(text, link: link)
            case .element(let element): read(element, link: link)
            }
        }
        if isBlock { paragraphs.append(NoteParagraph(runs: [], isListItem: false)) }
    }

    /// A paragraph that opens a list's item is that item.
    private mutating func beginParagraph(isListItem: Bool) {
        let isInEmptyItem =
            paragraphs.last.map { $0.isListItem && $0.runs.allSatisfy(\.text.flattened.isEmpty) } ?? false
        if !isInEmptyItem { paragraphs.append(NoteParagraph(runs: [], isListItem: isListItem)) }
    }
}

extension ShowNotes.NoteParagraph {
    fileprivate mutating func add(_ text: String, link: String?) {
        if runs.last != nil, runs.last?.address == link {
            runs[runs.count - 1].text += text
        } else {
            runs.append(ShowNotes.NoteRun(text: text, address: link))
        }
    }

    /// With single spaces, and none at its ends. `nil` if it has no words.
    fileprivate var tidied: Self? {
        var tidy = Self(runs: [], isListItem: isListItem)
        var isSpaceDue = false
        for run in runs {
            let words = run.text.flattened
            isSpaceDue = isSpaceDue || run.text.first?.isWhitespace == true
            guard !words.isEmpty else { continue }
            if isSpaceDue, !tidy.runs.isEmpty { tidy.add(" ", link: nil) }
            tidy.add(words, link: run.address)
            isSpaceDue = run.text.last?.isWhitespace == true
        }
        return tidy.runs.isEmpty ? nil : tidy
    }
}
