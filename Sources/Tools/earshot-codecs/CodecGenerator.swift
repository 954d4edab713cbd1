import Foundation

/// Writes JSON codecs from Swift declarations, since Embedded Swift has no `Codable`.
///
/// Usage: `earshot-codecs TARGET OUTPUT MODULE=FILE…`, which `CodecPlugin` runs during the build.
///
/// A type gets a codec if a `StoredRecord`, a `BridgeMessage` or a `BridgeReply` holds it, however deeply.
///
/// | declaration | JSON |
/// |---|---|
/// | a struct | an object of its stored properties, but for the private ones and those that are `nil` |
/// | one with `static let version` | the same after a `version`, and a higher one is refused |
/// | a `NamedCases` enumeration | the name of the case |
/// | any other enumeration | an object whose `type` is the name of the case, with a field for each value |
/// | a type with `init(representation:)` or `var representation` | that of its representation |
///
/// A case's field is named by its label, or as in `case remove(_ entry: EntryID)` if it has none. The field of
/// `for: RequestToken` is `token`. A `Directive` makes an exception for one case or property.
@main
enum CodecGenerator {
    static func main() {
        do {
            try run(Array(CommandLine.arguments.dropFirst()))
        } catch {
            FileHandle.standardError.write(Data("\(error)\n".utf8))
            exit(1)
        }
    }

    private static func run(_ arguments: [String]) throws {
        guard arguments.count > 2 else {
            throw GeneratorError("usage: earshot-codecs TARGET OUTPUT MODULE=FILE…")
        }
        var index = TypeIndex()
        for argument in arguments.dropFirst(2) {
            let module = String(argument.prefix { $0 != "=" })
            let path = String(argument.dropFirst(module.count + 1))
            var tokenizer = Tokenizer(try Data(contentsOf: URL(fileURLWithPath: path)), path: path)
            index.add(try DeclarationParser(module: module).parse(tokenizer.tokens()))
        }
        let header = "// Generated from the Swift declarations by earshot-codecs. Do not edit."
        let blocks = [header] + (try code(for: arguments[0], from: index))
        let text = blocks.joined(separator: "\n\n") + "\n"
        try Data(text.utf8).write(to: URL(fileURLWithPath: arguments[1]))
    }

    /// Only the codecs of stored records go into the core, so that a native app does not compile the others.
    private static func code(for target: String, from index: TypeIndex) throws -> [String] {
        let codecs = CodecWriter(index: index)
        switch target {
        case "EarshotModel":
            return index.types(conformingTo: "DecodableUnion").map(CodableWriter.conformance)
        case "EarshotCore":
            let stored = try index.types(reachedFrom: "StoredRecord")
            return try ["import EarshotModel"] + stored.map(codecs.decoder) + stored.map(codecs.encoder)
        case "EarshotBridge":
            let stored = Set(try index.types(reachedFrom: "StoredRecord").map(\.name))
            let read = try index.types(reachedFrom: "BridgeMessage").filter { !stored.contains($0.name) }
            let written = try index.types(reachedFrom: "BridgeReply").filter { !stored.contains($0.name) }
            return try [imports] + read.map(codecs.decoder) + written.map(codecs.encoder)
        default:
            return [imports, try SchemaWriter(index: index).schemas(of: ["BridgeMessage", "BridgeReply"])]
        }
    }

    private static let imports = "import EarshotCore\nimport EarshotModel"
}
