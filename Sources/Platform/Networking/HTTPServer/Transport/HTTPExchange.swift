import Synchronization
import SystemSupport

/// One request and its response, from the request line until the last byte has gone.
///
/// libmicrohttpd calls `advance` on a network thread: once for the headers, once for each part of the
/// body, once at its end, and again after the responder's task has resumed the connection.
final class HTTPExchange: Sendable {
    /// What all the exchanges of one server share.
    final class Context: Sendable {
        let responder: any Responder
        let tls: TLSCredentials?
        let trustedProxies: [AddressRange]
        let kept = KeptConnections()
        let suspended = SuspendedConnections()
        let disk = BlockingPool(name: "disk", threads: 16)

        init(responder: any Responder, tls: TLSCredentials?, trustedProxies: [AddressRange]) {
            self.tls = tls
            self.responder = responder
            self.trustedProxies = trustedProxies
        }
    }

    private enum Phase {
        case awaitingHeaders
        case receiving(body: [UInt8])
        /// A response cannot be sent in mid-upload, so the rest of a body that is too large is skipped.
        case skipping(received: Int)
        case awaitingResponse
        case ready(Reply)
        case sending
    }

    private struct Reply {
        enum Content {
            case bytes(ArraySlice<UInt8>)
            case source(any BodySource)
            /// The system sends it, with no copy.
            case cachedFile(OpenFile, Range<Int64>)
        }

        let status: Int
        let headers: Headers
        let content: Content

        var isStream: Bool {
            if case .source(is StreamSource) = content { true } else { false }
        }
    }

    /// A longer part of a file may have left the memory before a slow client has had it all.
    private static let cachedLengthLimit = 1 << 20

    private let context: Context
    private let line: SuspendedConnections.Handle
    private let target: RequestTarget?
    private let phase = Mutex(Phase.awaitingHeaders)

    init(target: RequestTarget?, on connection: ClientConnection, context: Context) {
        self.context = context
        self.line = context.suspended.makeLine(on: connection)
        self.target = target
    }

    /// Returns false to drop the connection.
    func advance(method: String, upload: UnsafeRawBufferPointer) -> Bool {
        let limit = HTTPServer.bodyByteLimit
        return phase.withLock { phase in
            switch exchange(&phase, with: .sending) {
            case .awaitingHeaders:
                guard line.connection.declaredBodyLength <= limit else {
                    return refuse(.bodyTooLarge(limit: limit))
                }
                phase = .receiving(body: [])
            case .receiving(var body) where !upload.isEmpty:
                body += upload
                phase = body.count > limit ? .skipping(received: body.count) : .receiving(body: body)
            case .receiving(let body):
                guard let target else { return refuse(.malformedTarget) }
                phase = .awaitingResponse
                let request = Request(
                    method: method, target: target, headers: line.connection.headers, body: body,
                    clientAddress: line.connection.clientAddress, isSecure: line.connection.isSecure)
                return begin(request.resolved(trusting: context.trustedProxies))
            case .skipping(let received):
                guard !upload.isEmpty else { return refuse(.bodyTooLarge(limit: limit)) }
                phase = .skipping(received: received + upload.count)
                return received < 8 * limit
            case .ready(let reply):
                return send(reply)
            case .awaitingResponse, .sending:
                return false  // Resumed with no response: the server is stopping.
            }
            return true
        }
    }

    /// The response has gone, or the connection has.
    func finish() {
        context.suspended.cancelTask(of: line)
    }

    private func begin(_ request: Request) -> Bool {
        let isEncrypted = line.connection.isSecure
        guard context.suspended.suspend(line) else { return false }
        context.suspended.start(for: line) { [self] in
            let response = await context.responder.respond(to: request)
                .negotiated(for: request) { context.responder.respond(with: $0, to: request.target) }
            let reply = reply(for: response, isEncrypted: isEncrypted)
            phase.withLock { $0 = .ready(reply) }
            context.suspended.resume(line)

            switch (response.body, reply.content) {
            case (.stream(let stream), .source(let source as StreamSource)):
                await source.forward(stream, isPaced: response.isPaced)
            case (_, .source(let source as PieceSource)): await source.openDeferredFiles()
            default: break
            }
        }
        return true
    }

    private func refuse(_ refusal: Refusal) -> Bool {
        send(
            reply(
                for: context.responder.respond(with: refusal, to: target),
                isEncrypted: line.connection.isSecure))
    }

    private func reply(for response: Response, isEncrypted: Bool) -> Reply {
        Reply(
            status: response.status, headers: response.headers,
            content: content(for: response.body, isEncrypted: isEncrypted))
    }

    private func content(for body: Response.Body, isEncrypted: Bool) -> Reply.Content {
        switch body {
        case .stream:
            return .source(StreamSource(on: line, suspended: context.suspended))
        case .precompressed(let plain, _, _):
            return .bytes(plain[...])
        case .pieces(let pieces):
            if pieces.count <= 1, case .bytes(let bytes) = pieces.first ?? .bytes([]) { return .bytes(bytes) }
            if !isEncrypted, pieces.count == 1, case .file(let file, let range) = pieces[0],
                range.count <= Self.cachedLengthLimit, file.seemsCached(range)
            {
                return .cachedFile(file, range)
            }
            return .source(
                PieceSource(pieces, on: line, suspended: context.suspended, disk: context.disk))
        }
    }

    private func send(_ reply: Reply) -> Bool {
        var headers = reply.headers
        // A stream holds its connection for long, and leaves no further request to it.
        if reply.isStream { context.kept.remove(line.connection) }
        if reply.isStream || !context.kept.admit(line.connection) { headers["Connection"] = "close" }
        return switch reply.content {
        case .bytes(let bytes):
            line.connection.send(status: reply.status, headers: headers, bytes: bytes)
        case .cachedFile(let file, let range):
            line.connection.send(status: reply.status, headers: headers, file: file, range: range)
        case .source(let source):
            line.connection.send(status: reply.status, headers: headers, source: source)
        }
    }
}
