import EarshotAPI
import Networking

extension Fetch {
    /// Returns the answer if it is a success, or says that nothing has changed. Otherwise throws an `APIError` that
    /// names the host, and no more of the address.
    public func explainingFailure(
        accepting accepted: Set<Int> = [304], _ send: () async throws -> Fetched
    ) async throws -> Fetched {
        do {
            let answer = try await send()
            guard answer.isSuccess || accepted.contains(answer.status) else {
                throw failure("HTTP \(answer.status)")
            }
            return answer
        } catch FetchError.privateAddress {
            throw APIError(
                .privateAddress,
                "\(address.host) is on a private network. To allow that, start Earshot with --allow-private-addresses."
            )
        } catch let error as FetchError {
            throw failure(error.description)
        }
    }

    public func failure(_ cause: String) -> APIError {
        APIError(
            .deadAddress,
            "Nothing can be fetched from \(address.host) (\(cause)). Check the address, or try again later.")
    }
}
