/// Lines between braces, indented.
func block(_ header: String, _ lines: [String]) -> String {
    let indented = lines.flatMap { $0.split(separator: "\n") }.map { "    \($0)\n" }
    return "\(header) {\n\(indented.joined())}"
}

/// A name as a string literal, without the backticks that a keyword has.
func quoted(_ name: String) -> String {
    "\"\(name.filter { $0 != "`" })\""
}

/// The arguments of a call, with their labels.
func arguments(_ fields: [Field], value: (Field) -> String) -> String {
    let all = fields.map { field in (field.label.map { "\($0): " } ?? "") + value(field) }
    return all.joined(separator: ", ")
}

extension EnumCase {
    /// An expression that makes this case out of the values that `read` gives.
    func construction(reading read: (Field) -> String) -> String {
        values.isEmpty ? ".\(name)" : "try .\(name)(\(arguments(values, value: read)))"
    }

    /// A pattern that binds its values to `value0`, `value1` and so on.
    var pattern: String {
        let bindings = values.indices.map { "let value\($0)" }.joined(separator: ", ")
        return values.isEmpty ? ".\(name)" : ".\(name)(\(bindings))"
    }
}

extension TypeDeclaration {
    /// What TypeScript calls it: `Player.Event` is `PlayerEvent`. The model's types are named as in the API.
    var schemaName: String {
        let parts = name.split(separator: ".").filter { $0 != "Representation" }
        return (module == "EarshotModel" ? parts.suffix(1) : parts).joined()
    }
}
