import EarshotAPI
import Foundation
import Networking

extension HTTPClient {
    /// Calls a service that the owner chose. Throws a `Trouble` about `name` if nothing answers.
    func call(_ name: String, _ fetch: Fetch) async throws -> Fetched {
        do {
            return try await send(fetch)
        } catch let error as FetchError {
            throw Trouble(.unreachable, name, cause: error.failureCause)
        }
    }
}

extension Fetch {
    /// A request to an OpenAI-compatible API.
    init(posting fields: [String: Any], to address: WebAddress, key: String?) throws {
        self.init(address, chosenBy: .owner)
        body = Array(try JSONSerialization.data(withJSONObject: fields, options: .sortedKeys))
        headers["Content-Type"] = "application/json"
        headers["Authorization"] = key.map { "Bearer \($0)" }
        attempts = 6
    }
}

extension Fetched {
    /// Throws a `Trouble`. Declaring that crashes Swift 6.3's optimiser, once this is inlined into async code.
    func decoded<Value: Decodable>(from name: String, hiding key: String? = nil) throws -> Value {
        guard !isRefusal else { throw refusal(by: name, hiding: key) }
        do {
            return try JSONDecoder().decode(Value.self, from: Data(body))
        } catch {
            throw Trouble(.unreachable, name, cause: .wrongService)
        }
    }

    /// With the service's own words, less any key that it repeats.
    func refusal(by name: String, hiding key: String? = nil) -> Trouble {
        Trouble(.refused, name, cause: failureCause(hiding: key))
    }
}
