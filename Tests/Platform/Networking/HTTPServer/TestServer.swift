import Networking

/// A real server on a free loopback port.
struct TestServer {
    private struct Handler: Responder {
        let handle: @Sendable (Request) async throws -> Response

        func respond(to request: Request) async -> Response {
            (try? await handle(request)) ?? Response(status: 500)
        }

        func respond(with refusal: Refusal, to _: RequestTarget?) -> Response {
            switch refusal {
            case .malformedTarget: Response(status: 400)
            case .preconditionFailed: Response(status: 412)
            case .bodyTooLarge: Response(status: 413)
            case .rangeNotSatisfiable: Response(status: 416)
            }
        }
    }

    let port: UInt16
    private let task: Task<Void, any Error>

    static func serving(
        _ handle: @escaping @Sendable (Request) async throws -> Response,
        test: (TestServer) async throws -> Void
    ) async throws {
        let socket = try ListeningSocket(host: "127.0.0.1", port: 0)
        let task = Task { try await HTTPServer(socket: socket, responder: Handler(handle: handle)).run() }
        defer { task.cancel() }
        let server = TestServer(port: socket.port, task: task)
        try await test(server)
        try await server.stop()
    }

    func connect() throws -> RawClient {
        try RawClient(port: port)
    }

    func stop() async throws {
        task.cancel()
        try await task.value
    }
}

extension Response {
    init(text: String) {
        self.init(bytes: Array(text.utf8), type: "text/plain")
    }
}
