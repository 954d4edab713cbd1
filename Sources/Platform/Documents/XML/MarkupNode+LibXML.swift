import CXML

extension MarkupNode {
    static let isParserStarted: Bool = {
        xmlInitParser()
        return true
    }()

    /// The root, also of a document that is cut short or carelessly escaped. Nothing that it refers to is read.
    ///
    /// `prefixes` gives the prefix for each namespace whose address holds that text, whatever the document calls it.
    public init?(xml: String, prefixes: [String: String] = [:]) {
        guard Self.isParserStarted, let bytes = XMLRepair.repaired(xml) else { return nil }
        let options = [
            XML_PARSE_RECOVER, XML_PARSE_NONET, XML_PARSE_NOERROR, XML_PARSE_NOWARNING, XML_PARSE_IGNORE_ENC,
        ]
        let flags = options.reduce(0) { $0 | Int32($1.rawValue) }
        let document = xmlReadMemory(
            bytes.map { CChar(truncatingIfNeeded: $0) }, Int32(bytes.count), nil, "UTF-8", flags)
        self.init(document, prefixes: prefixes)
    }

    /// For a short piece of HTML, which libxml2 can read within the server. The caller limits its length,
    /// because a hostile tag costs the square of its own.
    public init?(html: String) {
        guard Self.isParserStarted else { return nil }
        let options = [
            HTML_PARSE_RECOVER, HTML_PARSE_NONET, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING,
            HTML_PARSE_IGNORE_ENC,
        ]
        let flags = options.reduce(0) { $0 | Int32($1.rawValue) }
        self.init(htmlReadMemory(html, Int32(html.utf8.count), nil, "UTF-8", flags), prefixes: [:])
    }

    private init?(_ document: xmlDocPtr?, prefixes: [String: String]) {
        defer { xmlFreeDoc(document) }
        guard let root = document.flatMap({ xmlDocGetRootElement($0) }) else { return nil }
        var known: [xmlNsPtr: String] = [:]
        self.init(root.pointee) { space in
            if let prefix = known[space] { return prefix }
            let address = space.pointee.href.map { String(cString: $0).lowercased() } ?? ""
            let prefix =
                prefixes.first { address.contains($0.key) }?.value
                ?? space.pointee.prefix.map { String(cString: $0) }
            known[space] = prefix.map { "\($0):" } ?? ""
            return known[space] ?? ""
        }
    }

    /// libxml2 stops at a depth of 256.
    private init(_ node: xmlNode, prefix: (xmlNsPtr) -> String) {
        let name = ((node.ns.map(prefix) ?? "") + String(cString: node.name)).lowercased()
        let pairs = linked(node.properties, by: \.next).map { attribute in
            let parts = linked(attribute.children, by: \.next).compactMap(\.content).map {
                String(cString: $0)
            }
            return (String(cString: attribute.name).lowercased(), parts.joined())
        }
        let children = linked(node.children, by: \.next).compactMap { child -> Child? in
            switch child.type {
            case XML_TEXT_NODE, XML_CDATA_SECTION_NODE: child.content.map { .text(String(cString: $0)) }
            case XML_ELEMENT_NODE: .element(MarkupNode(child, prefix: prefix))
            default: nil
            }
        }
        self.init(name: name, attributes: pairs, children: children)
    }
}

private func linked<Link>(
    _ first: UnsafeMutablePointer<Link>?, by next: (Link) -> UnsafeMutablePointer<Link>?
) -> [Link] {
    var links: [Link] = []
    var current = first
    while let link = current?.pointee {
        links.append(link)
        current = next(link)
    }
    return links
}
