/// A piece of Swift source. A pair of brackets is one token, which holds those between them.
struct Token {
    enum Kind {
        /// A keyword, a name or a number.
        case word
        case stringLiteral
        case punctuation
        case brackets
        /// The words of a `// codec:` comment.
        case directive
    }

    let kind: Kind
    /// For brackets, the opening one.
    let text: String
    let location: SourceLocation
    let startsLine: Bool
    var contents: [Token] = []

    /// As it would be written, in one line.
    var source: String {
        guard kind == .brackets else { return text }
        let closing = ["(": ")", "[": "]"][text] ?? "}"
        return text + contents[...].source + closing
    }
}

extension ArraySlice<Token> {
    /// Enough for a type or a simple expression, in which no two words are neighbours.
    var source: String { map(\.source).joined() }

    /// Splits a list at its commas, but not at those within `<` and `>`.
    var listItems: [Self] {
        var depth = 0
        return split { token in
            if token.text == "<" { depth += 1 }
            if token.text == ">", depth > 0 { depth -= 1 }
            return token.text == "," && depth == 0
        }
    }

    /// What follows the first token with this text, if there is one.
    func after(_ text: String) -> Self? {
        firstIndex { $0.text == text }.map { self[($0 + 1)...] }
    }

    /// What comes before the first token with any of these texts, or else all.
    func before(_ texts: String...) -> Self {
        prefix { !texts.contains($0.text) }
    }
}
