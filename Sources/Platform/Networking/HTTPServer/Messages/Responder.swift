/// The application behind an `HTTPServer`.
public protocol Responder: Sendable {
    /// Runs as a task of its own, which is cancelled if the client leaves or the server stops.
    func respond(to request: Request) async -> Response
    /// Words a refusal of the server's, so that it has the shape of the application's own errors.
    func respond(with refusal: Refusal, to target: RequestTarget?) -> Response
}

/// Why the server itself turned a request down.
public enum Refusal: Equatable, Sendable {
    case malformedTarget
    case bodyTooLarge(limit: Int)
    case preconditionFailed
    case rangeNotSatisfiable
}
