import EarshotModel

/// Writes schemas as TypeScript.
enum TypeScript {
    /// Two different shapes have one name. For the core, it means that a type is read and written differently.
    struct NameClash: Error, CustomStringConvertible {
        let name: String

        var description: String { "there are two different types named \(name)" }
    }

    /// One exported type for each name.
    static func declarations(_ schemas: [Schema]) throws(NameClash) -> String {
        var byName: [String: Schema] = [:]
        for schema in schemas {
            guard let name = schema.name else { continue }
            guard byName.updateValue(schema, forKey: name) ?? schema == schema else {
                throw NameClash(name: name)
            }
        }
        return byName.sorted { $0.key < $1.key }
            .map { "export type \($0.key) = \(definition(of: $0.value));\n" }
            .joined(separator: "\n")
    }

    static func reference(to schema: Schema) -> String {
        schema.name ?? definition(of: schema)
    }

    static func object(_ fields: [Schema.Field], tag: String? = nil) -> String {
        let members = fields.map { "\($0.name)\($0.isRequired ? "" : "?"): \(reference(to: $0.schema))" }
        let tagged = (tag.map { ["type: \"\($0)\""] } ?? []) + members
        return tagged.isEmpty ? "Record<never, never>" : "{ \(tagged.joined(separator: "; ")) }"
    }

    private static func definition(of schema: Schema) -> String {
        switch schema {
        case .string: "string"
        case .integer: "number"
        case .boolean: "boolean"
        case .array(let element): "\(reference(to: element))[]"
        case .optional(let wrapped): reference(to: wrapped)
        case .enumeration(_, let cases): cases.map { "\"\($0)\"" }.joined(separator: " | ")
        case .record(let record): object(record.fields)
        case .union(_, let variants): variants.map { "\n  | \(object($0.fields, tag: $0.name))" }.joined()
        }
    }
}
