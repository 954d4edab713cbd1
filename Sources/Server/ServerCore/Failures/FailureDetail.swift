import EarshotAPI
import EarshotModel
import Foundation

/// Why a job failed or a file was skipped: in English, and if possible in a form that a client can translate.
public struct FailureDetail: Codable, Equatable, Sendable, CustomStringConvertible {
    public let description: String
    public let cause: FailureCause?

    public init(_ description: String, cause: FailureCause? = nil) {
        self.description = description
        self.cause = cause
    }

    public init(cause: FailureCause) {
        self.init(cause.description, cause: cause)
    }

    /// A text column holds JSON, or plain English if the cause is unknown or release 0.1.0 wrote it.
    public init(stored text: String) {
        self = (try? JSONDecoder().decode(Self.self, from: Data(text.utf8))) ?? Self(text)
    }

    public func stored() throws -> String {
        cause == nil ? description : String(decoding: try JSONEncoder().encode(self), as: UTF8.self)
    }
}
