/// A comment such as `// codec: ignore`, which applies to the case or the property below it.
enum Directive: Equatable {
    /// `ignore`: it is not part of the JSON.
    case ignore
    /// `inline`: the case's value with no name is a struct, whose fields go into the case's own object.
    case inline
    /// `default if missing`: a record that was stored before the property was added opens with its default value.
    case defaultIfMissing
    /// `to as position, …`: the fields of the values with those labels have other names.
    case rename([String: String])

    init(_ token: Token) throws {
        switch token.text {
        case "ignore": self = .ignore
        case "inline": self = .inline
        case "default if missing": self = .defaultIfMissing
        default:
            var names: [String: String] = [:]
            for clause in token.text.split(separator: ",") {
                let words = clause.split(separator: " ").map(String.init)
                guard words.count == 3, words[1] == "as" else {
                    throw GeneratorError(
                        "expected ignore, inline, default if missing, or LABEL as NAME", at: token.location)
                }
                names[words[0]] = words[2]
            }
            self = .rename(names)
        }
    }

    /// Whether it means anything for a declaration with this keyword.
    func fits(keyword: String) -> Bool {
        switch self {
        case .ignore: true
        case .defaultIfMissing: keyword == "var" || keyword == "let"
        case .inline, .rename: keyword == "case"
        }
    }

    func newName(for label: String) -> String? {
        if case .rename(let names) = self { names[label] } else { nil }
    }
}
