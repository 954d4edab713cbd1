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
        let tickRate = root.attributes["tickrate"].flatMap { Double($0) } ?? 1
        return Lyrics(
            lines: body.map { lines(in: $0, from: 0, tickRate: tickRate) } ?? [],
            language: root.attributes["lang"]?.nonEmpty)
    }

    private static func lines(in node: MarkupNode, from outer: Milliseconds, tickRate: Double) -> [Line] {
        let timed = node.localName == "p" ? [node] + node.elements : [node]
        let stated = timed.lazy.compactMap { $0.attributes["begin"] }.first.flatMap {
            time($0, tickRate: tickRate)
        }
        // The standard counts from the start of the verse, but Apple counts from the start of the song.
        let start = stated.map { $0 < outer ? outer + $0 : $0 }
        guard node.localName == "p" else {
            let inner = node.elements.flatMap { lines(in: $0, from: start ?? outer, tickRate: tickRate) }
            return inner + [Line(start: nil, text: "")]
        }
        return node.sungText.split(separator: "\n").map { Line(start: start, text: String($0).flattened) }
    }

    /// 00:01:02.500, 1:02.5, 62.5, 62.5s, 62500ms or 625t. The frames in 00:01:02:12 are left out.
    private static func time(_ text: String, tickRate: Double) -> Milliseconds? {
        let units: KeyValuePairs = ["ms": 0.001, "s": 1, "m": 60, "h": 3600, "t": 1 / tickRate]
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
        let gap = attributes["role"] == "x-bg" ? " " : ""
        return gap
            + children.map { child in
                switch child {
                case .text(let text): String(text.map { $0.isNewline ? " " : $0 })
                case .element(let element): element.sungText
                }
            }.joined()
    }
}
