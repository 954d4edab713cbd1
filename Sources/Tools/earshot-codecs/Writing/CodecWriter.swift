/// Writes conformances to the core's `JSONDecodable` and `JSONEncodable`.
struct CodecWriter {
    let index: TypeIndex

    func decoder(for type: TypeDeclaration) throws -> String {
        let header = "extension \(type.spelling): JSONDecodable"
        let body: [String]
        switch try index.form(of: type) {
        case .namedCases: return "\(header) {}"
        case .record: body = decodingOfRecord(type)
        case .union: body = decodingOfUnion(type)
        case .represented(let other): body = ["try self.init(representation: \(other.text)(json: json))"]
        }
        return block(header, [block("package init(json: JSON) throws(JSONError)", body)])
    }

    func encoder(for type: TypeDeclaration) throws -> String {
        let header = "extension \(type.spelling): JSONEncodable"
        let body: [String]
        switch try index.form(of: type) {
        case .namedCases: return "\(header) {}"
        case .record: body = encodingOfRecord(type)
        case .union: body = encodingOfUnion(type)
        case .represented: body = ["representation.json"]
        }
        return block(header, [block("package var json: JSON", body)])
    }

    /// Calls the initialiser that takes the most properties, and then sets the others.
    private func decodingOfRecord(_ type: TypeDeclaration) -> [String] {
        func property(for parameter: Field) -> Field? {
            type.properties.first { $0.name == parameter.name }
        }
        let usable = type.initializers.filter { $0.allSatisfy { property(for: $0) != nil } }
        let parameters = usable.max { $0.count < $1.count } ?? type.properties
        let call = "self.init(\(arguments(parameters) { reading(property(for: $0) ?? $0) }))"

        var lines = ["let fields = try JSONObjectReader(json)"]
        if type.hasVersion { lines.append("try fields.checkVersion(isAtMost: Self.version)") }
        lines.append(parameters.isEmpty ? call : "try \(call)")
        for property in type.properties where !parameters.contains(where: { $0.name == property.name }) {
            lines.append("self.\(property.name ?? "") = try \(reading(property))")
        }
        return lines
    }

    private func decodingOfUnion(_ type: TypeDeclaration) -> [String] {
        var branches = type.cases.map {
            "case \(quoted($0.name)): self = \($0.construction(reading: reading))"
        }
        branches.append("default: throw .unknownCase(of: \(quoted(type.schemaName)))")
        return ["let fields = try JSONObjectReader(json)", block("switch try fields.caseName()", branches)]
    }

    private func reading(_ field: Field) -> String {
        guard let name = field.name else { return "\(field.type.text)(json: json)" }
        let fallback = field.fallback.map { ", default: \($0)" } ?? ""
        return "fields.read(\(quoted(name))\(fallback))"
    }

    private func encodingOfRecord(_ type: TypeDeclaration) -> [String] {
        var lines = type.properties.map { writing($0, from: "self.\($0.name ?? "")") }
        if type.hasVersion { lines.insert("fields.write(\"version\", Self.version)", at: 0) }
        return ["var fields = JSONObjectWriter()"] + lines + ["return fields.json"]
    }

    private func encodingOfUnion(_ type: TypeDeclaration) -> [String] {
        var branches: [String] = []
        for member in type.cases {
            branches.append("case \(member.pattern):")
            branches.append("    fields.write(\"type\", \(quoted(member.name)))")
            for (place, value) in member.values.enumerated() {
                branches.append("    " + writing(value, from: "value\(place)"))
            }
        }
        return ["var fields = JSONObjectWriter()", block("switch self", branches), "return fields.json"]
    }

    private func writing(_ field: Field, from value: String) -> String {
        guard let name = field.name else { return "fields.writeFields(of: \(value))" }
        return "fields.write(\(quoted(name)), \(value))"
    }
}
