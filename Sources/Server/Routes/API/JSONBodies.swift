import EarshotAPI
import Foundation
import Networking

extension Encodable {
    func json(sorted: Bool = false) throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.outputFormatting = sorted ? [.withoutEscapingSlashes, .sortedKeys] : .withoutEscapingSlashes
        return Array(try encoder.encode(self))
    }
}

extension Response {
    init(json value: some Encodable, status: Int = 200) throws {
        self.init(status: status, bytes: try value.json(), type: "application/json")
    }

    init(_ error: APIError) {
        do {
            try self.init(json: ErrorReply(error: error), status: error.code.status)
        } catch {
            self.init(status: 500)
        }
        headers["Retry-After"] = error.retryAfterSeconds.map(String.init)
        if status == 401 { headers["WWW-Authenticate"] = "Bearer" }
    }
}

extension Request {
    func decodedBody<Body: Decodable>() throws -> Body {
        do {
            return try JSONDecoder().decode(Body.self, from: Data(body))
        } catch DecodingError.keyNotFound(let key, _) {
            throw APIError(.badRequest, "The body needs a field named \"\(key.stringValue)\".")
        } catch DecodingError.typeMismatch(_, let context), DecodingError.valueNotFound(_, let context) {
            let field = context.codingPath.map(\.stringValue).joined(separator: ".")
            throw APIError(
                .badRequest,
                field.isEmpty
                    ? "The body must be a JSON object." : "The field \"\(field)\" has the wrong type.")
        } catch DecodingError.dataCorrupted(let context) where !context.codingPath.isEmpty {
            let field = context.codingPath.map(\.stringValue).joined(separator: ".")
            throw APIError(
                .badRequest, "The field \"\(field)\" has a value that \(API.openAPI.path) does not allow.")
        } catch {
            throw APIError(.badRequest, "The body is not valid JSON.")
        }
    }
}

extension APIError {
    init(_ refusal: Refusal) {
        switch refusal {
        case .malformedTarget:
            self.init(.badRequest, "The address must be percent-encoded UTF-8.")
        case .bodyTooLarge(let limit):
            self.init(.tooLarge, "The body may have at most \(limit) bytes.")
        case .preconditionFailed:
            self.init(.preconditionFailed, "The content no longer has the ETag in If-Match.")
        case .rangeNotSatisfiable:
            self.init(.rangeNotSatisfiable, "The range starts past the end. Content-Range gives the length.")
        }
    }
}
