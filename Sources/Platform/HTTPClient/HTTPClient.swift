import Files
import Threading

/// The one way out of the server: with time-outs, size caps, retries, rate limits and the guard on users' addresses.
public struct HTTPClient: Sendable {
    private let userAgent: String
    private let allowsPrivateAddresses: Bool
    private let threads = BlockingPool(name: "fetching", threads: 16)

    /// `allowsPrivateAddresses` lifts the guard.
    public init(userAgent: String, allowsPrivateAddresses: Bool) {
        self.userAgent = userAgent
        self.allowsPrivateAddresses = allowsPrivateAddresses
    }

    /// Returns the answer whatever its status. Throws a `FetchError` if there is none.
    public func send(_ fetch: Fetch) async throws -> Fetched {
        try await retrying(fetch) { transfer in
            var body: [UInt8] = []
            var answer = try transfer.perform { bytes, _ in body += bytes }
            answer.body = body
            return answer
        }
    }

    /// Writes the answer's body to a file, reporting the bytes so far.
    public func download(
        _ fetch: Fetch, to path: FilePath, report: @escaping @Sendable (Int64) -> Void
    ) async throws -> Fetched {
        try await retrying(fetch) { transfer in
            try path.write([])
            return try transfer.perform { bytes, offset in
                try path.write(bytes, at: offset)
                report(offset + Int64(bytes.count))
            }
        }
    }

    private func retrying(
        _ fetch: Fetch, _ attempt: @escaping @Sendable (Transfer) throws -> Fetched
    ) async throws -> Fetched {
        let isGuarded = fetch.origin == .user && !allowsPrivateAddresses
        var attempts = 0
        while true {
            try await fetch.rateLimit?.waitForTurn()
            let outcome = await Result(awaiting: {
                try await threads.runCancellable { _, cancellation in
                    try attempt(
                        Transfer(fetch, as: userAgent, isGuarded: isGuarded, cancellation: cancellation))
                }
            })
            attempts += 1
            guard attempts < fetch.attempts,
                let pause = Retry.pause(after: outcome, attempts: attempts, limit: fetch.pauseLimit)
            else {
                return try outcome.get()
            }
            try await Task.sleep(for: pause)
        }
    }
}
