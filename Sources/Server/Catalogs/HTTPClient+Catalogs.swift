import EarshotAPI
import Foundation
import HTTPClient
import Text

extension HTTPClient {
    /// Asks a catalog while someone waits for the answer. `nil` if it has no such thing. Throws an `APIError`.
    func consult<Reply: Decodable>(_ name: String, _ request: Fetch) async throws -> Reply? {
        var fetch = request
        fetch.headers["User-Agent"] = "\(API.appName)/\(API.version) (a self-hosted music server)"
        fetch.headers["Accept"] = "application/json"
        (fetch.timeLimit, fetch.pauseLimit) = (.seconds(15), .seconds(5))

        let answer: Fetched
        do {
            answer = try await send(fetch)
        } catch FetchError.tooManyWaiting {
            throw APIError(busy: name)
        } catch let error as FetchError {
            throw APIError(down: name, because: error.description)
        }
        switch answer.status {
        case 404: return nil
        case 429, 503: throw APIError(busy: name)
        case 400..<500: throw APIError(.serviceRefused, answer.refusal(by: name).message)
        case 200..<300: break
        default: throw APIError(down: name, because: "HTTP \(answer.status)")
        }
        do {
            return try JSONDecoder().decode(Reply.self, from: Data(answer.body))
        } catch {
            throw APIError(down: name, because: "its answer makes no sense")
        }
    }

    /// The same for a search, which a catalog that is there always answers.
    func search<Reply: Decodable>(_ name: String, _ fetch: Fetch) async throws -> Reply {
        guard let reply: Reply = try await consult(name, fetch) else {
            throw APIError(down: name, because: "HTTP 404")
        }
        return reply
    }
}

extension APIError {
    fileprivate init(busy name: String) {
        self.init(.serviceBusy, "\(name) is busy. Try again in a moment.")
    }

    fileprivate init(down name: String, because cause: String) {
        self.init(
            .serviceDown, "\(name) cannot be reached (\(cause)). Try again later, or check its address.")
    }
}
