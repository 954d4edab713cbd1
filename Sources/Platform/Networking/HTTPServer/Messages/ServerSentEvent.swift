/// One message of a `text/event-stream`.
public enum ServerSentEvent: Sendable {
    case data(String)
    /// Ignored by the client. It keeps proxies from closing a quiet stream.
    case heartbeat

    var bytes: [UInt8] {
        guard case .data(let text) = self else { return Array(":\n\n".utf8) }
        let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r" || $0 == "\r\n" }
        return Array((lines.map { "data: \($0)\n" }.joined() + "\n").utf8)
    }
}

extension Response {
    /// An event stream that lasts as long as `produce`, which is cancelled when the client leaves.
    public static func events(
        _ produce: @escaping @Sendable (_ send: @escaping @Sendable (ServerSentEvent) -> Void) async -> Void
    ) -> Response {
        let stream = AsyncThrowingStream<[UInt8], any Error> { continuation in
            let producer = Task {
                await produce { continuation.yield($0.bytes) }
                continuation.finish()
            }
            continuation.onTermination = { _ in producer.cancel() }
        }
        let headers: Headers = [
            "Content-Type": "text/event-stream", "Cache-Control": "no-store", "X-Accel-Buffering": "no",
        ]
        return Response(headers: headers, body: .stream(stream))
    }
}
