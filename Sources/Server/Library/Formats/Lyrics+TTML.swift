import Documents
import EarshotAPI
import EarshotModel
import Text

extension Lyrics {
    /// `nil` if the text is not TTML. A verse is a `div`, and a line a `p`.
    static func ttml(_ text: String) -> Lyrics? {
        guard text.prefix(100).first(where: { !$0.isWhitespace }) == "<",
            let root = MarkupNode(xml: text), root.localName == "tt"
        else { return nil }
        let body = root.elements.first { $0.localName == "body" }
        return Lyrics(lines: body.map(lines) ?? [], language: root.attributes["lang"]?.nonEmpty)
    }

    private static func lines(in node: MarkupNode) -> [Line] {
        guard node.localName == "p" else {
            return node.elements.flatMap(lines) + [Line(start: nil, text: "")]
        }
        let start = ([node] + node.elements).lazy.compactMap { $0.attributes["begin"] }.first.flatMap(time)
        return node.sungText.split(separator: "\n").map { Line(start: start, text: String($0).flattened) }
    }

    /// 00:01:02.500, 1:02.5, 62.5, 62.5s or 62500ms. The frames in 00:01:02:12 are left out.
    private static func time(_ text: String) -> Milliseconds? {
        let units: KeyValuePairs = ["ms": 0.001, "s": 1, "m": 60, "h": 3600]
        guard let (suffix, seconds) = units.first(where: { text.hasSuffix($0.key) }) else {
            return Milliseconds(clockTime: text.split(separator: ":").prefix(3).joined(separator: ":"))
        }
        return Double(text.dropLast(suffix.count)).flatMap { Milliseconds(seconds: $0 * seconds) }
    }
}

extension MarkupNode {
    fileprivate var localName: Substring { name.split(separator: ":").last ?? "" }

    /// With a line end only for each `br`, and without the translations and readings that lie among the words.
    fileprivate var sungText: String {
        guard localName != "br" else { return "\n" }
        guard !["x-translation", "x-roman"].contains(attributes["role"]) else { return "" }
        return children.map { child in
            switch child {
            case .text(let text): String(text.map { $0.isNewline ? " " : $0 })
            case .element(let element): element.sungText
            }
        }.joined()
    }
}
