import Accounts
import EarshotAPI
import HTTPServer
import Library

/// Answers `/rest/NAME` and `/rest/NAME.view`, by GET or by a posted form, in XML or JSON.
struct SubsonicRouter: Sendable {
    /// A request from a user who has signed in.
    struct Call: Sendable {
        let arguments: Arguments
        /// Within the music folder that the request names, if it names one.
        let viewer: Viewer
    }

    private typealias Handler = @Sendable (Arguments, Request) async throws -> Response

    private static let protocolVersion = "1.16.1"
    private static let extensions = ["formPost", "songLyrics"]

    let services: Services
    private var handlers: [String: Handler] = [:]

    init(services: Services) {
        self.services = services
        handlers["getOpenSubsonicExtensions"] = { arguments, _ in
            let extensions = Self.extensions.map { ["name": $0, "versions": [1]] as Element }
            return try Self.reply(["openSubsonicExtensions": extensions], to: arguments)
        }
        addSystemRoutes()
        addBrowsingRoutes()
        addListRoutes()
        addMediaRoutes()
        addListeningRoutes()
    }

    /// `nil` if the request is not for this protocol. Only the server's own faults are thrown.
    func respond(to request: Request) async throws -> Response? {
        guard request.target.segments.count == 2, request.target.segments[0] == "rest" else { return nil }
        let (last, arguments) = (request.target.segments[1], Arguments(request))
        do {
            guard let handler = handlers[last.hasSuffix(".view") ? String(last.dropLast(5)) : last] else {
                throw SubsonicError(.notFound, "This server does not have that part of OpenSubsonic.")
            }
            return try await handler(arguments, request)
        } catch let error as APIError {
            return try Self.reply(with: SubsonicError(error), to: arguments)
        } catch let error as SubsonicError {
            return try Self.reply(with: error, to: arguments)
        }
    }

    mutating func add(_ name: String, responder: @escaping @Sendable (Call) async throws -> Response) {
        handlers[name] = { [signIn = services.accounts.appSignIn] arguments, request in
            let viewer = try await Self.viewer(of: arguments, from: request.clientAddress, signIn: signIn)
            let folder = try arguments.number("musicFolderId")
            return try await responder(
                Call(arguments: arguments, viewer: folder.map { viewer.within(root: Int64($0)) } ?? viewer))
        }
    }

    mutating func add(_ name: String, handler: @escaping @Sendable (Call) async throws -> Element) {
        add(name, responder: { try Self.reply(await handler($0), to: $0.arguments) })
    }

    /// For a reply that is read from the library.
    mutating func read(
        _ name: String, _ body: @escaping @Sendable (Arguments, CatalogReader) throws -> Element
    ) {
        add(
            name,
            handler: { [catalog = services.catalog] call in
                try await catalog.read(for: call.viewer) { try body(call.arguments, $0) }
            })
    }

    /// For a change, whose reply is empty.
    mutating func write(_ name: String, _ body: @escaping @Sendable (Arguments, CatalogEditor) throws -> Void)
    {
        add(
            name,
            handler: { [catalog = services.catalog] call in
                try await catalog.write(for: call.viewer) { try body(call.arguments, $0) }
                return [:]
            })
    }

    private static func viewer(
        of arguments: Arguments, from address: String, signIn: AppSignIn
    ) async throws -> Viewer {
        let wayOut = "Make an app password under You in Earshot, and use that."
        guard arguments["apiKey"] == nil else {
            throw SubsonicError(
                arguments["u"] == nil ? .mechanismNotSupported : .conflictingMechanisms,
                "This server has no API keys. \(wayOut)")
        }
        let (name, proof) = try (arguments.required("u"), arguments.proof())
        if let viewer = try await signIn.viewer(named: name, proof: proof, from: address) { return viewer }
        guard case .token = proof else {
            throw SubsonicError(.wrongCredentials, "The username or the password is wrong.")
        }
        throw SubsonicError(
            .wrongCredentials,
            "The username or the password is wrong. This app cannot use the account's own. \(wayOut)")
    }

    private static func reply(with error: SubsonicError, to arguments: Arguments) throws -> Response {
        try reply(
            ["error": ["code": error.code.rawValue, "message": error.message] as Element], status: "failed",
            to: arguments)
    }

    private static func reply(
        _ content: Element, status: String = "ok", to arguments: Arguments
    ) throws -> Response {
        let envelope: Element =
            [
                "status": status, "version": protocolVersion, "type": API.appName.lowercased(),
                "serverVersion": API.version, "openSubsonic": true,
            ]
            + content
        if arguments["f"] == "json" { return try Response(json: ["subsonic-response": envelope.field]) }

        var xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        (["xmlns": "http://subsonic.org/restapi"] + envelope).field.writeXML(
            named: "subsonic-response", to: &xml)
        return Response(bytes: Array(xml.utf8), type: "text/xml; charset=utf-8")
    }
}
