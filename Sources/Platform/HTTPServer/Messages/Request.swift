/// A request that has arrived whole.
public struct Request: Sendable {
    /// As sent, such as `GET`.
    public let method: String
    public let target: RequestTarget
    public let headers: Headers
    public let body: [UInt8]
    /// The numeric address of the other end of the connection.
    public let clientAddress: String

    public init(
        method: String, target: RequestTarget, headers: Headers = [:], body: [UInt8] = [],
        clientAddress: String
    ) {
        self.method = method
        self.target = target
        self.headers = headers
        self.body = body
        self.clientAddress = clientAddress
    }

    /// Whether it only asks for a representation, and so may be conditional, ranged or cached.
    public var isRead: Bool { method == "GET" || method == "HEAD" }
}
