import EarshotAPI
import Foundation
import Networking
import Synchronization
import SystemSupport

/// The token that the owner's id and secret earn. It is kept only in memory, and has no refresh token.
final class SpotifyToken: Sendable {
    private struct Grant: Decodable {
        enum CodingKeys: String, CodingKey {
            case token = "access_token"
            case seconds = "expires_in"
        }

        let token: String
        let seconds: Int
    }

    private let accounts: ServiceEndpoints
    private let credentials: String
    private let secret: String
    private let held = Mutex<(token: String, renewAt: ContinuousClock.Instant)?>(nil)
    private let renewal = SharedWork<Bool>()

    init(_ setup: ServiceSetup, http: HTTPClient) throws {
        guard let id = setup.clientID, let secret = setup.secret else {
            throw APIError(.spotifyKeysNeeded)
        }
        accounts = try ServiceEndpoints(
            setup, usually: "https://accounts.spotify.com", onePer: .milliseconds(50), http: http)
        credentials = Data("\(id):\(secret)".utf8).base64EncodedString()
        self.secret = secret
    }

    /// `refused` is one that Spotify has just turned down.
    func current(insteadOf refused: String? = nil) async throws -> String {
        if let (token, renewAt) = held.withLock({ $0 }), token != refused, .now < renewAt { return token }
        try await renewal.run(true) { try await self.renew() }
        return held.withLock { $0?.token ?? "" }
    }

    private func renew() async throws {
        var fetch = accounts.fetch("api/token")
        fetch.post(form: ["grant_type": "client_credentials"])
        fetch.headers["Authorization"] = "Basic \(credentials)"
        let answer = try await accounts.http.ask(accounts.name, fetch)
        guard ![400, 401].contains(answer.status) else {
            throw APIError(.spotifyKeysInvalid(serviceMessage: answer.explanation(hiding: secret)))
        }
        guard let grant: Grant = try answer.reply(from: accounts.name, hiding: secret) else {
            throw APIError(
                .serviceDown(service: accounts.name, cause: .httpStatus(status: 404, serviceMessage: nil)))
        }
        let life = Duration.seconds(min(max(grant.seconds, 0), 86_400))
        held.withLock { $0 = (grant.token, .now + life - min(life / 2, .seconds(60))) }
    }
}
