/// Finds the types that a file declares. It never looks inside a function, and relies on the formatter's
/// layout, in which each declaration starts a line.
struct DeclarationParser {
    private typealias Tokens = ArraySlice<Token>

    private static let keywords: Set = [
        "struct", "enum", "extension", "typealias", "case", "let", "var", "init", "func", "subscript",
        "protocol", "class", "actor", "import",
    ]

    /// One declaration: the keyword, and the tokens on either side of it.
    private struct Statement {
        let directive: Directive?
        let modifiers: String
        let keyword: Token
        var rest: Tokens
    }

    let module: String

    func parse(_ tokens: [Token]) throws -> [TypeDeclaration] {
        try statements(in: tokens).flatMap { try types(declaredBy: $0, in: "") }
    }

    /// A line with no keyword continues the statement before it.
    private func statements(in tokens: [Token]) throws -> [Statement] {
        var statements: [Statement] = []
        var directive: Directive?
        var remaining = tokens[...]
        while let first = remaining.first {
            let line = remaining.prefix(1 + remaining.dropFirst().prefix { !$0.startsLine }.count)
            remaining = remaining.dropFirst(line.count)
            let modifiers = line.prefix { !Self.keywords.contains($0.text) && $0.text != "." }
            if let stray = line.dropFirst(directive == nil ? 1 : 0).first(where: { $0.kind == .directive }) {
                throw GeneratorError(
                    "a declaration can have one \"// codec:\" comment, on the line above it",
                    at: stray.location)
            }
            if first.kind == .directive {
                directive = try Directive(first)
            } else if let keyword = line.dropFirst(modifiers.count).first, keyword.kind == .word {
                statements.append(
                    Statement(
                        directive: directive, modifiers: modifiers.source, keyword: keyword,
                        rest: line.dropFirst(modifiers.count + 1)))
                directive = nil
            } else if first.text != "#", first.text != "@", !statements.isEmpty {
                statements[statements.count - 1].rest += line
            }
        }
        return statements.filter { $0.directive != .ignore }
    }

    /// The type that it declares, if any, and those nested in that.
    private func types(declaredBy statement: Statement, in scope: String) throws -> [TypeDeclaration] {
        let kind: TypeDeclaration.Kind
        switch statement.keyword.text {
        case "struct": kind = .structure
        case "enum": kind = .enumeration
        case "extension": kind = .typeExtension
        case "typealias": kind = .alias(typeName(statement.rest.after("="), in: scope, of: statement))
        default: return []
        }
        let header = statement.rest.before("{", "=", "where")
        let prefix = scope.isEmpty ? "" : "\(scope)."
        var type = TypeDeclaration(
            name: prefix + header.before(":", "<").source, spelling: prefix + header.before(":").source,
            kind: kind, module: module, location: statement.keyword.location)
        type.conformances = header.after(":")?.listItems.map(\.source) ?? []

        var nested: [TypeDeclaration] = []
        for member in try statements(in: statement.rest.first { $0.text == "{" }?.contents ?? []) {
            try add(member, to: &type)
            nested += try types(declaredBy: member, in: type.name)
        }
        return [type] + nested
    }

    private func add(_ member: Statement, to type: inout TypeDeclaration) throws {
        guard member.directive?.fits(keyword: member.keyword.text) != false else {
            throw GeneratorError(
                "that \"// codec:\" comment does not apply to a \(member.keyword.text)",
                at: member.keyword.location)
        }
        switch member.keyword.text {
        case "case":
            try addCases(member, to: &type)
        case "init":
            let parameters = parameters(in: member.rest, of: member, in: type.name)
            type.initializers.append(parameters)
            if parameters.first?.label == "representation" { type.representation = parameters.first?.type }
        case "let", "var":
            try addProperty(member, to: &type)
        default:
            break
        }
    }

    private func addCases(_ member: Statement, to type: inout TypeDeclaration) throws {
        let cases = member.rest.listItems.map { item in
            EnumCase(
                name: item.prefix(1).source, values: parameters(in: item, of: member, in: type.name),
                isInline: member.directive == .inline, location: member.keyword.location)
        }
        let names = cases.flatMap(\.values).map(\.name)
        if case .rename(let renamed) = member.directive,
            let unused = renamed.first(where: { !names.contains($0.value) })
        {
            throw GeneratorError("no value is named \(unused.key)", at: member.keyword.location)
        }
        type.cases += cases
    }

    private func addProperty(_ member: Statement, to type: inout TypeDeclaration) throws {
        let name = member.rest.prefix(1).source
        let header = member.rest.before("{", "=")
        let isComputed = member.rest.dropFirst(header.count).first?.isAccessorBlock == true
        let value = isComputed ? nil : member.rest.after("=")?.prefix { !$0.isObserverBlock }
        let isPrivate = member.modifiers.hasSuffix("private")
        let propertyType = typeName(header.after(":") ?? value.map(typeTokens), in: type.name, of: member)

        if member.modifiers.hasSuffix("static") {
            if name == "version" { type.hasVersion = true }
        } else if name == "representation" {
            type.representation = propertyType
        } else if !isComputed, !isPrivate {
            var property = Field(name: name, label: name, type: propertyType)
            if header.after(":") == nil, let value, value.dropLast().last?.text == "." {
                property.defaultMember = value.last?.text
            }
            if member.directive == .defaultIfMissing {
                guard !propertyType.text.hasSuffix("?") else {
                    throw GeneratorError(
                        "\(name) is optional, so a missing field must mean nil", at: member.keyword.location)
                }
                guard let value else {
                    throw GeneratorError("\(name) needs a default value", at: member.keyword.location)
                }
                property.fallback = value.source
            }
            type.properties.append(property)
        }
    }

    /// Those in the first parentheses, each written as `label name: Type`, `name: Type` or `Type`.
    private func parameters(in tokens: Tokens, of statement: Statement, in scope: String) -> [Field] {
        let list = tokens.first { $0.text == "(" }?.contents ?? []
        return list[...].listItems.map { item in
            let names = item.after(":") == nil ? [] : item.before(":").map(\.text)
            let type = typeName((item.after(":") ?? item).before("="), in: scope, of: statement)
            let isToken = names == ["for"] && type.text.hasSuffix("Token")
            let name = names.last.map { statement.directive?.newName(for: $0) ?? (isToken ? "token" : $0) }
            return Field(name: name, label: names.first == "_" ? nil : names.first, type: type)
        }
    }

    /// The part of a default value that shows its type: `Tier` in `Tier.kept`, and `Views` in `Views()`.
    private func typeTokens(of value: Tokens) -> Tokens {
        if value.last?.text == "(" { return value.dropLast() }
        return value.count > 2 ? value.dropLast(2) : value
    }

    private func typeName(_ tokens: Tokens?, in scope: String, of statement: Statement) -> TypeName {
        var text = tokens?.source ?? ""
        if text == "true" || text == "false" { text = "Bool" }
        if text.first?.isNumber == true { text = "Int" }
        if text.first == "\"" { text = "String" }
        return TypeName(text: text, scope: scope, location: statement.keyword.location)
    }
}

extension Token {
    fileprivate var isObserverBlock: Bool {
        text == "{" && ["willSet", "didSet"].contains(contents.first?.text)
    }

    fileprivate var isAccessorBlock: Bool { text == "{" && !isObserverBlock }
}
