/// A secret that a server shares with one device, by which that device knows it again at any address.
///
/// It opens nothing, and outlasts the sign-in that brought it.
public struct ServerKey: Equatable, Sendable {
    /// Goes with each challenge, and tells the server which secret is meant.
    public let id: String
    /// The proof of a challenge is its HMAC-SHA-256 under this text, in hexadecimal.
    public let secret: String

    public init(id: String, secret: String) {
        self.id = id
        self.secret = secret
    }
}

#if !hasFeature(Embedded)
    extension ServerKey: Codable {}
#endif
