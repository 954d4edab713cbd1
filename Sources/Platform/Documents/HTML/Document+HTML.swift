import Text

extension Document {
    /// The article on a page. Only `PageWorker` calls it.
    init(html: String) {
        guard let root = MarkupNode.parse(page: html) else {
            self.init(title: nil, blocks: [])
            return
        }
        // WeChat's and Wikipedia's own marks. WeChat hides the article until its script has run.
        let marked = root.first { ["js_content", "mw-content-text"].contains($0.attributes["id"]) }
        self.init(
            title: Self.title(of: root),
            blocks: (marked.map(TextRegion.init) ?? TextRegion(root).article).blocks)
    }

    /// The page's `<title>` comes last, because it usually has the site's name in it too.
    private static func title(of root: MarkupNode) -> String? {
        let declared = root.first { $0.name == "meta" && $0.attributes["property"] == "og:title" }
        let tab = root.first { $0.name == "title" }?.text.flattened
        let heading = root.first { $0.name == "h1" }.flatMap { TextRegion($0).blocks.first?.text }
        let isHeadingTheTitle = heading.map { tab?.contains($0) ?? true } ?? false
        let candidates = [declared?.attributes["content"], isHeadingTheTitle ? heading : nil, tab, heading]
        return candidates.compactMap { $0?.flattened }.first { !$0.isEmpty }
    }
}
