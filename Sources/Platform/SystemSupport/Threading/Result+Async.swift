extension Result where Failure == any Error {
    /// The outcome of asynchronous work, for code that must go on either way.
    public init(
        isolation: isolated (any Actor)? = #isolation, awaiting work: () async throws -> Success
    ) async {
        do {
            self = .success(try await work())
        } catch {
            self = .failure(error)
        }
    }
}
