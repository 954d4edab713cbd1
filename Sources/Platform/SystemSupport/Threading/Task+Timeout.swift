extension Task where Failure == any Error {
    /// `nil` if it is not done by then. It goes on either way.
    public func value(within limit: Duration) async throws -> Success? {
        let (outcomes, inlet) = AsyncStream.makeStream(of: Result<Success, any Error>?.self)
        let timer = Task<Void, any Error> {
            try await Task<Never, Never>.sleep(for: limit)
            inlet.yield(nil)
        }
        defer { timer.cancel() }
        Task<Void, Never> { inlet.yield(await result) }
        for await outcome in outcomes { return try outcome?.get() }
        throw _Concurrency.CancellationError()
    }
}
