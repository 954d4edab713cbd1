/// Makes a `DecodableUnion` of the model `Codable`, in the form that `CodecWriter` gives an enumeration.
/// The compiler's own conformance would have another.
enum CodableWriter {
    static func conformance(of type: TypeDeclaration) -> String {
        let names = type.cases.map { quoted($0.name) }.joined(separator: ", ")
        let members = [
            "public static var caseNames: [String] { [\(names)] }",
            block("public init(from decoder: any Decoder) throws", decoding(type)),
            block("public func encode(to encoder: any Encoder) throws", encoding(type)),
        ]
        return "#if !hasFeature(Embedded)\n\(block("extension \(type.name): Encodable", members))\n#endif"
    }

    private static func decoding(_ type: TypeDeclaration) -> [String] {
        var branches = type.cases.map { member in
            let construction = member.construction { value in
                "fields.\(value.isOptional ? "readIfPresent" : "read")(\(value.key))"
            }
            return "case \(quoted(member.name)): self = \(construction)"
        }
        branches.append("default: throw fields.unknownCase")
        return [
            "let fields = try decoder.container(keyedBy: UnionKey.self)",
            block("switch try fields.read(.type) as String", branches),
        ]
    }

    private static func encoding(_ type: TypeDeclaration) -> [String] {
        var branches: [String] = []
        for member in type.cases {
            branches.append("case \(member.pattern):")
            branches.append("    try fields.encode(\(quoted(member.name)), forKey: .type)")
            for (place, value) in member.values.enumerated() {
                let method = value.isOptional ? "encodeIfPresent" : "encode"
                branches.append("    try fields.\(method)(value\(place), forKey: \(value.key))")
            }
        }
        return ["var fields = encoder.container(keyedBy: UnionKey.self)", block("switch self", branches)]
    }
}

extension Field {
    fileprivate var isOptional: Bool { type.text.hasSuffix("?") }
    fileprivate var key: String { "UnionKey(stringValue: \(quoted(name ?? "")))" }
}
