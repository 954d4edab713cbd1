import Cryptography
import EarshotAPI
import EarshotModel
import Foundation
import Networking
import Text

/// Reads from someone's account on a Subsonic or OpenSubsonic server. Every call throws an `APIError`.
///
/// The password is only in memory, and goes in the body of each request, where no log sees it.
public struct SubsonicClient: Sendable {
    private typealias Fields = [(key: String, value: String)]

    private struct Status: Decodable {
        struct Failure: Decodable {
            let code: Int?
            let message: String?
        }

        let status: String
        let type: String?
        let error: Failure?
    }

    /// The protocol's codes for a method that this server lacks, that this user may not call, or that found nothing.
    private static let unavailableCodes: Set = [0, 20, 30, 50, 70]

    public let username: String
    /// What kind of server it says that it is, such as "navidrome".
    public private(set) var software: String?
    private let http: HTTPClient
    private let origin: Fetch.Origin
    private var site: WebAddress
    private var credentials: Fields = []

    public var host: String { site.host }

    /// Signs in.
    public init(_ account: SubsonicAccount, chosenBy origin: Fetch.Origin, http: HTTPClient) async throws {
        // People copy the address from their browser, where it goes on into the server's own app.
        let typed = account.address.tidied.replacing(/\/(app|rest)(\/.*|#.*)?$|[#?].*$/, with: "")
        site = try WebAddress(typed: typed, of: .server)
        username = account.username.tidied
        self.origin = origin
        self.http = http
        try await findServer()

        let salt = [UInt8].random(count: 8).hex
        let token: Fields = MD5.hex(of: account.password + salt).map { [("t", $0), ("s", salt)] } ?? []
        // A server that stores only a hash of the password cannot check a token.
        for proof in [token, [("p", "enc:" + Array(account.password.utf8).hex)]] {
            credentials = [("u", username)] + proof
            let answer = try await send(fetch("ping", []))
            let status: Status? = answer.content()
            if status?.status == "ok" { return }
            guard status != nil || answer.status == 401 else {
                throw APIError(.fetchFailed(host: host, cause: answer.failureCause()))
            }
        }
        throw APIError(.subsonicPasswordWrong(host: host))
    }

    /// `nil` if the server does not offer this method to this user.
    public func call(
        _ method: String, _ parameters: KeyValuePairs<String, String> = [:]
    ) async throws -> SubsonicReply? {
        let answer = try await send(fetch(method, Array(parameters)))
        guard let status: Status = answer.content() else {
            if [404, 405, 410, 501].contains(answer.status) { return nil }
            throw APIError(
                .fetchFailed(host: host, cause: answer.isSuccess ? .invalidResponse : answer.failureCause()))
        }
        if let failure = status.error {
            if Self.unavailableCodes.contains(failure.code ?? 0) { return nil }
            let words = failure.message?.asName ?? "\(failure.code ?? 0)"
            throw APIError(.serviceRefused(service: host, cause: .quoted(text: words)))
        }
        guard let reply: SubsonicReply = answer.content() else {
            throw APIError(.fetchFailed(host: host, cause: .invalidResponse))
        }
        return reply
    }

    /// Asks with no password, so that none goes to something else, and follows a redirect, which would lose a body.
    private mutating func findServer() async throws {
        var ping = Fetch(site.appending("rest/ping.view", query: ["f": "json"]), chosenBy: origin)
        ping.waitLimit = .seconds(15)
        let answer = try await send(ping)
        guard let status: Status = answer.content() else { throw APIError(.notASubsonicServer(host: host)) }
        let moved = answer.destination?.resolving("..") ?? site
        // The password goes only to the host that the listener has named, and never from HTTPS to HTTP.
        guard moved.host.lowercased() == host.lowercased(),
            moved.origin.hasPrefix("https:") || site.origin.hasPrefix("http:")
        else { throw APIError(.notASubsonicServer(host: host)) }
        site = moved.withCredentials(of: site)
        software = status.type?.lowercased()
    }

    private func fetch(_ method: String, _ parameters: Fields) -> Fetch {
        var fetch = Fetch(site.appending("rest/\(method).view"), chosenBy: origin)
        fetch.post(fields: credentials + [("v", "1.13.0"), ("c", API.appName), ("f", "json")] + parameters)
        fetch.timeLimit = .seconds(120)
        fetch.byteLimit = 128 << 20
        return fetch
    }

    private func send(_ fetch: Fetch) async throws -> Fetched {
        try await fetch.explainingFailure(accepting: Set(100..<600)) { try await http.send(fetch) }
    }
}

private struct Envelope<Content: Decodable>: Decodable {
    enum CodingKeys: String, CodingKey { case content = "subsonic-response" }

    let content: Content
}

extension Fetched {
    /// `nil` if it is no such reply of a Subsonic server.
    fileprivate func content<Content: Decodable>() -> Content? {
        try? JSONDecoder().decode(Envelope<Content>.self, from: Data(body)).content
    }
}
