import EarshotModel

/// Why a request failed. Programs act on `code`, and translate from `reason`. `message` names the cause and the way
/// out, in English.
public struct APIError: Error, Codable, Equatable, Sendable {
    public typealias Code = ErrorCode

    public let code: Code
    public var message: String
    /// `nil` if only a faulty program can cause the error, or if it comes from another version of the server.
    public var reason: ErrorReason?
    /// With `tooManyAttempts`: how long to wait.
    public let retryAfterSeconds: Int?
    /// What an outside service has said about it, in its own words. The message holds this too.
    public var serviceMessage: String?

    /// For any error that a user can cause.
    public init(_ reason: ErrorReason) {
        self.init(reason.code, reason.message, retryAfterSeconds: reason.retryAfterSeconds)
        self.reason = reason
    }

    /// For a request that only a faulty program sends. Apps translate no more than its code.
    public init(_ code: Code, _ message: String, retryAfterSeconds: Int? = nil) {
        self.code = code
        self.message = message
        self.retryAfterSeconds = retryAfterSeconds
    }

    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        code = try fields.decode(Code.self, forKey: .code)
        message = try fields.decode(String.self, forKey: .message)
        // A later server may send a reason that is unknown here. The code and the message still hold.
        reason = try? fields.decodeIfPresent(ErrorReason.self, forKey: .reason)
        retryAfterSeconds = try fields.decodeIfPresent(Int.self, forKey: .retryAfterSeconds)
        serviceMessage = try fields.decodeIfPresent(String.self, forKey: .serviceMessage)
    }
}

/// The body of every reply whose status is 400 or more.
public struct ErrorReply: Codable, Sendable {
    public let error: APIError

    public init(error: APIError) {
        self.error = error
    }
}
