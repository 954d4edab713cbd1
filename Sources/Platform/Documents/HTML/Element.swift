import CGumbo

/// A part of a page, as a browser would build it.
struct Element {
    enum Child {
        case text(String)
        case element(Element)
    }

    /// What lies deeper is left out. Browsers stop here too.
    static let depthLimit = 512

    let name: String
    let attributes: [String: String]
    let children: [Child]

    /// The root of a page, however broken its markup.
    static func parse(_ html: String) -> Element? {
        html.withCString { source in
            var options = kGumboDefaultOptions
            // Each error would keep a copy of the open elements.
            options.max_errors = 0
            guard let output = gumbo_parse_with_options(&options, source, html.utf8.count) else { return nil }
            // Gumbo's tree is left to the end of the worker's process, since freeing a deep one overflows the stack.
            return Element(output.pointee.root.pointee.v.element, depth: 0)
        }
    }

    private init(_ element: GumboElement, depth: Int) {
        name = String(cString: gumbo_normalized_tagname(element.tag))
        let pairs = element.attributes.elements(of: GumboAttribute.self).map {
            (String(cString: $0.name), String(cString: $0.value))
        }
        attributes = Dictionary(pairs) { first, _ in first }
        children = element.children.elements(of: GumboNode.self).compactMap { node in
            switch node.type {
            case GUMBO_NODE_TEXT, GUMBO_NODE_WHITESPACE: .text(String(cString: node.v.text.text))
            case GUMBO_NODE_ELEMENT where depth < Self.depthLimit:
                .element(Element(node.v.element, depth: depth + 1))
            default: nil
            }
        }
    }

    var elements: [Element] {
        children.compactMap { if case .element(let element) = $0 { element } else { nil } }
    }

    var text: String {
        children.map { child in
            switch child {
            case .text(let text): text
            case .element(let element): element.text
            }
        }.joined()
    }

    /// This one, or the first within it, that fits.
    func first(where fits: (Element) -> Bool) -> Element? {
        if fits(self) { return self }
        for element in elements {
            if let found = element.first(where: fits) { return found }
        }
        return nil
    }
}

extension GumboVector {
    fileprivate func elements<Value>(of _: Value.Type) -> [Value] {
        UnsafeBufferPointer(start: data, count: Int(length)).compactMap { $0?.load(as: Value.self) }
    }
}
