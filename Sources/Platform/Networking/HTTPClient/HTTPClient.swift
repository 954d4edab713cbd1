import SystemSupport

/// The one way out of the server: with time-outs, size caps, retries, rate limits and the guard on users' addresses.
public struct HTTPClient: Sendable {
    /// How many requests run at once. Streams do not count.
    static let requestsPerHost = 16
    private static let requestLimit = 256

    /// It is sent only by a request that puts it in a header of its own.
    public let contact = OperatorContact()
    private let userAgent: String
    private let allowsPrivateAddresses: Bool
    private let threads = BlockingPool(name: "fetching", threads: requestLimit)
    private let hosts = HostLimit(perHost: requestsPerHost, total: requestLimit)
    /// Apart, because each may be taken for hours.
    private let streams = BlockingPool(name: "streams", threads: 192)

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

    /// Returns as soon as the body begins, which may have no end. It is tried once.
    public func open(_ fetch: Fetch) async throws -> ResponseStream {
        try await ResponseStream(on: streams) {
            Transfer(fetch, as: userAgent, isGuarded: isGuarded(fetch), isEndless: true, cancellation: $0)
        }
    }

    private func isGuarded(_ fetch: Fetch) -> Bool {
        fetch.origin == .user && !allowsPrivateAddresses
    }

    private func once(
        _ fetch: Fetch, by deadline: ContinuousClock.Instant,
        _ attempt: @escaping @Sendable (Transfer) throws -> Fetched
    ) async throws -> Fetched {
        try await threads.runCancellable { _, cancellation in
            var timed = fetch
            timed.timeLimit = min(fetch.timeLimit, deadline - .now)
            guard timed.timeLimit > .milliseconds(1) else { throw FetchError.timedOut }
            return try attempt(
                Transfer(timed, as: userAgent, isGuarded: isGuarded(fetch), cancellation: cancellation))
        }
    }

    private func retrying(
        _ fetch: Fetch, _ attempt: @escaping @Sendable (Transfer) throws -> Fetched
    ) async throws -> Fetched {
        let deadline = ContinuousClock.now + (fetch.waitLimit ?? .seconds(86_400))
        var attempts = 0
        while true {
            try await fetch.rateLimit?.waitForTurn()
            let outcome = await Result(awaiting: {
                try await hosts.run(for: fetch.address, startingBy: deadline) {
                    try await once(fetch, by: deadline, attempt)
                }
            })
            if case .success(let answer) = outcome, let hold = Retry.hold(after: answer) {
                fetch.rateLimit?.hold(for: hold)
            }
            attempts += 1
            // A last try needs a moment of its own.
            let limit = min(fetch.pauseLimit, deadline - .now - .milliseconds(500))
            guard attempts < min(fetch.attempts, Fetch.attemptLimit),
                let pause = Retry.pause(after: outcome, attempts: attempts, limit: limit)
            else {
                return try outcome.get()
            }
            try await Task.sleep(for: pause)
        }
    }
}
