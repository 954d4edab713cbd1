import Cryptography
import EarshotAPI
import EarshotModel
import Foundation
import Networking
import Text

/// Scrobbling and biographies, with the owner's API key.
public struct LastFM: ServiceClient {
    /// An error in Last.fm's own form, which may come with any HTTP status.
    struct Refusal: Error {
        enum Code: Int {
            case authenticationFailed = 4
            /// Also for an artist that it does not know.
            case invalidParameters = 6
            case invalidResource = 7
            case operationFailed = 8
            case invalidSession = 9
            case invalidKey = 10
            case offline = 11
            case invalidSignature = 13
            case tokenNotApproved = 14
            case tokenExpired = 15
            case temporarilyUnavailable = 16
            case suspendedKey = 26
            case rateLimited = 29
        }

        let code: Code?
        let message: String
    }

    public static let service = OutsideService.lastFM
    public static let usualAddress = "https://ws.audioscrobbler.com"
    static let path = "2.0/"

    let key: String
    let api: ServiceEndpoints
    /// With a rate limit of its own, so that an app that asks about every artist does not hold up scrobbling.
    let catalog: ServiceEndpoints
    private let secret: String

    public init(_ setup: ServiceSetup, http: HTTPClient) throws {
        guard let key = setup.clientID, let secret = setup.secret else { throw APIError(.lastFMKeysNeeded) }
        self.key = key
        self.secret = secret
        api = try ServiceEndpoints(setup, usually: Self.usualAddress, onePer: .milliseconds(250), http: http)
        catalog = try ServiceEndpoints(
            setup, usually: Self.usualAddress, onePer: .milliseconds(250), http: http)
    }

    /// Only a signed request shows that the secret is right.
    public func test() async throws {
        _ = try await requestApproval()
        do {
            _ = try await page(of: .name("Cher"), in: .en, isUnhurried: false)
        } catch let refusal as Refusal {
            throw refusal.explained
        }
    }

    /// The signature covers the fields in the ASCII order of their names, so `artist[10]` precedes `artist[1]`.
    func signedRequest(_ method: String, _ parameters: [String: String] = [:]) throws -> Fetch {
        var named = parameters
        named["method"] = method
        named["api_key"] = key
        let fields = named.sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
        let signedText = fields.map { $0.key + $0.value }.joined() + secret
        guard let signature = MD5.hex(of: signedText) else {
            throw APIError(
                .serviceRefused(service: api.name, cause: .quoted(text: "this system forbids MD5")))
        }
        var fetch = api.fetch(Self.path)
        fetch.post(fields: fields + [("api_sig", signature), ("format", "json")])
        return fetch
    }

    /// Throws a `Refusal` or an `APIError`. Neither repeats `token`.
    func send<Reply: Decodable>(_ fetch: Fetch, hiding token: String? = nil) async throws -> Reply {
        let answer = try await api.http.ask(api.name, fetch)
        if let failure = try? JSONDecoder().decode(Failure.self, from: Data(answer.body)) {
            throw Refusal(
                code: Refusal.Code(rawValue: failure.error),
                message: answer.explanation(hiding: token) ?? "Error \(failure.error)")
        }
        guard let reply: Reply = try answer.reply(from: api.name, hiding: token) else {
            throw APIError(.serviceDown(service: api.name, cause: answer.failureCause(hiding: token)))
        }
        return reply
    }

    private struct Failure: Decodable {
        let error: Int
    }
}

extension LastFM.Refusal {
    var explained: APIError {
        let name = LastFM.service.name
        return switch code {
        case .invalidKey, .invalidSignature: APIError(.lastFMKeysInvalid)
        case .tokenNotApproved: APIError(.lastFMNotApproved)
        case .tokenExpired: APIError(.lastFMApprovalExpired)
        case .rateLimited: APIError(.serviceBusy(service: name, serviceMessage: message))
        case .operationFailed, .offline, .temporarilyUnavailable:
            APIError(.serviceDown(service: name, cause: .quoted(text: message)))
        default: APIError(.serviceRefused(service: name, cause: .quoted(text: message)))
        }
    }
}
