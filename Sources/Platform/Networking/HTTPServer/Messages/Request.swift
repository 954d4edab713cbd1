/// A request that has arrived whole.
public struct Request: Sendable {
    /// As sent, such as `GET`.
    public let method: String
    public let target: RequestTarget
    public let headers: Headers
    public let body: [UInt8]
    /// The numeric address of the other end of the connection or, if that is a trusted proxy, of its client.
    public internal(set) var clientAddress: String
    /// Whether the client used HTTPS.
    public internal(set) var isSecure: Bool
    /// The host that the client asked for, with any port. The client chooses it, so it can be any text.
    public internal(set) var host: String?
    /// What a trusted proxy took off the front of the path.
    public internal(set) var pathPrefix = ""
    /// Whether `clientAddress` is only that of a proxy, which is not trusted or does not name its client.
    var isClientHidden: Bool
    /// Whether the other end of the connection is a trusted proxy.
    var isFromTrustedProxy = false

    public init(
        method: String, target: RequestTarget, headers: Headers = [:], body: [UInt8] = [],
        clientAddress: String, isSecure: Bool = false
    ) {
        self.method = method
        self.target = target
        self.headers = headers
        self.body = body
        self.clientAddress = clientAddress
        self.isSecure = isSecure
        self.host = headers["Host"]
        self.isClientHidden = headers.namesAnotherClient
    }

    /// Whether it only asks for a representation, and so may be conditional, ranged or cached.
    public var isRead: Bool { method == "GET" || method == "HEAD" }
}
