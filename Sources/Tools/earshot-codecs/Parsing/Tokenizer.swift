import Foundation

/// Splits Swift source into tokens. It leaves the checking of that source to the compiler.
///
/// The toolchain's swift-syntax can only be linked with unsafe flags, which EarshotKit must not depend on.
struct Tokenizer {
    private static let directivePrefix = "// codec:"

    private let bytes: [UInt8]
    private var offset = 0
    private var location: SourceLocation
    private var lastTokenLine = 0

    init(_ source: Data, path: String) {
        bytes = Array(source)
        location = SourceLocation(path: path)
    }

    /// Reads to the end of the source, or of the brackets that it is in.
    mutating func tokens() -> [Token] {
        var tokens: [Token] = []
        while offset < bytes.count {
            if isAt(oneOf: ")]}") {
                lastTokenLine = location.line
                advance()
                break
            }
            if let token = next() { tokens.append(token) }
        }
        return tokens
    }

    /// `nil` for space and comments.
    private mutating func next() -> Token? {
        let start = offset
        if isAt(oneOf: " \t\r\n") {
            advance()
            return nil
        }
        if isAt("//") {
            while offset < bytes.count, !isAt("\n") { advance() }
            guard bytes[start...].starts(with: Self.directivePrefix.utf8) else { return nil }
            return token(.directive, from: start + Self.directivePrefix.utf8.count + 1)
        }
        if isAt("\"") || isAt("#\"") {
            skipStringLiteral()
            return token(.stringLiteral, from: start)
        }
        if isAtWord {
            while isAtWord { advance() }
            return token(.word, from: start)
        }
        let opensBrackets = isAt(oneOf: "([{")
        advance()
        var token = token(opensBrackets ? .brackets : .punctuation, from: start)
        if opensBrackets { token.contents = tokens() }
        return token
    }

    private mutating func token(_ kind: Token.Kind, from start: Int) -> Token {
        defer { lastTokenLine = location.line }
        return Token(
            kind: kind, text: String(decoding: bytes[min(start, offset)..<offset], as: UTF8.self),
            location: location, startsLine: location.line != lastTokenLine)
    }

    private mutating func skipStringLiteral() {
        let rawMark = skip("#") ? "#" : ""
        let quotes = isAt("\"\"\"") ? "\"\"\"" : "\""
        _ = skip(quotes)
        while offset < bytes.count, !skip(quotes + rawMark) {
            if skip("\\\(rawMark)(") {
                _ = tokens()
            } else {
                _ = skip("\\\(rawMark)")
                advance()
            }
        }
    }

    private var isAtWord: Bool {
        guard offset < bytes.count else { return false }
        switch Unicode.Scalar(bytes[offset]) {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "`", "\u{80}"...: return true
        default: return false
        }
    }

    private func isAt(_ text: String) -> Bool {
        bytes[offset...].starts(with: text.utf8)
    }

    private func isAt(oneOf characters: String) -> Bool {
        characters.utf8.contains(bytes[offset])
    }

    private mutating func skip(_ text: String) -> Bool {
        guard isAt(text) else { return false }
        offset += text.utf8.count
        return true
    }

    private mutating func advance() {
        guard offset < bytes.count else { return }
        if bytes[offset] == UInt8(ascii: "\n") { location.line += 1 }
        offset += 1
    }
}
