extension String {
    /// For the text of XML, HTML or WebVTT, which would otherwise take some of it for tags.
    public var escapingMarkup: String { escapingMarkup(isAttribute: false) }

    /// For a value in double quotes, in which a parser would also turn tabs and line breaks into spaces.
    public var escapingMarkupAttribute: String { escapingMarkup(isAttribute: true) }

    private func escapingMarkup(isAttribute: Bool) -> String {
        var escaped = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": escaped += "&amp;"
            case "<": escaped += "&lt;"
            case ">": escaped += "&gt;"
            case "\"": escaped += isAttribute ? "&quot;" : "\""
            case "\t", "\n", "\r": escaped += isAttribute ? "&#\(scalar.value);" : String(scalar)
            // XML has no way to write these.
            case ..<" ", "\u{FFFE}", "\u{FFFF}": escaped += "\u{FFFD}"
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}
