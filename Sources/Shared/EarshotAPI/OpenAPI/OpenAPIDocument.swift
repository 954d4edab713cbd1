import EarshotModel

/// The API described in OpenAPI 3.1, derived from the endpoints' declarations.
public struct OpenAPIDocument: Encodable, Sendable {
    private let root: JSONNode

    public init() throws {
        let errorSchema = try Schema(of: ErrorReply.self)
        let operations = try API.all.map {
            Operation(endpoint: $0, signature: try $0.signature(), errorSchema: errorSchema)
        }
        let paths = Dictionary(grouping: operations, by: \.endpoint.path).mapValues { operations in
            JSONNode(members: operations.map { ($0.endpoint.method.rawValue.lowercased(), $0.node) })
        }
        let declarations = errorSchema.declarations + operations.flatMap(\.signature.declarations)

        root = [
            "openapi": "3.1.0",
            "info": ["title": .text(API.appName), "version": .text(API.version)],
            "paths": .object(paths),
            "components": [
                "schemas": JSONNode(members: declarations.map { ($0.name ?? "", $0.definition) }),
                "securitySchemes": [
                    "bearer": ["type": "http", "scheme": "bearer"],
                    "shareToken": ["type": "http", "scheme": "bearer"],
                    "mediaToken": ["type": "apiKey", "in": "query", "name": .text(API.mediaTokenParameter)],
                ],
            ],
        ]
    }

    public func encode(to encoder: any Encoder) throws {
        try root.encode(to: encoder)
    }
}

private struct Operation {
    let endpoint: any AnyEndpoint
    let signature: Signature
    let errorSchema: Schema

    var node: JSONNode {
        [
            "operationId": .text(endpoint.name),
            "summary": .text(endpoint.summary),
            "x-access": .text(endpoint.access.rawValue),
            "security": security,
            "parameters": .list(signature.parameters.map(parameter)),
            "requestBody": signature.body.map { ["required": .flag(true), "content": Self.json($0)] },
            "responses": JSONNode(members: successes + failures),
        ]
    }

    private var security: JSONNode {
        switch endpoint.access {
        case .anyone: []
        case .media: [["bearer": []], ["mediaToken": []]]
        case .listener, .editor, .creator, .owner: [["bearer": []]]
        case .sharer: [["shareToken": []]]
        }
    }

    private func parameter(_ field: Schema.Field) -> JSONNode {
        let isInPath = endpoint.path.split(separator: "/").contains("{\(field.name)}")
        return [
            "name": .text(field.name), "in": .text(isInPath ? "path" : "query"),
            "required": .flag(field.isRequired), "schema": field.schema.reference,
        ]
    }

    private var successes: [(String, JSONNode?)] {
        switch signature.reply {
        case .nothing:
            return [("204", ["description": "Done."])]
        case .json(let schema):
            return [("200", ["description": "Done.", "content": Self.json(schema)])]
        case .events(let schema):
            let content: JSONNode = ["text/event-stream": ["schema": schema.reference]]
            return [
                (
                    "200",
                    ["description": "An event stream, with this as each event's data.", "content": content]
                )
            ]
        case .content(let mediaType):
            return [
                ("200", ["description": "The whole content.", "content": [mediaType: [:]]]),
                ("206", ["description": "The requested ranges."]),
                ("304", ["description": "The content still has that ETag."]),
            ]
        }
    }

    private var failures: [(String, JSONNode?)] {
        var codes = endpoint.errors + [.badRequest, .tooLarge, .serverFault, .cannotStore]
        if endpoint.access != .anyone { codes.append(.signInNeeded) }
        if endpoint.access == .owner { codes.append(.ownerOnly) }
        if [.editor, .creator, .sharer].contains(endpoint.access) { codes.append(.notAllowed) }
        if case .content = signature.reply { codes += [.preconditionFailed, .rangeNotSatisfiable] }

        return Dictionary(grouping: codes, by: \.status).map { status, codes in
            let description = codes.map(\.rawValue).joined(separator: ", ")
            return (String(status), ["description": .text(description), "content": Self.json(errorSchema)])
        }
    }

    private static func json(_ schema: Schema) -> JSONNode {
        ["application/json": ["schema": schema.reference]]
    }
}
