import EarshotAPI
import EarshotModel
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
                throw failure(.httpStatus(status: answer.status, serviceMessage: nil))
            }
            return answer
        } catch FetchError.privateAddress {
            throw APIError(.privateAddress(host: address.host))
        } catch let error as FetchError {
            throw failure(error.failureCause)
        }
    }

    public func failure(_ cause: FailureCause) -> APIError {
        APIError(.fetchFailed(host: address.host, cause: cause))
    }
}
