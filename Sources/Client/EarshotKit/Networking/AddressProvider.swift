/// Says where a client's requests go.
protocol AddressProvider: Sendable {
    /// Throws a `ConnectionFailure` if there is nowhere that a token may be sent.
    func address() async throws -> ServerAddress
    /// A request to that address has failed.
    func doubt() async
}

/// One address, which the caller vouches for.
struct FixedAddress: AddressProvider {
    let fixed: ServerAddress

    func address() -> ServerAddress { fixed }
    func doubt() {}
}
