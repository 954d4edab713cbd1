import Documents
import EarshotAPI
import Text

/// The list of feeds that podcast apps pass between them.
enum OPML {
    typealias Outline = (title: String?, address: String)

    /// In their order, from folders of any depth. It keeps a thread busy.
    static func outlines(in bytes: [UInt8]) throws -> [Outline] {
        func feeds(in node: MarkupNode) -> [Outline] {
            let own = node.attributes["xmlurl"].map {
                ((node.attributes["text"] ?? node.attributes["title"])?.asName, $0)
            }
            return [own].compactMap(\.self) + node.elements.flatMap(feeds)
        }
        guard let root = MarkupNode(xml: String(document: bytes)), root.name == "opml" else {
            throw APIError(.notOPML)
        }
        return feeds(in: root)
    }

    static func text(of outlines: [Outline]) -> String {
        func quoted(_ text: String) -> String { "\"\(text.escapingMarkupAttribute)\"" }
        let lines = outlines.map {
            "    <outline type=\"rss\" text=\(quoted($0.title ?? "")) xmlUrl=\(quoted($0.address))/>\n"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <opml version="2.0">
              <head><title>\(API.appName)</title></head>
              <body>
            \(lines.joined())  </body>
            </opml>

            """
    }
}
