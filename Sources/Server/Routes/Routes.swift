import Database
import EarshotAPI
import Library
import Listening
import Networking
import ServerCore
import SystemSupport

/// Answers every request: with an endpoint of the API or of OpenSubsonic, a feed, a file of the web app, or an error.
public struct Routes: Responder {
    private let api: APIRouter
    private let subsonic: SubsonicRouter
    private let feeds: FeedRouter
    private let webApp: WebApp?
    private let guide: CertificatePage
    private let monitor: DataMonitor
    private let log: Log

    public init(services: Services, webApp: WebApp?, authority: CertificatePage.Authority? = nil) throws {
        var api = APIRouter(
            sessions: services.accounts.sessions, musicLibrary: services.musicLibrary,
            plainHTTP: services.plainHTTP)
        try api.addServerRoutes(services)
        api.addAccountRoutes(services)
        api.addLibraryRoutes(services)
        api.addListRoutes()
        api.addAudioRoutes(services)
        api.addListeningRoutes(services)
        api.addPodcastRoutes(services)
        api.addSearchRoutes(services)
        api.addStudioRoutes(services)
        api.addTidyRoutes(services)
        api.addDiscoverRoutes(services)
        api.addRadioRoutes(services)
        api.addImportRoutes(services)
        api.addOwnerRoutes(services)
        self.api = api
        self.subsonic = SubsonicRouter(services: services)
        self.feeds = FeedRouter(podcasts: services.podcasts)
        self.webApp = webApp
        self.guide = try CertificatePage(authority: authority, webApp: webApp)
        self.monitor = services.monitor
        self.log = services.log
    }

    public func respond(to request: Request) async -> Response {
        let start = ContinuousClock.now
        var name: String { "\(request.method) \(request.target.loggablePath)" }
        let response: Response
        do {
            response = try await route(request)
        } catch let error as APIError {
            response = Response(error)
        } catch let error as DatabaseError where error.isDamage {
            log.error("\(name): \(error)")
            await monitor.suspectDamage()
            response = Response(
                APIError(.databaseDamaged))
        } catch {
            if !(error is CancellationError) { log.error("\(name): \(error)") }
            response = Response(
                APIError(storing: error) ?? APIError(.internalError))
        }
        log.debug("\(name) \(response.status) in \(Int(start.duration(to: .now) / .milliseconds(1))) ms")
        return Self.withCommonHeaders(response)
    }

    public func respond(with refusal: Refusal, to target: RequestTarget?) -> Response {
        Self.withCommonHeaders(
            target.flatMap { subsonic.respond(with: refusal, to: $0) } ?? Response(APIError(refusal)))
    }

    private func route(_ request: Request) async throws -> Response {
        if request.method == "OPTIONS" { return Self.preflight }
        if let response = try await subsonic.respond(to: request) { return response }
        if let response = try await feeds.respond(to: request) { return response }
        if let response = guide.response(to: request) { return response }
        switch api.match(request) {
        case .found(let handler, let parameters):
            return try await handler(request, parameters)
        case .wrongMethod(let allowed):
            let methods = allowed.joined(separator: ", ")
            var response = Response(APIError(.wrongMethod, "This address accepts only \(methods)."))
            response.headers["Allow"] = methods
            return response
        case .notFound:
            if let file = webApp?.response(to: request) { return file }
            throw APIError(.notFound, "There is nothing at this address. \(API.openAPI.path) lists the API.")
        }
    }

    // Any origin may call the API. That is safe because no cookie, only a token, ever proves who is asking.

    private static let preflight = Response(
        status: 204,
        headers: [
            "Access-Control-Allow-Methods": "GET, HEAD, POST",
            "Access-Control-Allow-Headers":
                "Authorization, Content-Type, Range, If-Range, If-Match, If-None-Match",
            "Access-Control-Max-Age": "86400",
        ])

    private static func withCommonHeaders(_ response: Response) -> Response {
        var response = response
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Access-Control-Expose-Headers"] = "Accept-Ranges, Content-Range, ETag, Retry-After"
        response.headers["X-Content-Type-Options"] = "nosniff"
        if response.headers["Cache-Control"] == nil { response.headers["Cache-Control"] = "no-store" }
        return response
    }
}
