import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Calls any endpoint of `API`, with the types that its declaration names.
///
/// A call throws an `APIError` if the server refuses, a `ConnectionFailure` if no Earshot server answers, and a
/// `CancellationError` if its task is cancelled.
public struct Client: Sendable {
    /// The longest reply that is read whole.
    public static let replyLimit = 64 * 1024 * 1024

    /// How long a server may be silent.
    public var timeout = Duration.milliseconds(Timings.requestTimeout)
    /// Whether a call that only reads is tried again, up to three times, when it breaks off.
    public var repeatsReads = true
    let addresses: any AddressProvider
    private let token: String?

    /// For one address, which is trusted with the token. `Servers` makes clients that check who answers.
    public init(address: ServerAddress, token: String? = nil) {
        self.init(addresses: FixedAddress(fixed: address), token: token)
    }

    init(addresses: any AddressProvider, token: String?) {
        self.addresses = addresses
        self.token = token
    }

    /// Calls an endpoint that answers with JSON, or with nothing.
    @discardableResult
    public func call<Parameters, Body, Reply: Decodable>(
        _ endpoint: Endpoint<Parameters, Body, Reply>, _ parameters: Parameters, body: Body
    ) async throws -> Reply {
        try await exchange(endpoint, parameters, body) { reply in
            let bytes = try await reply.collect(atMost: Self.replyLimit)
            return try Nothing() as? Reply ?? JSONDecoder().decode(Reply.self, from: bytes)
        }
    }

    /// Calls an endpoint that answers with a picture, a document or a short sound.
    public func data<Parameters, Reply: RawReply>(
        _ endpoint: Endpoint<Parameters, Nothing, Reply>, _ parameters: Parameters
    ) async throws -> Data {
        try await exchange(endpoint, parameters, Nothing()) { try await $0.collect(atMost: Self.replyLimit) }
    }

    /// An address that needs no header, for a player that fetches by itself. It works for a day or more.
    public func mediaURL<Parameters, Reply>(
        _ endpoint: Endpoint<Parameters, Nothing, Reply>, _ parameters: Parameters
    ) async throws -> URL {
        let token = try await call(API.mediaToken).token
        return try await endpoint.url(at: addresses.address(), parameters, mediaToken: token)
    }

    /// For a caller with a rule of its own for trying again.
    func once(timeout: Duration? = nil) -> Client {
        var client = self
        client.repeatsReads = false
        client.timeout = timeout ?? self.timeout
        return client
    }

    /// Makes a request, and has `read` take a successful reply.
    func exchange<Parameters, Body, Reply, Value>(
        _ endpoint: Endpoint<Parameters, Body, Reply>, _ parameters: Parameters, _ body: Body,
        headers: [String: String] = [:], read: (HTTPTransport.Reply) async throws -> Value
    ) async throws -> Value {
        var delays = (endpoint.method == .get && repeatsReads ? Backoff.schedule : [])[...]
        while true {
            let address = try await addresses.address()
            var request = try URLRequest(url: endpoint.url(at: address, parameters))
            request.timeoutInterval = timeout / .seconds(1)
            request.httpMethod = endpoint.method.rawValue
            request.allHTTPHeaderFields = headers
            request.setValue(token.map { "Bearer \($0)" }, forHTTPHeaderField: "Authorization")
            if !(body is Nothing) {
                request.httpBody = try JSONEncoder().encode(body)
                request.setValue("application/json", forHTTPHeaderField: "Content-Type")
            }
            do {
                return try await attempt(request, at: address, read: read)
            } catch let error where error is ConnectionFailure || (error as? APIError)?.code == .serverFault {
                guard let delay = delays.popFirst() else { throw error }
                try await Task.sleep(for: .milliseconds(delay))
            }
        }
    }

    private func attempt<Value>(
        _ request: URLRequest, at address: ServerAddress, read: (HTTPTransport.Reply) async throws -> Value
    ) async throws -> Value {
        do {
            let reply = try await HTTPTransport.send(request)
            guard (200..<300).contains(reply.head.statusCode) else {
                throw try await ErrorBody.error(in: reply)
            }
            return try await read(reply)
        } catch let refusal as APIError {
            throw refusal
        } catch {
            try Task.checkCancellation()
            await addresses.doubt()
            // What is not in Earshot's shape comes from a proxy or a captive portal.
            let problem = error is DecodingError ? .notEarshot : ConnectionProblem(error)
            throw ConnectionFailure(problem: problem, address: address)
        }
    }

}

/// An `ErrorReply`, whose code may be one that a later server has added.
private struct ErrorBody: Decodable {
    struct Summary: Decodable {
        let code: String
        let message: String
        let retryAfterSeconds: Int?
    }

    let error: Summary

    static func error(in reply: HTTPTransport.Reply) async throws -> any Error {
        let status = reply.head.statusCode
        // A reverse proxy says so when the server behind it is down.
        if (502...504).contains(status) { return URLError(.cannotConnectToHost) }
        let body = try await reply.collect(atMost: 1 << 20)
        let summary = try JSONDecoder().decode(Self.self, from: body).error
        guard APIError.Code(rawValue: summary.code) == nil else {
            return try JSONDecoder().decode(ErrorReply.self, from: body).error
        }
        let code: APIError.Code = status < 500 ? .badRequest : .serverFault
        return APIError(code, summary.message, retryAfterSeconds: summary.retryAfterSeconds)
    }
}
