import EarshotAPI
import Foundation
import Networking

extension HTTPClient {
    /// In the form that MusicBrainz and Wikimedia ask for.
    var serviceUserAgent: String {
        "\(API.appName)/\(API.version) "
            + (contact.text.map { "( \($0) )" } ?? "(a self-hosted music server)")
    }

    /// Asks a catalog, and returns its answer whatever the status. Throws an `APIError` if there is none.
    func ask(_ name: String, _ request: Fetch) async throws -> Fetched {
        var fetch = request
        fetch.headers["User-Agent"] = serviceUserAgent
        fetch.headers["Accept"] = fetch.headers["Accept"] ?? "application/json"
        fetch.timeLimit = fetch.waitLimit ?? .seconds(15)
        fetch.pauseLimit = .seconds(5)
        do {
            return try await send(fetch)
        } catch FetchError.tooManyWaiting {
            throw APIError(.serviceBusy(service: name, serviceMessage: nil))
        } catch let error as FetchError {
            throw APIError(.serviceDown(service: name, cause: error.failureCause))
        }
    }

    /// `nil` if it has no such thing.
    func consult<Reply: Decodable>(_ name: String, _ fetch: Fetch) async throws -> Reply? {
        try await ask(name, fetch).reply(from: name)
    }

    /// The same for a search, which a catalog that is there always answers.
    func search<Reply: Decodable>(_ name: String, _ fetch: Fetch) async throws -> Reply {
        let answer = try await ask(name, fetch)
        guard let reply: Reply = try answer.reply(from: name) else {
            throw APIError(.serviceDown(service: name, cause: answer.failureCause()))
        }
        return reply
    }
}

extension Fetched {
    /// `nil` for a 404. Throws an `APIError` that does not repeat `key`.
    func reply<Reply: Decodable>(from name: String, hiding key: String? = nil) throws -> Reply? {
        if status == 404 { return nil }
        guard isSuccess else {
            var error =
                switch status {
                case 429, 503: APIError(.serviceBusy(service: name, serviceMessage: explanation(hiding: key)))
                case 400..<500: APIError(.serviceRefused(service: name, cause: failureCause(hiding: key)))
                default: APIError(.serviceDown(service: name, cause: failureCause(hiding: key)))
                }
            error.serviceMessage = explanation(hiding: key)
            throw error
        }
        do {
            return try JSONDecoder().decode(Reply.self, from: Data(body))
        } catch {
            let words = isRefusal ? explanation(hiding: key) : nil
            throw APIError(
                .serviceDown(service: name, cause: words.map { .quoted(text: $0) } ?? .invalidResponse))
        }
    }
}
