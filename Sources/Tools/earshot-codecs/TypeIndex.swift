/// All the declared types, by name. It works out what a name refers to, and what form that has in JSON.
struct TypeIndex {
    /// What a `TypeName` turns out to be.
    indirect enum Resolved {
        /// One with a codec of its own in the core, and its `Schema` as an expression.
        case scalar(schema: String)
        case array(Resolved)
        case optional(Resolved)
        case declared(TypeDeclaration)
    }

    /// How a declared type is written in JSON.
    enum Form {
        case record
        case namedCases
        case union
        case represented(by: TypeName)
    }

    private static let scalarSchemas = [
        "Bool": ".boolean", "ID": ".string", "Int": ".integer()", "Int64": ".integer()", "String": ".string",
    ]

    /// A type's own declaration, and its extensions.
    private var declarations: [String: [TypeDeclaration]] = [:]

    mutating func add(_ types: [TypeDeclaration]) {
        for type in types { declarations[type.name, default: []].append(type) }
    }

    /// Sorted by name, so that the same sources always give the same code.
    func types(conformingTo name: String) -> [TypeDeclaration] {
        declarations.keys.sorted().compactMap(type(named:)).filter { $0.conformances.contains(name) }
    }

    /// Those that conform to the protocol, and all that they hold.
    func types(reachedFrom protocolName: String) throws -> [TypeDeclaration] {
        var reached: [TypeDeclaration] = []
        var seen: Set<String> = []
        var waiting = types(conformingTo: protocolName).map(Resolved.declared)
        while let next = waiting.popLast() {
            switch next {
            case .scalar:
                break
            case .array(let inner), .optional(let inner):
                waiting.append(inner)
            case .declared(let type):
                guard seen.insert(type.name).inserted else { continue }
                reached.append(type)
                try FieldChecker(index: self).check(type)
                waiting += try parts(of: type).map(resolve)
            }
        }
        return reached
    }

    func resolve(_ name: TypeName) throws -> Resolved {
        if name.text.hasSuffix("?") {
            return .optional(try resolve(name.replacingText(with: name.text.dropLast())))
        }
        if name.text.hasPrefix("[") {
            return .array(try resolve(name.replacingText(with: name.text.dropFirst().dropLast())))
        }
        let base = String(name.text.prefix { $0 != "<" })
        if let schema = Self.scalarSchemas[base] { return .scalar(schema: schema) }

        // The innermost scope that has such a type decides.
        let scopes = name.scope.split(separator: ".").map(String.init)
        for depth in (0...scopes.count).reversed() {
            let qualified = (scopes[..<depth] + [base]).joined(separator: ".")
            guard let type = type(named: qualified) else { continue }
            if case .alias(let target) = type.kind { return try resolve(target) }
            return .declared(type)
        }
        throw GeneratorError(
            "\"\(name.text)\" has no JSON form. Name a type that has one, or add \"// codec: ignore\".",
            at: name.location)
    }

    func form(of type: TypeDeclaration) throws -> Form {
        if let representation = type.representation { return .represented(by: representation) }
        switch type.kind {
        case .structure: return .record
        case .enumeration: return type.conformances.contains("NamedCases") ? .namedCases : .union
        case .alias, .typeExtension:
            throw GeneratorError("\(type.name) needs a representation to have a JSON form", at: type.location)
        }
    }

    /// The fields that a value with no name adds to its case's object.
    func inlinedProperties(of name: TypeName) throws -> [Field] {
        guard case .declared(let type) = try resolve(name), case .structure = type.kind else {
            throw GeneratorError("only a struct can be inlined", at: name.location)
        }
        return try type.representation.map(inlinedProperties) ?? type.properties
    }

    private func parts(of type: TypeDeclaration) throws -> [TypeName] {
        switch try form(of: type) {
        case .record: return type.properties.map(\.type)
        case .namedCases: return []
        case .represented(let representation): return [representation]
        case .union: return type.cases.flatMap(\.values).map(\.type)
        }
    }

    /// Its declaration, with what its extensions add.
    private func type(named name: String) -> TypeDeclaration? {
        let all = declarations[name] ?? []
        let own = all.first { if case .typeExtension = $0.kind { false } else { true } }
        let represented = all.first { $0.representation != nil }
        guard var type = own ?? represented ?? all.first else { return nil }
        type.conformances = all.flatMap(\.conformances)
        type.hasVersion = all.contains(where: \.hasVersion)
        type.representation = represented?.representation
        return type
    }
}
