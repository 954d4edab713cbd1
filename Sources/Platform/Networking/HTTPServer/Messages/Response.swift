import SystemSupport

/// What a handler answers. The server applies conditions, ranges and compression to it.
public struct Response: Sendable {
    public enum Body: Sendable {
        /// Bytes and stretches of files, one after another.
        case pieces([Piece])
        /// Text with its compressed forms made in advance.
        case precompressed(plain: [UInt8], gzip: [UInt8], brotli: [UInt8]?)
        /// Sent as it comes, until the stream ends or the client leaves.
        case stream(AsyncThrowingStream<[UInt8], any Error>)
    }

    public var status: Int
    public var headers: Headers
    public var body: Body
    /// For a stream that is made as it is read: a client that falls behind is waited for, not cut off.
    public var isPaced = false

    public init(status: Int = 200, headers: Headers = [:], body: Body = .pieces([])) {
        self.status = status
        self.headers = headers
        self.body = body
    }

    public init(status: Int = 200, bytes: [UInt8], type: String) {
        self.init(status: status, headers: ["Content-Type": type], body: .pieces([.bytes(bytes[...])]))
    }

    /// `version` becomes the ETag, so it must change whenever the bytes do.
    public init(content: [Piece], type: String, version: String) {
        self.init(headers: ["Content-Type": type, "ETag": "\"\(version)\""], body: .pieces(content))
    }

    public init(file: OpenFile, type: String, version: String) {
        self.init(content: [Piece(file)], type: type, version: version)
    }
}
