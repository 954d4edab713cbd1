/// Finds the handler for a method and a path. `HEAD` finds the one for `GET`.
public struct Router<Handler: Sendable>: Sendable {
    public enum Match {
        case found(Handler, parameters: [String: String])
        case wrongMethod(allowed: [String])
        case notFound
    }

    private struct Route {
        let method: String
        let pattern: [Segment]
        let handler: Handler
    }

    private enum Segment {
        case literal(String)
        case parameter(String)
    }

    private var routes: [Route] = []

    public init() {}

    /// In `pattern`, `{name}` stands for any one segment. Of two routes that match, the first added wins.
    public mutating func add(_ method: String, _ pattern: String, _ handler: Handler) {
        let segments: [Segment] = pattern.split(separator: "/").map { segment in
            segment.hasPrefix("{")
                ? .parameter(String(segment.dropFirst().dropLast())) : .literal(String(segment))
        }
        routes.append(Route(method: method, pattern: segments, handler: handler))
    }

    public func match(_ request: Request) -> Match {
        let method = request.method == "HEAD" ? "GET" : request.method
        var allowed: [String] = []
        for route in routes {
            guard let parameters = Self.parameters(in: request.target.segments, for: route.pattern) else {
                continue
            }
            if route.method == method { return .found(route.handler, parameters: parameters) }
            allowed += route.method == "GET" ? ["GET", "HEAD"] : [route.method]
        }
        return allowed.isEmpty ? .notFound : .wrongMethod(allowed: allowed)
    }

    private static func parameters(in path: [String], for pattern: [Segment]) -> [String: String]? {
        guard path.count == pattern.count else { return nil }
        var parameters: [String: String] = [:]
        for (text, segment) in zip(path, pattern) {
            switch segment {
            case .literal(let literal): guard text == literal else { return nil }
            case .parameter(let name): parameters[name] = text
            }
        }
        return parameters
    }
}
