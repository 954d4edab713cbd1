import Accounts
import EarshotAPI
import EarshotModel
import Library
import Networking

/// A request to one endpoint that has passed its access check, with its input decoded.
struct Call<Parameters: Sendable, Body: Sendable>: Sendable {
    let request: Request
    let parameters: Parameters
    let body: Body
    fileprivate let signedIn: DeviceSession?

    /// Throws on an endpoint that is open to anyone.
    var session: DeviceSession {
        get throws {
            guard let signedIn else { throw APIError.signInNeeded }
            return signedIn
        }
    }

    var viewer: Viewer {
        get throws { try session.viewer }
    }

    var userID: UserID {
        get throws { try viewer.user.id }
    }
}

/// Routes requests by the endpoints' declarations, which also decide who gets in, and which carry a password.
struct APIRouter: Sendable {
    typealias Handler = @Sendable (Request, _ pathParameters: [String: String]) async throws -> Response

    private var router = Router<Handler>()
    private let gate: AccessCheck
    private let musicLibrary: MusicLibrary
    private let plainHTTP: PlainHTTPPolicy

    init(sessions: Sessions, musicLibrary: MusicLibrary, plainHTTP: PlainHTTPPolicy) {
        self.gate = AccessCheck(sessions: sessions)
        self.musicLibrary = musicLibrary
        self.plainHTTP = plainHTTP
    }

    func match(_ request: Request) -> Router<Handler>.Match {
        router.match(request)
    }

    mutating func add<Parameters, Body, Reply: Encodable & Sendable>(
        _ endpoint: Endpoint<Parameters, Body, Reply>,
        handler: @escaping @Sendable (Call<Parameters, Body>) async throws -> Reply
    ) {
        route(endpoint) { try Response(json: await handler($0)) }
    }

    mutating func add<Parameters, Body>(
        _ endpoint: Endpoint<Parameters, Body, Nothing>,
        action: @escaping @Sendable (Call<Parameters, Body>) async throws -> Void
    ) {
        route(endpoint) { call in
            try await action(call)
            return Response(status: 204)
        }
    }

    mutating func add<Parameters, Body>(
        _ endpoint: Endpoint<Parameters, Body, some RawReply>,
        responder: @escaping @Sendable (Call<Parameters, Body>) async throws -> Response
    ) {
        route(endpoint, responder)
    }

    /// For a reply that is read from the library.
    mutating func read<Parameters, Reply: Encodable & Sendable>(
        _ endpoint: Endpoint<Parameters, Nothing, Reply>,
        _ body: @escaping @Sendable (Parameters, LibraryReader) throws -> Reply
    ) {
        add(endpoint) { [musicLibrary] call in
            try await musicLibrary.read(for: call.viewer) { try body(call.parameters, $0) }
        }
    }

    /// The same for a question that is too long for an address.
    mutating func query<Parameters, Body, Reply: Encodable & Sendable>(
        _ endpoint: Endpoint<Parameters, Body, Reply>,
        _ body: @escaping @Sendable (Parameters, Body, LibraryReader) throws -> Reply
    ) {
        add(endpoint) { [musicLibrary] call in
            try await musicLibrary.read(for: call.viewer) { try body(call.parameters, call.body, $0) }
        }
    }

    private mutating func route<Parameters, Body, Reply>(
        _ endpoint: Endpoint<Parameters, Body, Reply>,
        _ respond: @escaping @Sendable (Call<Parameters, Body>) async throws -> Response
    ) {
        router.add(endpoint.method.rawValue, endpoint.path) { [gate, plainHTTP] request, path in
            let session = try await gate.admit(request, to: endpoint.access)
            if endpoint.carriesPassword { try plainHTTP.requireSafeForPasswords(request) }
            let call = try Call(
                request: request, parameters: endpoint.parameters { path[$0] ?? request.target[$0] },
                body: Nothing() as? Body ?? request.decodedBody(), signedIn: session)
            return try await respond(call)
        }
    }
}
