import Accounts
import EarshotAPI
import Library
import Networking

/// Answers `/rest/NAME` and `/rest/NAME.view`, by GET or by a posted form, in XML or JSON.
struct SubsonicRouter: Sendable {
    /// A request from a user who has signed in.
    struct Call: Sendable {
        let arguments: SubsonicArguments
        let viewer: Viewer
        let body: [UInt8]
    }

    private typealias Handler = @Sendable (SubsonicArguments, Request) async throws -> Response

    private static let extensions = [
        "apiKeyAuthentication", "formPost", "getPodcastEpisode", "indexBasedQueue", "playbackReport",
        "songLyrics",
        "topSongsByArtistId", "transcodeOffset", "transcoding",
    ]

    let services: Services
    private var handlers: [String: Handler] = [:]

    init(services: Services) {
        self.services = services
        handlers["getOpenSubsonicExtensions"] = { arguments, _ in
            let extensions: [Element] = Self.extensions.map { ["name": $0, "versions": [1]] }
            return try Response(["openSubsonicExtensions": extensions], for: arguments)
        }
        addSystemRoutes()
        addUserRoutes()
        addFolderRoutes()
        addBrowsingRoutes()
        addListRoutes()
        addMediaRoutes()
        addDownloadRoute()
        addTranscodingRoutes()
        addLyricsRoutes()
        addListeningRoutes()
        addPlaylistRoutes()
        addQueueAndBookmarkRoutes()
        addSuggestionRoutes()
        addStationRoutes()
        addPodcastRoutes()
    }

    /// `nil` if the request is not for this protocol. Only the server's own faults are thrown.
    func respond(to request: Request) async throws -> Response? {
        guard request.target.isSubsonic else { return nil }
        let last = request.target.segments[1]
        let arguments = SubsonicArguments(request)
        do {
            guard let handler = handlers[last.hasSuffix(".view") ? String(last.dropLast(5)) : last] else {
                throw SubsonicError(.notFound, "This server does not support that OpenSubsonic endpoint.")
            }
            try arguments.checkListLengths(isPosted: request.method == "POST")
            return try await handler(arguments, request)
        } catch let error as APIError {
            return try Response(SubsonicError(error), for: arguments)
        } catch let error as SubsonicError {
            return try Response(error, for: arguments)
        }
    }

    /// `nil` for what HTTP itself must say, as of a range.
    func respond(with refusal: Refusal, to target: RequestTarget) -> Response? {
        guard target.isSubsonic, case .bodyTooLarge = refusal else { return nil }
        return try? Response(SubsonicError(APIError(refusal)), for: SubsonicArguments(items: target.query))
    }

    /// For a reply that is not the protocol's own, such as audio.
    mutating func send(_ name: String, _ respond: @escaping @Sendable (Call) async throws -> Response) {
        handlers[name] = { [services] arguments, request in
            let viewer = try await services.accounts.appSignIn.viewer(
                of: arguments, in: request, under: services.plainHTTP)
            return try await respond(Call(arguments: arguments, viewer: viewer, body: request.body))
        }
    }

    /// `result` is the name under which the reply holds the answer.
    mutating func answer(
        _ name: String, as result: String, _ body: @escaping @Sendable (Call) async throws -> Element
    ) {
        send(name) { try Response([result: await body($0)], for: $0.arguments) }
    }

    /// For an answer that is read from the library.
    mutating func read(
        _ name: String, as result: String,
        _ body: @escaping @Sendable (SubsonicArguments, LibraryReader) throws -> Element
    ) {
        answer(name, as: result) { [musicLibrary = services.musicLibrary] call in
            try await musicLibrary.read(for: call.viewer) { try body(call.arguments, $0) }
        }
    }

    /// For work whose reply is empty.
    mutating func perform(_ name: String, _ body: @escaping @Sendable (Call) async throws -> Void) {
        send(name) { call in
            try await body(call)
            return try Response([:], for: call.arguments)
        }
    }

    /// For a change to what is the listener's own.
    mutating func write(
        _ name: String, announcing news: Set<ServerEvent.Kind> = [],
        _ body: @escaping @Sendable (SubsonicArguments, LibraryEditor) throws -> Void
    ) {
        perform(name) { [listening = services.listening] call in
            try await listening.edit(for: call.viewer, announcing: news) { try body(call.arguments, $0) }
        }
    }
}

extension RequestTarget {
    fileprivate var isSubsonic: Bool { segments.count == 2 && segments[0] == "rest" }
}
