import Files

/// What a handler answers. The server applies conditions, ranges and compression to it.
public struct Response: Sendable {
    public enum Body: Sendable {
        /// Bytes and stretches of files, one after another.
        case pieces([Piece])
        /// Text with its gzip form made in advance.
        case precompressed(plain: [UInt8], gzip: [UInt8])
        /// Sent as it comes, until the stream ends or the client leaves.
        case stream(AsyncStream<[UInt8]>)
    }

    public var status: Int
    public var headers: Headers
    public var body: Body

    public init(status: Int = 200, headers: Headers = [:], body: Body = .pieces([])) {
        self.status = status
        self.headers = headers
        self.body = body
    }

    public init(status: Int = 200, bytes: [UInt8], type: String) {
        self.init(status: status, headers: ["Content-Type": type], body: .pieces([.bytes(bytes[...])]))
    }

    /// `version` becomes the ETag, so it must change whenever the file's bytes do.
    public init(file: OpenFile, type: String, version: String) {
        self.init(
            headers: ["Content-Type": type, "ETag": "\"\(version)\""],
            body: .pieces([.file(file, 0..<file.stamp.size)]))
    }
}

/// A part of a response's body.
public enum Piece: Sendable {
    case bytes(ArraySlice<UInt8>)
    case file(OpenFile, Range<Int64>)

    var length: Int64 {
        switch self {
        case .bytes(let bytes): Int64(bytes.count)
        case .file(_, let range): range.upperBound - range.lowerBound
        }
    }

    /// `range` counts from the start of this piece, and must lie within it.
    subscript(range: Range<Int64>) -> Piece {
        switch self {
        case .bytes(let bytes):
            .bytes(bytes.dropFirst(Int(range.lowerBound)).prefix(range.count))
        case .file(let file, let whole):
            .file(file, (whole.lowerBound + range.lowerBound)..<(whole.lowerBound + range.upperBound))
        }
    }
}
