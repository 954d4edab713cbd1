import EarshotModel

/// Why a request failed. Programs act on `code`; `message` names the cause and the way out, in English.
public struct APIError: Error, Codable, Equatable, Sendable {
    public typealias Code = ErrorCode

    public let code: Code
    public let message: String
    /// With `tooManyAttempts`: how long to wait.
    public let retryAfterSeconds: Int?
    /// What an outside service has said about it, in its own words. The message holds this too.
    public var serviceMessage: String?

    public init(_ code: Code, _ message: String, retryAfterSeconds: Int? = nil) {
        self.code = code
        self.message = message
        self.retryAfterSeconds = retryAfterSeconds
    }
}

/// The body of every reply whose status is 400 or more.
public struct ErrorReply: Codable, Sendable {
    public let error: APIError

    public init(error: APIError) {
        self.error = error
    }
}
