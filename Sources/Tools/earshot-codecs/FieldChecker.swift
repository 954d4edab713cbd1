/// Refuses the fields for which a codec would compile, and then lose or misread a value.
struct FieldChecker {
    let index: TypeIndex

    func check(_ type: TypeDeclaration) throws {
        switch try index.form(of: type) {
        case .namedCases, .represented:
            break
        case .record:
            try checkNames(of: type.properties, besides: type.hasVersion ? ["version"] : [])
            try type.properties.forEach(checkInferredType)
        case .union:
            for member in type.cases {
                guard member.isInline || member.values.allSatisfy({ $0.name != nil }) else {
                    throw GeneratorError(
                        "each value of \(member.name) needs a name for its JSON field, as in (_ item: Item)",
                        at: member.location)
                }
                try checkNames(of: member.values, besides: ["type"])
            }
        }
    }

    private func checkNames(of fields: [Field], besides reserved: Set<String>) throws {
        var taken = reserved
        for field in fields {
            for name in try names(of: field) where !taken.insert(name).inserted {
                throw GeneratorError("two JSON fields would be named \(name)", at: field.type.location)
            }
        }
    }

    /// Its own name, or those of the struct that it inlines.
    private func names(of field: Field) throws -> [String] {
        if let name = field.name { return [name] }
        return try index.inlinedProperties(of: field.type).compactMap(\.name)
    }

    /// `Tier.kept` has the type `Tier` only if it is a case. A constant may have any type.
    private func checkInferredType(of property: Field) throws {
        guard let member = property.defaultMember else { return }
        if case .declared(let type) = try index.resolve(property.type),
            type.cases.contains(where: { $0.name == member })
        {
            return
        }
        throw GeneratorError("\(property.name ?? "") needs a type annotation", at: property.type.location)
    }
}
