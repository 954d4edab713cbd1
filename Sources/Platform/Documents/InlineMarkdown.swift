import CMark

/// Reads the emphasis, links, pictures, escapes and entities of one paragraph, with cmark.
enum InlineMarkdown {
    /// In Unicode scalars. Some runs of brackets cost cmark the square of their length, so it gets no more at a time.
    private static let partLength = 10_000
    /// Put at both ends, it keeps cmark from trimming the text, or reading it as a list or a block of HTML.
    private static let noBreakSpace = "\u{A0}"

    static func text(of paragraph: String) -> String {
        var text = ""
        var rest = paragraph.unicodeScalars[...]
        while !rest.isEmpty {
            let part = rest.prefix(partLength)
            let read = plainText(of: noBreakSpace + String(part) + noBreakSpace)
            text.unicodeScalars += read.unicodeScalars.dropFirst().dropLast()
            rest = rest[part.endIndex...]
        }
        return text
    }

    private static func plainText(of markdown: String) -> String {
        let document = cmark_parse_document(markdown, markdown.utf8.count, CMARK_OPT_DEFAULT)
        let iterator = cmark_iter_new(document)
        defer {
            cmark_iter_free(iterator)
            cmark_node_free(document)
        }
        var text = ""
        while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
            let node = cmark_iter_get_node(iterator)
            switch cmark_node_get_type(node) {
            case CMARK_NODE_IMAGE where event == CMARK_EVENT_ENTER:
                cmark_iter_reset(iterator, node, CMARK_EVENT_EXIT)
            case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK:
                text += " "
            default:
                text += cmark_node_get_literal(node).map { String(cString: $0) } ?? ""
            }
        }
        return text
    }
}
