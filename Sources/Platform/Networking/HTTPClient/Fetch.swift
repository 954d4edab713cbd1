/// A request to another server, and the limits within which it is made.
public struct Fetch: Sendable {
    /// Who chose the address, which decides where it may lead.
    public enum Origin: Sendable {
        /// It may be anywhere, and goes through the proxy that the environment names.
        case owner
        /// It, and every redirect from it, must be on the open internet.
        case user
    }

    public static let attemptLimit = 10

    public var address: WebAddress
    public var origin: Origin
    public var headers: [String: String] = [:]
    /// With one, it is a POST.
    public var body: [UInt8]?
    /// For each attempt. For an `ResponseStream`, it limits only a silence.
    public var timeLimit = Duration.seconds(30)
    /// Gives up on a server that sends nothing for this long, so that `timeLimit` can allow for one that is only slow.
    public var silenceLimit: Duration?
    /// For all attempts together, and the pauses between them.
    public var waitLimit: Duration?
    /// After decompression.
    public var byteLimit = 8 << 20
    /// A server that is busy, or a connection that breaks, is tried again.
    public var attempts = 3
    /// A server that asks for a longer pause gets no retry: its answer is passed on.
    public var pauseLimit = Duration.seconds(60)
    public var rateLimit: RateLimit?

    public init(_ address: WebAddress, chosenBy origin: Origin) {
        self.address = address
        self.origin = origin
    }

    /// For audio, whose bytes must be the file's own.
    public mutating func ask(for bytes: Range<Int64>?) {
        headers["Accept-Encoding"] = "identity"
        headers["Range"] = bytes.map { "bytes=\($0.lowerBound)-\($0.upperBound - 1)" }
    }

    public mutating func post(form fields: KeyValuePairs<String, String>) {
        post(fields: Array(fields))
    }

    /// The same for fields that are not all known beforehand.
    public mutating func post(fields: [(key: String, value: String)]) {
        body = Array(
            fields.map { "\($0.key)=\(WebAddress.escaped($0.value) ?? "")" }.joined(separator: "&").utf8)
        headers["Content-Type"] = "application/x-www-form-urlencoded"
    }
}

/// What another server answered.
public struct Fetched: Sendable {
    public let status: Int
    /// By their names in lower case.
    public let headers: [String: String]
    public var body: [UInt8] = []
    /// Where redirects have led, if there were any.
    public var destination: WebAddress?
    /// Whether each of them was for good.
    public var hasMovedForGood = false

    public var isSuccess: Bool { (200..<300).contains(status) }

    /// In lower case, and without its parameters.
    public var mediaType: String {
        String((headers["content-type"] ?? "").prefix { $0 != ";" && $0 != " " }).lowercased()
    }

    /// For an answer to a range: where it starts, and the length of the whole.
    public var range: (start: Int64, total: Int64)? {
        let numbers = headers["content-range"]?.split { !$0.isNumber }.compactMap { Int64($0) } ?? []
        return status == 206 && numbers.count == 3 ? (numbers[0], numbers[2]) : nil
    }
}

/// No whole answer came.
public enum FetchError: Error, Equatable, CustomStringConvertible {
    case privateAddress
    case unknownHost
    case refused
    case timedOut
    case tooLarge(limit: Int)
    case untrusted
    case tooManyWaiting
    case broken(String)

    public var description: String {
        switch self {
        case .privateAddress: "it is on a private network"
        case .unknownHost: "the host was not found"
        case .refused: "the connection was refused"
        case .timedOut: "it timed out"
        case .tooLarge(let limit): "it is larger than \(max(limit >> 20, 1)) MB"
        case .untrusted: "its certificate is not trusted"
        case .tooManyWaiting: "too many requests are waiting for it"
        case .broken(let cause): cause
        }
    }
}
