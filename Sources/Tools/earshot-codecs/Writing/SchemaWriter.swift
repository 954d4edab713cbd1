/// Writes `BridgeSchemas`, which describes the JSON of the bridge for TypeScript and for tests.
struct SchemaWriter {
    let index: TypeIndex

    /// A constant for each record and union that those protocols reach, and `roots` for their own types.
    func schemas(of protocolNames: [String]) throws -> String {
        var constants: [String: String] = [:]
        for type in try protocolNames.flatMap(index.types(reachedFrom:)) {
            if let definition = try definition(of: type) { constants[constantName(of: type)] = definition }
        }
        let roots = protocolNames.flatMap(index.types(conformingTo:)).map(constantName)
        let lines = constants.map { "static let \($0.key): Schema = \($0.value)" }.sorted()
        return block("enum BridgeSchemas", ["static let roots: [Schema] = \(list(roots))"] + lines)
    }

    private func definition(of type: TypeDeclaration) throws -> String? {
        switch try index.form(of: type) {
        case .namedCases, .represented:
            return nil
        case .record:
            let version = type.hasVersion ? [field("version", schema: ".integer()")] : []
            return ".record(\(record(type.schemaName, version + (try fields(type.properties)))))"
        case .union:
            let variants = try type.cases.map { record($0.name, try fields($0.values)) }
            return ".union(name: \(quoted(type.schemaName)), variants: \(list(variants)))"
        }
    }

    private func fields(_ all: [Field]) throws -> [String] {
        try all.flatMap { one in
            guard let name = one.name else { return try fields(index.inlinedProperties(of: one.type)) }
            return [field(name, schema: try reference(to: index.resolve(one.type)))]
        }
    }

    private func reference(to resolved: TypeIndex.Resolved) throws -> String {
        switch resolved {
        case .scalar(let schema): schema
        case .array(let element): ".array(\(try reference(to: element)))"
        case .optional(let wrapped): ".optional(\(try reference(to: wrapped)))"
        case .declared(let type):
            switch try index.form(of: type) {
            case .namedCases: "\(type.name).schema"
            case .represented(let other): try reference(to: index.resolve(other))
            case .record, .union: constantName(of: type)
            }
        }
    }

    private func constantName(of type: TypeDeclaration) -> String {
        type.schemaName.prefix(1).lowercased() + type.schemaName.dropFirst()
    }

    private func record(_ name: String, _ fields: [String]) -> String {
        "Schema.Record(name: \(quoted(name)), fields: \(list(fields)))"
    }

    private func field(_ name: String, schema: String) -> String {
        "Schema.Field(name: \(quoted(name)), schema: \(schema))"
    }

    private func list(_ elements: [String]) -> String {
        "[\(elements.joined(separator: ", "))]"
    }
}
