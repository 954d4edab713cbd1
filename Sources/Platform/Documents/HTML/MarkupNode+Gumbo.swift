import CGumbo

extension MarkupNode {
    /// What lies deeper is left out. Browsers stop here too.
    private static let depthLimit = 512

    /// The root of a page, as a browser would build it. Gumbo can hang or abort, so only `PageWorker` may call this.
    static func parse(page html: String) -> MarkupNode? {
        html.withCString { source in
            var options = kGumboDefaultOptions
            // Each error would keep a copy of the open elements.
            options.max_errors = 0
            guard let output = gumbo_parse_with_options(&options, source, html.utf8.count) else { return nil }
            // Gumbo's tree is left to the end of the worker's process, since freeing a deep one overflows the stack.
            return MarkupNode(output.pointee.root.pointee.v.element, depth: 0)
        }
    }

    private init(_ element: GumboElement, depth: Int) {
        let name = String(cString: gumbo_normalized_tagname(element.tag))
        let pairs = element.attributes.elements(of: GumboAttribute.self).map {
            (String(cString: $0.name), String(cString: $0.value))
        }
        let children = element.children.elements(of: GumboNode.self).compactMap { node -> Child? in
            switch node.type {
            case GUMBO_NODE_TEXT, GUMBO_NODE_WHITESPACE: .text(String(cString: node.v.text.text))
            case GUMBO_NODE_ELEMENT where depth < Self.depthLimit:
                .element(MarkupNode(node.v.element, depth: depth + 1))
            default: nil
            }
        }
        self.init(name: name, attributes: pairs, children: children)
    }
}

extension GumboVector {
    fileprivate func elements<Value>(of _: Value.Type) -> [Value] {
        UnsafeBufferPointer(start: data, count: Int(length)).compactMap { $0?.load(as: Value.self) }
    }
}
