import Text

extension Document {
    /// From what `pdftotext` prints: pages with a form feed after each.
    init(pages text: String) {
        let pages = text.split(separator: "\u{C}").map { $0.trimmedLines.map(Self.withoutLigatures) }
        // A running head or foot is a line that is at the edge of many pages, but for its numbers.
        var counts: [String: Int] = [:]
        for page in pages {
            let filled = page.filter { !$0.isEmpty }
            for key in Set((filled.prefix(2) + filled.suffix(2)).map(Self.withoutNumbers)) {
                counts[key, default: 0] += 1
            }
        }
        let running = Set(counts.filter { $0.value >= max(3, pages.count / 3) }.keys)

        let lines = pages.flatMap { page in
            let kept = page.filter { line in
                line.isEmpty
                    || !(Self.furniture.occurs(in: line) || running.contains(Self.withoutNumbers(line)))
            }
            // A paragraph may go on over the page.
            return kept.drop(while: \.isEmpty).reversed().drop(while: \.isEmpty).reversed()
        }
        // The running head is often the title, which the first page must then keep.
        let title = pages.first?.first { !$0.isEmpty && running.contains(Self.withoutNumbers($0)) }
        let body = Document(text: lines.joined(separator: "\n"))
        let isTitle = title?.looksLikeHeading == true && title == pages.first?.first { !$0.isEmpty }
        self.init(title: isTitle ? title : body.title, blocks: body.blocks)
    }

    /// A page's number, or an entry in a table of contents.
    private static let furniture = Pattern(
        #"^[-– ]*+(?:(?:Chapter |Page )?\d{1,4}(?: (?:/|of) \d{1,4})?|[ivx]{1,5})[-– ]*$|(?:\. ?){5}"#)
    private static let ligature = Pattern("[ﬀ-ﬆ]")

    private static func withoutNumbers(_ line: String) -> String {
        line.filter { !$0.isNumber }
    }

    private static func withoutLigatures(_ line: String) -> String {
        line.isASCII ? line : line.replacing(ligature) { $0[0].unaccented }
    }
}
