import EarshotAPI
import EarshotModel

/// Prints the web app's view of the API and of the core as one TypeScript module.
@main
enum Generator {
    static func main() throws {
        let endpoints = try API.all.map { (endpoint: $0, signature: try $0.signature()) }
        let schemas =
            try (BridgeSchemas.roots + [Schema(of: ErrorReply.self)]).flatMap(\.declarations)
            + endpoints.flatMap(\.signature.declarations)

        print("// Generated from the Swift declarations by earshot-typescript. Do not edit.\n")
        print(try TypeScript.declarations(schemas))
        print("export interface Endpoints {")
        for (endpoint, signature) in endpoints { print("  \(endpoint.name): \(type(of: signature));") }
        print("}\n\nexport const routes = {")
        for (endpoint, _) in endpoints {
            print(
                "  \(endpoint.name): { method: \"\(endpoint.method.rawValue)\", path: \"\(endpoint.path)\" },"
            )
        }
        print("} as const;\n")
        for (name, value) in Constants.all { print("export const \(name) = \(value);") }
    }

    private static func type(of signature: Signature) -> String {
        let reply =
            switch signature.reply {
            case .nothing: "undefined"
            case .json(let schema): TypeScript.reference(to: schema)
            case .content, .events: "never"
            }
        let body = signature.body.map(TypeScript.reference) ?? "undefined"
        return "{ parameters: \(TypeScript.object(signature.parameters)); body: \(body); reply: \(reply) }"
    }
}
