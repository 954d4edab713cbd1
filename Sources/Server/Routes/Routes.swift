import Accounts
import Artwork
import Console
import Database
import Discover
import EarshotAPI
import Events
import HTTPServer
import Jobs
import Library
import Listening
import Notifications
import Podcasts
import Search
import Settings
import Storage
import Streaming
import Studio
import Tidy

/// Everything that the routes call.
public struct Services: Sendable {
    let serverID: String
    let accounts: Accounts
    let catalog: Catalog
    let listening: Listening
    let podcasts: Podcasts
    let search: Search
    let covers: Covers
    let qrCodes: QRCodes
    let renditions: Renditions
    let studio: Studio
    let tidy: Tidy
    let discover: Discover
    let settings: Settings
    let notifier: Notifier
    let jobs: JobQueue
    let monitor: DataMonitor
    let plainHTTP: PlainHTTPPolicy
    let events: EventHub
    let log: Log

    public init(
        serverID: String, accounts: Accounts, catalog: Catalog, listening: Listening, podcasts: Podcasts,
        search: Search, covers: Covers, qrCodes: QRCodes, renditions: Renditions, studio: Studio, tidy: Tidy,
        discover: Discover, settings: Settings, notifier: Notifier,
        jobs: JobQueue, monitor: DataMonitor, plainHTTP: PlainHTTPPolicy, events: EventHub, log: Log
    ) {
        self.serverID = serverID
        self.accounts = accounts
        self.catalog = catalog
        self.listening = listening
        self.podcasts = podcasts
        self.search = search
        self.covers = covers
        self.qrCodes = qrCodes
        self.renditions = renditions
        self.studio = studio
        self.tidy = tidy
        self.discover = discover
        self.settings = settings
        self.notifier = notifier
        self.jobs = jobs
        self.monitor = monitor
        self.plainHTTP = plainHTTP
        self.events = events
        self.log = log
    }
}

/// Answers every request: with an endpoint of the API or of OpenSubsonic, a feed, a file of the web app, or an error.
public struct Routes: Responder {
    private let api: APIRouter
    private let subsonic: SubsonicRouter
    private let feeds: FeedRouter
    private let webApp: WebApp?
    private let guide: TrustGuide
    private let monitor: DataMonitor
    private let log: Log

    public init(services: Services, webApp: WebApp?, authority: TrustGuide.Authority? = nil) throws {
        var api = APIRouter(
            sessions: services.accounts.sessions, catalog: services.catalog, plainHTTP: services.plainHTTP)
        try api.addServerRoutes(services)
        api.addAccountRoutes(services)
        api.addLibraryRoutes(services)
        api.addAudioRoutes(services)
        api.addListeningRoutes(services)
        api.addPodcastRoutes(services)
        api.addSearchRoutes(services)
        api.addStudioRoutes(services)
        api.addTidyRoutes(services)
        api.addDiscoverRoutes(services)
        api.addOwnerRoutes(services)
        self.api = api
        self.subsonic = SubsonicRouter(services: services)
        self.feeds = FeedRouter(podcasts: services.podcasts)
        self.webApp = webApp
        self.guide = try TrustGuide(authority: authority, webApp: webApp)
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
                APIError(.serverFault, "The server's database is damaged. Its owner must restore a backup."))
        } catch {
            if !(error is CancellationError) { log.error("\(name): \(error)") }
            response = Response(
                APIError(storing: error) ?? APIError(.serverFault, "The server failed. Its log says why."))
        }
        log.debug("\(name) \(response.status) in \(Int(start.duration(to: .now) / .milliseconds(1))) ms")
        return Self.withCommonHeaders(response)
    }

    public func respond(with refusal: Refusal) -> Response {
        Self.withCommonHeaders(Response(APIError(refusal)))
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
            var response = Response(APIError(.wrongMethod, "This address takes only \(methods)."))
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
