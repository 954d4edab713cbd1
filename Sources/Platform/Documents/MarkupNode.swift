/// An element of an XML document or of a piece of HTML. Reading one keeps a thread busy for a while.
public struct MarkupNode: Sendable {
    public enum Child: Sendable {
        case text(String)
        case element(MarkupNode)
    }

    /// In lower case, with its namespace's prefix, as in `itunes:image`.
    public let name: String
    /// By their names in lower case.
    public let attributes: [String: String]
    public let children: [Child]

    /// Of an attribute that is given twice, the first counts.
    init(name: String, attributes: [(String, String)], children: [Child]) {
        self.name = name
        self.attributes = Dictionary(attributes) { first, _ in first }
        self.children = children
    }

    public var elements: [MarkupNode] {
        children.compactMap { if case .element(let element) = $0 { element } else { nil } }
    }

    /// The first of its own elements with that name.
    public subscript(name: String) -> MarkupNode? {
        for case .element(let element) in children where element.name == name { return element }
        return nil
    }

    public func all(_ name: String) -> [MarkupNode] {
        elements.filter { $0.name == name }
    }

    /// This one, or the first within it, that fits.
    func first(where fits: (MarkupNode) -> Bool) -> MarkupNode? {
        if fits(self) { return self }
        for element in elements {
            if let found = element.first(where: fits) { return found }
        }
        return nil
    }

    /// All that is written within it.
    public var text: String {
        children.map { child in
            switch child {
            case .text(let text): text
            case .element(let element): element.text
            }
        }.joined()
    }
}
